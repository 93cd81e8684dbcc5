package starbox

import (
	"cmp"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// turnSteps is what one turn of a loop costs beside its nodes.
const turnSteps = 2

func (c *compiler) whileLoop(s *syntax.WhileStmt) statement {
	holds, steps := apart(c, c.condition, s.Cond)
	body, at := c.block(s.Body), siteOf(s.While)
	return func(f *frame) flow {
		for {
			f.m.steps += steps + turnSteps
			if f.checkSteps(at); !holds(f) {
				return next
			}
			if ended := body.run(f); ended >= broke {
				return afterLoop(ended)
			}
		}
	}
}

func afterLoop(ended flow) flow {
	if ended == returned {
		return returned
	}
	return next
}

// loop is a for statement, or a for clause of a comprehension.
type loop struct {
	at    site
	local int // The variable, if it is a plain local, or -1.
	set   target
	steps int
	body  block
}

func (c *compiler) forLoop(position syntax.Position, variables, over syntax.Expr, body func() block) statement {
	l := &loop{local: localOf(variables)}
	var run statement
	if call, ok := callOf(over, "range"); ok && len(call.Args) >= 1 && len(call.Args) <= 3 {
		c.step()
		run = l.overRangeCall(c.operands(call.Args), c.stepAt(call.Lparen))
	} else if call, dot, ok := itemsCall(over); ok && isPairOfLocals(variables) {
		pair := unparen(variables).(*syntax.TupleExpr).List
		run = l.overItems(c.operand(dot.X), c.attribute(dot), c.arguments(call), localOf(pair[0]), localOf(pair[1]))
	} else if dot, ok := unparen(over).(*syntax.DotExpr); ok {
		run = l.overField(c.operand(dot.X), c.attribute(dot))
	} else {
		x := c.operand(over)
		run = func(f *frame) flow { return l.over(f, x.get(f)) }
	}
	l.at = c.stepAt(position)
	defer c.forgetSince(len(c.setOrder))
	l.set, l.steps = apart(c, func(to syntax.Expr) target { return c.target(position, to) }, variables)
	l.steps += turnSteps
	l.body = body()
	return run
}

// source is where a loop finds its elements.
type source uint8

const (
	fromCounting source = iota
	fromList
	fromTuple
	fromStack
	fromStackedPairs
	fromIterator
)

// course is what one run of a loop goes over.
type course struct {
	source        source
	length        int
	start, stride int // Of the numbers, or of the places on the stack.
	list          *starlark.List
	tuple         starlark.Tuple
	second        int          // The local that takes the second of each pair.
	pull          func() value // Returns no value at the end.
}

// run is the loop itself. It takes each element without a call, which would cost as much as a short body.
func (l *loop) run(f *frame, c *course) flow {
	m := f.m
	// What every turn needs is read once.
	var variable *value
	if l.local >= 0 {
		variable = &f.locals[l.local]
	}
	first, rest := costed{run: func(*frame) flow { return next }}, l.body
	if len(rest) > 0 {
		first, rest = rest[0], rest[1:]
	}
	steps, budget := l.steps, m.Budget.Steps
	for i := range c.length {
		var element value
		switch c.source {
		case fromCounting:
			element = integer(int64(c.start + i*c.stride))
		case fromList:
			element = unbox(c.list.Index(i))
		case fromTuple:
			element = unbox(c.tuple[i])
		case fromStack:
			element = m.stack[c.start+i]
		case fromStackedPairs:
			element, f.locals[c.second] = m.stack[c.start+2*i], m.stack[c.start+2*i+1]
		case fromIterator:
			if element = c.pull(); !element.isSet() {
				return next
			}
		}
		taken := m.steps + steps
		if taken > budget {
			m.steps = taken
			f.outOfSteps(l.at)
		}
		m.steps = taken + first.steps
		switch {
		case variable == nil:
			l.set(f, element)
		case variable.isInt() && element.isInt():
			variable.n = element.n // Which the collector need not hear of.
		default:
			*variable = element
		}
		ended := first.run(f)
		if ended == next && len(rest) > 0 {
			ended = rest.run(f)
		}
		if ended >= broke {
			return afterLoop(ended)
		}
	}
	return next
}

// overRangeCall counts, without making the range.
//
//go:noinline
func (l *loop) overRangeCall(args []*operand, at site) statement {
	return func(f *frame) flow {
		m, plain := f.m, true
		base := len(m.stack)
		m.pushAll(f, args)
		bounds := [3]int{0, 0, 1}
		for i, arg := range m.stack[base:] {
			bounds[i+count(len(args) == 1)], plain = int(arg.n), plain && arg.isInt32()
		}
		start, stop, stride := bounds[0], bounds[1], bounds[2]
		if !plain || stride == 0 {
			f.at = at
			return l.over(f, m.call(universe["range"], base, nil))
		}
		m.pop(base)
		length := (stop - start + stride - cmp.Compare(stride, 0)) / stride
		return l.run(f, &course{source: fromCounting, length: length, start: start, stride: stride})
	}
}

func itemsCall(e syntax.Expr) (*syntax.CallExpr, *syntax.DotExpr, bool) {
	call, ok := e.(*syntax.CallExpr)
	if !ok || len(call.Args) > 0 {
		return nil, nil, false
	}
	dot, ok := call.Fn.(*syntax.DotExpr)
	return call, dot, ok && dot.Name.Name == "items"
}

func isPairOfLocals(e syntax.Expr) bool {
	pair, ok := unparen(e).(*syntax.TupleExpr)
	return ok && len(pair.List) == 2 && localOf(pair.List[0]) >= 0 && localOf(pair.List[1]) >= 0 &&
		localOf(pair.List[0]) != localOf(pair.List[1])
}

// overItems is "for k, v in x.items()", without making a list or its pairs.
//
//go:noinline
func (l *loop) overItems(x *operand, items *attribute, args *arguments, k, v int) statement {
	return func(f *frame) flow {
		x, m := x.get(f), f.m
		d, ok := x.ref.(*Dict)
		if !ok {
			return l.over(f, args.call(f, items.get(f, x)))
		}
		f.at = args.at
		m.spend(d.Len() * entryBytes)
		base := len(m.stack)
		for i, each := range d.table.keys { // A copy, since the body may change the dict.
			if each.Value != nil {
				m.stack = append(m.stack, unbox(each.Value), d.values[i])
			}
		}
		byKey := *l
		byKey.local = k
		ended := byKey.run(f, &course{source: fromStackedPairs, length: d.Len(), start: base, second: v})
		m.pop(base)
		return ended
	}
}

// overField is "for v in x.name", which makes no list if x is a [Lister].
//
//go:noinline
func (l *loop) overField(x *operand, field *attribute) statement {
	return func(f *frame) flow {
		x, m := x.get(f), f.m
		lister, ok := x.ref.(Lister)
		if !ok {
			return l.over(f, field.get(f, x))
		}
		f.at = field.at
		elements, isList, err := lister.Elements(m, field.name)
		if err != nil {
			m.fail(m.attributeError(lister, field.word, false, err))
		} else if !isList {
			return l.over(f, field.get(f, x))
		}
		base := len(m.stack)
		for _, element := range elements {
			m.push(unbox(element))
		}
		ended := l.run(f, &course{source: fromStack, length: len(elements), start: base})
		m.pop(base)
		return ended
	}
}

func (l *loop) over(f *frame, x value) flow {
	switch x := x.ref.(type) {
	case *starlark.List:
		return l.overList(f, x)
	case starlark.Tuple:
		return l.run(f, &course{source: fromTuple, length: len(x), tuple: x})
	}
	return l.overAny(f, x.box())
}

func (l *loop) overList(f *frame, list *starlark.List) flow {
	lock := list.Iterate() // The list cannot change until this is done.
	defer func() { lock.Done() }()
	return l.run(f, &course{source: fromList, length: list.Len(), list: list})
}

func (l *loop) overAny(f *frame, x starlark.Value) flow {
	f.at = l.at
	iterator := starlark.Iterate(x)
	if iterator == nil {
		f.failAt(l.at, "%s value is not iterable", x.Type())
	}
	defer iterator.Done()
	var element starlark.Value
	return l.run(f, &course{source: fromIterator, length: math.MaxInt, pull: func() value {
		if !iterator.Next(&element) {
			return value{}
		}
		return unbox(element)
	}})
}

func (c *compiler) comprehension(e *syntax.Comprehension) expression {
	c.step()
	if !e.Curly {
		run := c.clauses(e.Clauses, func() statement {
			element := c.operand(e.Body)
			return func(f *frame) flow {
				v := element.get(f).box()
				f.m.boxed = append(f.m.boxed, v)
				return next
			}
		})
		return func(f *frame) value {
			m := f.m
			base := len(m.boxed)
			run(f)
			elements := append([]starlark.Value(nil), m.boxed[base:]...)
			m.popBoxed(base)
			return value{ref: starlark.NewList(elements)}
		}
	}
	local := c.code.locals // The dict is kept in a variable that has no name.
	c.code.locals++
	run := c.clauses(e.Clauses, func() statement {
		entry := e.Body.(*syntax.DictEntry)
		key, v, at := c.operand(entry.Key), c.operand(entry.Value), c.stepAt(entry.Colon)
		return func(f *frame) flow {
			f.setIndex(at, f.locals[local], key.get(f), v.get(f))
			return next
		}
	})
	return func(f *frame) value {
		f.locals[local] = value{ref: NewDict(0)}
		run(f)
		return f.locals[local]
	}
}

// clauses compiles a comprehension as the statements that it stands for.
func (c *compiler) clauses(clauses []syntax.Node, innermost func() statement) statement {
	if len(clauses) == 0 {
		c.step()
		return innermost()
	}
	rest := func() block {
		run, steps := apart(c, func(rest []syntax.Node) statement { return c.clauses(rest, innermost) }, clauses[1:])
		return block{{run, steps}}
	}
	if clause, ok := clauses[0].(*syntax.ForClause); ok {
		return c.forLoop(clause.For, clause.Vars, clause.X, rest)
	}
	return branch(c.condition(clauses[0].(*syntax.IfClause).Cond), rest(), nil)
}
