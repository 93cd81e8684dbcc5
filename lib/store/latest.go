package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/journal"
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
