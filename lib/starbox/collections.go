package starbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

func (c *compiler) list(e *syntax.ListExpr) expression {
	elements := c.operands(e.List)
	c.step()
	return func(f *frame) value { return value{ref: starlark.NewList(f.boxAll(elements))} }
}

func (f *frame) boxAll(operands []*operand) []starlark.Value {
	values := make([]starlark.Value, len(operands))
	for i, o := range operands {
		values[i] = o.get(f).box()
	}
	return values
}

func (c *compiler) tuple(e *syntax.TupleExpr) *operand {
	elements, at := c.operands(e.List), siteOf(syntax.Start(e))
	c.step()
	var literals starlark.Tuple
	for _, element := range e.List {
		if element, ok := element.(*syntax.Literal); ok {
			literals = append(literals, literal(element).box())
		}
	}
	if len(literals) == len(elements) {
		return constant(value{ref: literals})
	}
	return computed(func(f *frame) value {
		tuple := starlark.Tuple(f.boxAll(elements))
		f.at = at
		f.m.must(f.m.chargeTuple(tuple, 0))
		return value{ref: tuple}
	})
}

func (m *Machine) tuple(elements []value) value {
	tuple := make(starlark.Tuple, len(elements))
	for i, element := range elements {
		tuple[i] = element.box()
	}
	m.must(m.chargeTuple(tuple, 0))
	return value{ref: tuple}
}

func (c *compiler) dict(e *syntax.DictExpr) expression {
	type entry struct {
		key, value *operand
		at         site
	}
	c.step()
	entries := make([]entry, len(e.List))
	for i, each := range e.List {
		each := each.(*syntax.DictEntry)
		entries[i] = entry{c.operand(each.Key), c.operand(each.Value), c.stepAt(each.Colon)}
	}
	if table := literalKeys(e); table != nil {
		return func(f *frame) value {
			dict := dictWith(table)
			for i := range entries {
				dict.values[i] = entries[i].value.get(f)
			}
			return value{ref: dict}
		}
	}
	return func(f *frame) value {
		dict := NewDict(len(entries))
		for i, entry := range entries {
			key := entry.key.get(f)
			if f.setIndex(entry.at, value{ref: dict}, key, entry.value.get(f)); dict.Len() == i {
				f.failAt(entry.at, "duplicate key: %v", key.box())
			}
		}
		return value{ref: dict}
	}
}

// literalKeys returns a table for all the dicts that an expression makes, or nil unless
// its keys are different literals.
func literalKeys(e *syntax.DictExpr) *keyTable {
	d := NewDict(len(e.List))
	for _, entry := range e.List {
		if k, ok := entry.(*syntax.DictEntry).Key.(*syntax.Literal); ok {
			_ = d.SetKey(literal(k).box(), starlark.None) // Any literal can be a key.
		}
	}
	if d.Len() == 0 || d.Len() < len(e.List) {
		return nil
	}
	d.table.shared = true
	return d.table
}

// indexing compiles x[key]. A key that is a constant string is hashed only once.
//
//go:noinline
func indexing(x, index *operand, at site) expression {
	word, ok := index.known.ref.(starlark.String)
	if !ok || len(word) > entryBytes { // Comparing a long one must be charged for.
		return func(f *frame) value { return f.index(at, x.get(f), index.get(f)) }
	}
	e := &struct {
		x    operand
		word starlark.String
		hash uint32
	}{*x, word, hashWord(word)}
	return func(f *frame) value {
		x := e.x.get(f)
		if d, ok := x.ref.(*Dict); ok {
			if place := d.table.findWord(e.word, e.hash); place >= 0 {
				return d.values[place]
			}
		}
		return f.index(at, x, index.known)
	}
}

