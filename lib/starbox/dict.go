package starbox

import (
	"errors"
	"fmt"
	"iter"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Dict is Starlark's dict. It stands in for the library's, which takes 512 bytes however
// few its entries are. Never hand a script a starlark.Dict: the library cannot compare the two.
type Dict struct {
	table     *keyTable
	values    []value // One for each place in the table. That of a gap is not set.
	iterators int32
	frozen    bool
}

// NewDict makes an empty dict with room for so many entries.
func NewDict(room int) *Dict {
	d := &Dict{table: noKeys}
	if room > 0 {
		d.rebuild(room)
	}
	return d
}

// dictWith makes a dict of a shared table's keys, whose values are yet to be set.
func dictWith(table *keyTable) *Dict {
	const few = 3
	if n := len(table.keys); n > few {
		return &Dict{table: table, values: make([]value, n)}
	}
	small := new(struct { // One allocation costs less than two.
		Dict
		room [few]value
	})
	small.table, small.values = table, small.room[:len(table.keys)]
	return &small.Dict
}

// rebuild gives it a table of its own, without gaps and with room for so many entries.
func (d *Dict) rebuild(room int) {
	values := make([]value, 0, room)
	for _, v := range d.values {
		if v.isSet() {
			values = append(values, v)
		}
	}
	d.table, d.values = d.table.copied(room), values
}

func (d *Dict) checkMutable(verb string) error {
	if d.frozen {
		return fmt.Errorf("cannot %s frozen hash table", verb)
	}
	if d.iterators > 0 {
		return fmt.Errorf("cannot %s hash table during iteration", verb)
	}
	return nil
}

func (d *Dict) isMutable() bool { return !d.frozen && d.iterators == 0 }

// find returns the place of a key, or -1, and its hash.
func (d *Dict) find(k value) (place int, hash uint32, err error) {
	if hash, err = hashKey(k); err != nil {
		return -1, 0, err
	}
	place, err = d.table.find(k, hash)
	return place, hash, err
}

// lookUp is find for running code, charged. It returns false for what cannot be a key.
func (m *Machine) lookUp(d *Dict, k value) (place int, hash uint32, ok bool) {
	var err error
	if word, isWord := k.ref.(starlark.String); isWord {
		m.spend(len(word))
		hash = hashWord(word)
		return d.table.findWord(word, hash), hash, true
	} else if k.isInt() {
		hash = hashInt(k.n)
		place, err = d.table.find(k, hash)
	} else {
		m.must(m.walk(k.ref, 0))
		place, hash, err = d.find(k)
	}
	return place, hash, err == nil
}

// put takes what find has returned, and sets the value in a dict that may be changed.
func (d *Dict) put(place int, hash uint32, k, v value) {
	if place >= 0 {
		d.values[place] = v
	} else {
		d.add(hash, k, v)
	}
}

func (d *Dict) add(hash uint32, k, v value) {
	if d.table.shared || len(d.table.keys) == cap(d.table.keys) {
		d.rebuild(grownRoom(d.Len()))
	}
	d.table.add(key{Value: k.box(), hash: hash})
	d.values = append(d.values, v)
}

// grownRoom grows a small dict faster than a large one, where spare room costs more.
func grownRoom(entries int) int { return max(4, 2*entries, min(4*entries, 256)) }

// merge puts all of another dict's entries into one that may be changed.
func (d *Dict) merge(from *Dict) error {
	for i, k := range from.table.keys {
		if k.Value != nil {
			place, err := d.table.find(unbox(k.Value), k.hash)
			if err != nil {
				return err
			}
			d.put(place, k.hash, value{ref: k.Value}, from.values[i])
		}
	}
	return nil
}

// Get returns a key's value, and whether it has that key.
func (d *Dict) Get(k starlark.Value) (v starlark.Value, found bool, err error) {
	place, _, err := d.find(unbox(k))
	if place < 0 || err != nil {
		return starlark.None, false, err
	}
	return d.values[place].box(), true, nil
}

// SetKey sets a key's value.
func (d *Dict) SetKey(k, v starlark.Value) error {
	if err := d.checkMutable("insert into"); err != nil {
		return err
	}
	place, hash, err := d.find(unbox(k))
	if err == nil {
		d.put(place, hash, value{ref: k}, unbox(v))
	}
	return err
}

// Delete removes a key, and returns the value that it had.
func (d *Dict) Delete(k starlark.Value) (v starlark.Value, found bool, err error) {
	if err := d.checkMutable("delete from"); err != nil {
		return nil, false, err
	}
	if d.table == noKeys { // The library does not hash the key either.
		return starlark.None, false, nil
	}
	if d.table.shared || int(d.table.gaps) > d.Len() {
		d.rebuild(d.Len())
	}
	place, _, err := d.find(unbox(k))
	if place < 0 || err != nil {
		return starlark.None, false, err
	}
	v, d.values[place] = d.values[place].box(), value{}
	d.table.delete(place)
	return v, true, nil
}

// Len counts its entries.
func (d *Dict) Len() int { return len(d.values) - int(d.table.gaps) }

// Entries yields its keys and values in order. It cannot be changed meanwhile.
func (d *Dict) Entries() iter.Seq2[starlark.Value, starlark.Value] {
	return func(yield func(k, v starlark.Value) bool) {
		d.lock(1)
		defer d.lock(-1)
		for i, k := range d.table.keys {
			if k.Value != nil && !yield(k.Value, d.values[i].box()) {
				return
			}
		}
	}
}

// Items lists its keys and values in order, as pairs.
func (d *Dict) Items() []starlark.Tuple {
	items, all := make([]starlark.Tuple, 0, d.Len()), make(starlark.Tuple, 2*d.Len())
	for k, v := range d.Entries() {
		all[0], all[1] = k, v
		items, all = append(items, all[:2:2]), all[2:]
	}
	return items
}

// lock counts iterators. It leaves alone a frozen dict, which goroutines may share.
func (d *Dict) lock(change int32) {
	if !d.frozen {
		d.iterators += change
	}
}

// Iterate goes through its keys.
func (d *Dict) Iterate() starlark.Iterator {
	d.lock(1)
	return &keyIterator{d, d.table.keys[d.table.first:]}
}

type keyIterator struct {
	dict *Dict
	rest []key
}

func (it *keyIterator) Next(k *starlark.Value) bool {
	for i, each := range it.rest {
		if each.Value != nil {
			*k, it.rest = each.Value, it.rest[i+1:]
			return true
		}
	}
	return false
}

func (it *keyIterator) Done() { it.dict.lock(-1) }

func (d *Dict) String() string { return string(appendRepr(nil, d, nil)) }

// Type implements starlark.Value.
func (d *Dict) Type() string { return "dict" }

// Truth implements starlark.Value.
func (d *Dict) Truth() starlark.Bool { return d.Len() > 0 }

// Hash implements starlark.Value.
func (d *Dict) Hash() (uint32, error) { return 0, errors.New("unhashable type: dict") }

// Freeze freezes it, its keys and its values.
func (d *Dict) Freeze() {
	if d.frozen {
		return
	}
	d.frozen = true
	for k, v := range d.Entries() {
		k.Freeze()
		v.Freeze()
	}
}

// CompareSameType finds two dicts equal if they have equal entries, in any order.
func (d *Dict) CompareSameType(op syntax.Token, v starlark.Value, depth int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("dict %s dict not implemented", op)
	}
	other := v.(*Dict)
	if d.Len() != other.Len() {
		return op == syntax.NEQ, nil
	}
	for k, ours := range d.Entries() {
		theirs, found, _ := other.Get(k)
		if !found {
			return op == syntax.NEQ, nil
		}
		if equal, err := starlark.EqualDepth(ours, theirs, depth-1); !equal {
			return op == syntax.NEQ, err
		}
	}
	return op == syntax.EQL, nil
}
