package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/journal"
)

// Read is [Store.Load] for a database file that another process may have open. It changes
// nothing, and sees the state after one commit.
func Read(file string, visit func(table string, key, value []byte)) error {
	return withReadOnly(file, func(db *sql.DB) error { return load(db, visit) })
}

// Verify examines every page and journal row of a database file, and changes nothing.
func Verify(file string) error {
	return withReadOnly(file, func(db *sql.DB) error {
		var verdict string
		if err := db.QueryRow(`PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return fmt.Errorf("it is damaged (%q): restore a backup", verdict)
		}
		return load(db, func(string, []byte, []byte) {})
	})
}

// Copy writes a consistent, compact copy of a database that may be in use to a new file,
// which only its owner can read.
func Copy(file, to string) error {
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	err = withReadOnly(file, func(db *sql.DB) error {
		_, err := db.Exec(`VACUUM INTO ?`, to)
		return err
	})
	if err = errors.Join(err, target.Sync(), target.Close()); err != nil {
		_ = os.Remove(to)
	}
	return err
}

func withReadOnly(file string, use func(*sql.DB) error) error {
	db, err := connect(file, "mode=ro")
	if err == nil {
		defer db.Close()
		var version int
		if version, err = checkFormat(db); err == nil && version == 0 {
			err = errNotOurs
		}
	}
	if err == nil {
		err = use(db)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, explain(err))
	}
	return nil
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

func eachRow(db querier, query string, scan func(*sql.Rows) error, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func eachJournalRow(db querier, from int64, visit func(row int64, changes journal.Changes) error) error {
	return eachRow(db, `SELECT id, changes FROM journal WHERE id >= ? ORDER BY id`, func(rows *sql.Rows) error {
		var row int64
		var changes sql.RawBytes
		if err := rows.Scan(&row, &changes); err != nil {
			return err
		}
		return visit(row, journal.Changes(changes))
	}, from)
}

// load merges the journal's net effect with the records, both in order.
func load(db *sql.DB, visit func(table string, key, value []byte)) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // Nothing was written.
	newer := latest{}
	var waiting []*change
	if err := eachJournalRow(tx, 0, func(_ int64, changes journal.Changes) error { return newer.add(changes, &waiting) }); err != nil {
		return err
	}
	slices.SortFunc(waiting, byAddress)
	visitNewer := func() {
		if c := waiting[0]; !c.deleted {
			table, key := splitAddress(c.address)
			visit(table, key, c.value)
		}
		waiting = waiting[1:]
	}
	var address []byte
	err = eachRow(tx, `SELECT tab, key, value FROM records ORDER BY tab, key`, func(rows *sql.Rows) error {
		var table string
		var key, value []byte
		if err := rows.Scan(&table, &key, &value); err != nil {
			return err
		}
		address = appendAddress(address[:0], table, key)
		for len(waiting) > 0 && waiting[0].address < string(address) {
			visitNewer()
		}
		if newer[string(address)] == nil {
			visit(table, key, value)
		}
		return nil
	})
	for err == nil && len(waiting) > 0 {
		visitNewer()
	}
	return err
}
