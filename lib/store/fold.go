package store

import (
	"database/sql"
	"maps"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/journal"
)

const (
	// foldThreshold is the size of journal that starts a fold. A record that changed many
	// times within it is written once; all of it is read at each start.
	foldThreshold = 16 << 20
	// A piece writes about a millisecond's worth of records, or drops as many rows. It
	// grows with the commit that carries it, so that folding always outpaces the journal.
	pieceRecords        = 64
	commitBytesPerWrite = 64
	// Large records, such as whole areas, end a piece sooner.
	pieceBytes         = 256 << 10
	bytesPerCommitByte = 4
)

// latest is the last change to each record in some stretch of the journal, by address.
type latest map[string]*change

type change struct {
	value   []byte
	deleted bool
}

// An address is a table's name, a zero byte and a key, so addresses sort as records do.
func appendAddress(dst []byte, table string, key []byte) []byte {
	return append(append(append(dst, table...), 0), key...)
}

func splitAddress(address string) (table string, key []byte) {
	table, rest, _ := strings.Cut(address, "\x00")
	return table, []byte(rest)
}

func (l latest) add(changes journal.Changes) error {
	var address []byte
	return changes.Each(func(table string, key, value []byte, deleted bool) {
		address = appendAddress(address[:0], table, key)
		c := l[string(address)]
		if c == nil {
			c = &change{value: make([]byte, 0, len(value))} // Never nil, which SQL takes for NULL.
			l[string(address)] = c
		}
		c.value, c.deleted = append(c.value[:0], value...), deleted
	})
}

func (l latest) addresses() []string { return slices.Sorted(maps.Keys(l)) }

// stretch is consecutive journal rows and their net effect.
type stretch struct {
	changes     latest
	first, last int64
	bytes       int
}

// folding moves the journal into the records. It first writes a stretch's net effect and
// only then drops its rows, oldest first, so replaying the journal is right at every step.
type folding struct {
	threshold int
	growing   stretch
	frozen    stretch  // Being folded, while its changes are not nil.
	unwritten []string // The addresses in frozen that the records do not have yet.
}

// note takes in a row that is on disk.
func (f *folding) note(row int64, changes journal.Changes) error {
	if f.growing.changes == nil {
		f.growing = stretch{changes: latest{}, first: row}
	}
	f.growing.last = row
	f.growing.bytes += len(changes)
	return f.growing.changes.add(changes)
}

func (f *folding) due() bool {
	if f.frozen.changes == nil && f.growing.bytes >= f.threshold {
		f.frozen, f.growing = f.growing, stretch{}
		f.unwritten = f.frozen.changes.addresses()
	}
	return f.frozen.changes != nil
}

// piece does the next part of the fold in tx. Call advance if tx commits.
func (f *folding) piece(tx *sql.Tx, commitBytes int) (advance func(), err error) {
	size := pieceRecords + commitBytes/commitBytesPerWrite
	n := 0
	for room := pieceBytes + bytesPerCommitByte*commitBytes; n < min(size, len(f.unwritten)) && room > 0; n++ {
		room -= len(f.frozen.changes[f.unwritten[n]].value)
	}
	if n > 0 {
		return func() { f.unwritten = f.unwritten[n:] }, f.write(tx, f.unwritten[:n])
	}
	through := min(f.frozen.first+pieceRecords, f.frozen.last)
	_, err = tx.Exec(`DELETE FROM journal WHERE id <= ?`, through)
	return func() {
		if f.frozen.first = through; through == f.frozen.last {
			f.frozen, f.unwritten = stretch{}, nil
		}
	}, err
}

func (f *folding) write(tx *sql.Tx, addresses []string) error {
	put, err := tx.Prepare(`INSERT INTO records (tab, key, value) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`)
	if err != nil {
		return err
	}
	defer put.Close()
	remove, err := tx.Prepare(`DELETE FROM records WHERE tab = ? AND key = ?`)
	if err != nil {
		return err
	}
	defer remove.Close()
	for _, address := range addresses {
		table, key := splitAddress(address)
		if c := f.frozen.changes[address]; c.deleted {
			_, err = remove.Exec(table, key)
		} else {
			_, err = put.Exec(table, key, c.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
