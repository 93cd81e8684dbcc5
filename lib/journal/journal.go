// Package journal encodes a run of changes to keyed tables as one string of bytes, so
// that a pure core can say what to store without knowing the database.
package journal

import (
	"encoding/binary"
	"errors"
	"slices"
)

// ErrDamaged says that bytes were not written by [Changes.Put] and [Changes.Delete].
var ErrDamaged = errors.New("the journal is damaged")

// Changes is puts and deletes in the order they were made. The zero value is empty, and
// appending one Changes to another gives both in order.
//
// Each change is three fields (table, key, value). A field is its length plus one as a
// varint, then its bytes; a lone zero in place of the value is a deletion.
type Changes []byte

// Put sets key in table to value. It copies its arguments.
func (c *Changes) Put(table string, key, value []byte) {
	*c = appendField(appendField(appendField(*c, table), key), value)
}

// Delete removes key from table, if it is there.
func (c *Changes) Delete(table string, key []byte) {
	*c = append(appendField(appendField(*c, table), key), 0)
}

// Each visits the changes in order. Key and value point into c.
func (c Changes) Each(visit func(table string, key, value []byte, deleted bool)) error {
	var names []string // Tables are few: allocate each name once.
	for rest := []byte(c); len(rest) > 0; {
		var fields [3][]byte
		for i := range fields {
			var ok bool
			if fields[i], rest, ok = cutField(rest); !ok {
				return ErrDamaged
			}
		}
		if fields[0] == nil || fields[1] == nil {
			return ErrDamaged
		}
		table := slices.IndexFunc(names, func(name string) bool { return name == string(fields[0]) })
		if table < 0 {
			table, names = len(names), append(names, string(fields[0]))
		}
		visit(names[table], fields[1], fields[2], fields[2] == nil)
	}
	return nil
}

func appendField[T string | []byte](dst []byte, field T) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(field))+1), field...)
}

// cutField returns nil for an absent field, and an empty slice for an empty one.
func cutField(b []byte) (field, rest []byte, ok bool) {
	size, n := binary.Uvarint(b)
	if n <= 0 {
		return nil, nil, false
	}
	b = b[n:]
	if size == 0 {
		return nil, b, true
	}
	if size--; size > uint64(len(b)) {
		return nil, nil, false
	}
	return b[:size:size], b[size:], true
}
