package starbox

import (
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

// turn runs the body once.
func (l *loop) turn(f *frame, element value) flow {
	m := f.m
	if m.steps += l.steps; m.steps > m.Budget.Steps {
		f.outOfSteps(l.at)
	}
	if l.local >= 0 {
		f.locals[l.local] = element
	} else {
		l.set(f, element)
	}
	for _, s := range l.body { // This is block.run, without the call.
		m.steps += s.steps
		if ended := s.run(f); ended != next {
			return ended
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
		bounds := [3]int64{0, 0, 1}
		for i, arg := range m.stack[base:] {
			bounds[i+count(len(args) == 1)], plain = arg.n, plain && arg.isInt32()
		}
		start, stop, stride := bounds[0], bounds[1], bounds[2]
		if !plain || stride == 0 {
			f.at = at
			return l.over(f, m.call(universe["range"], base, nil))
		}
		m.pop(base)
		for i := start; stride > 0 && i < stop || stride < 0 && i > stop; i += stride {
			if ended := l.turn(f, integer(i)); ended >= broke {
				return afterLoop(ended)
			}
		}
		return next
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
		byKey, ended := *l, next
		byKey.local = k
		for i := base; i < len(m.stack) && ended < broke; i += 2 {
			f.locals[v] = m.stack[i+1]
			ended = byKey.turn(f, m.stack[i])
		}
		m.pop(base)
		return afterLoop(ended)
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
		base, ended := len(m.stack), next
		for _, element := range elements {
			m.push(unbox(element))
		}
		for i := base; i < len(m.stack) && ended < broke; i++ {
			ended = l.turn(f, m.stack[i])
		}
		m.pop(base)
		return afterLoop(ended)
	}
}

func (l *loop) over(f *frame, x value) flow {
	switch x := x.ref.(type) {
	case *starlark.List:
		return l.overList(f, x)
	case starlark.Tuple:
		for _, element := range x {
			if ended := l.turn(f, unbox(element)); ended >= broke {
				return afterLoop(ended)
			}
		}
		return next
	}
	return l.overAny(f, x.box())
}

func (l *loop) overList(f *frame, list *starlark.List) flow {
	lock := list.Iterate() // The list cannot change until this is done.
	defer func() { lock.Done() }()
	for i := range list.Len() {
		if ended := l.turn(f, unbox(list.Index(i))); ended >= broke {
			return afterLoop(ended)
		}
	}
	return next
}

func (l *loop) overAny(f *frame, x starlark.Value) flow {
	f.at = l.at
	iterator := starlark.Iterate(x)
	if iterator == nil {
		f.failAt(l.at, "%s value is not iterable", x.Type())
	}
	defer iterator.Done()
	var element starlark.Value
	for iterator.Next(&element) {
		if ended := l.turn(f, unbox(element)); ended >= broke {
			return afterLoop(ended)
		}
	}
	return next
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