// getting compiles x.get(key) and x.get(key, otherwise), which for a dict are as common as indexing.
//
//go:noinline
func getting(x *operand, get *attribute, args *arguments) expression {
	e := &struct{ x, key, otherwise operand }{*x, *args.values[0], *constant(none)}
	if len(args.values) > 1 {
		e.otherwise = *args.values[1]
	}
	return func(f *frame) value {
		x := e.x.get(f)
		d, ok := x.ref.(*Dict)
		if !ok {
			return args.callAttribute(f, x, get)
		}
		key, otherwise := e.key.get(f), e.otherwise.known
		if !otherwise.isSet() {
			otherwise = e.otherwise.get(f)
		}
		f.at = args.at
		switch place, _, ok := f.m.lookUp(d, key); {
		case !ok:
			return f.m.result(get.methods.of(d).run(f.m, d, starlark.Tuple{key.box()}, nil)) // For its error.
		case place >= 0:
			return d.values[place]
		}
		return otherwise
	}
}

// offset returns where an index points in a sequence, and whether that is inside it.
func offset(index value, length int) (int, bool) {
	i := index.n
	if i < 0 {
		i += int64(length)
	}
	return int(i), index.isInt() && uint64(i) < uint64(length)
}

// index is x[key].
func (f *frame) index(at site, x, key value) value {
	m := f.m
	f.at = at
	switch x := x.ref.(type) {
	case *starlark.List:
		if i, ok := offset(key, x.Len()); ok {
			return unbox(x.Index(i))
		}
	case starlark.Tuple:
		if i, ok := offset(key, len(x)); ok {
			return unbox(x[i])
		}
	case *Dict:
		if place, _, ok := m.lookUp(x, key); ok && place >= 0 {
			return x.values[place]
		}
	}
	return m.indexOther(x, key)
}

func (m *Machine) indexOther(x, key value) value {
	switch x := x.ref.(type) {
	case starlark.Mapping:
		if v, found, err := x.Get(m.key(key)); found || err != nil {
			return m.result(v, err)
		}
	case starlark.Indexable:
		if i, ok := offset(key, x.Len()); ok && key.isInt32() {
			return unbox(x.Index(i))
		}
	}
	return m.inLibrary(library.index, x, key)
}

// setIndex is x[key] = v.
func (f *frame) setIndex(at site, x, key, v value) {
	m := f.m
	f.at = at
	switch x := x.ref.(type) {
	case *starlark.List:
		if i, ok := offset(key, x.Len()); ok {
			m.must(x.SetIndex(i, v.box()))
			return
		}
	case *Dict:
		if place, hash, ok := m.lookUp(x, key); ok && x.isMutable() {
			x.put(place, hash, key, v)
			return
		}
	}
	if x, ok := x.ref.(starlark.HasSetKey); ok {
		m.must(x.SetKey(m.key(key), v.box()))
		return
	}
	m.inLibrary(library.setIndex, x, key, v)
}

func (c *compiler) slice(e *syntax.SliceExpr) expression {
	c.last = siteOf(e.Lbrack)
	x, low, high, stride := c.operand(e.X), c.optional(e.Lo), c.optional(e.Hi), c.optional(e.Step)
	c.step()
	at := c.last // The library places a slice's errors at its last operand that has a position.
	return func(f *frame) value {
		x, low, high, stride := x.get(f), low.get(f), high.get(f), stride.get(f)
		f.at = at
		part := plainSlice(x, low, high, stride)
		if !part.isSet() {
			part = f.m.inLibrary(library.slice, x, low, high, stride)
		}
		f.m.spend(ownSize(part.ref))
		return part
	}
}

// plainSlice is x[low:high], or no value if there is more to it than that.
func plainSlice(x, low, high, stride value) value {
	whole, ok := x.ref.(starlark.Sliceable)
	if !ok || !stride.isNone() {
		return value{}
	}
	length := whole.Len()
	bounds := [2]int{0, length}
	for i, bound := range [2]value{low, high} {
		if bound.isInt32() {
			n, _ := offset(bound, length)
			bounds[i] = min(max(n, 0), length)
		} else if !bound.isNone() {
			return value{}
		}
	}
	return unbox(whole.Slice(bounds[0], max(bounds[0], bounds[1]), 1))
}
