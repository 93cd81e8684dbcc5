package starbox

import (
	"fmt"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// arguments are those of one call in the source.
type arguments struct {
	values         []*operand       // The positional ones, then one for each keyword.
	keywords       []starlark.Value // Strings.
	star, starStar expression       // Nil if there is none.
	at             site
	few            bool // At most two, all positional, as a shortcut takes them.
}

func (c *compiler) arguments(e *syntax.CallExpr) *arguments {
	a := new(arguments)
	for _, arg := range e.Args { // The resolver has seen to their order.
		if keyword, v, ok := keywordOf(arg); ok {
			a.keywords, a.values = append(a.keywords, starlark.String(keyword)), append(a.values, c.operand(v))
		} else if isPositional(arg) {
			a.values = append(a.values, c.operand(arg))
		} else if spread := arg.(*syntax.UnaryExpr); spread.Op == syntax.STAR {
			a.star = c.expression(spread.X)
		} else {
			a.starStar = c.expression(spread.X)
		}
	}
	a.at = c.stepAt(e.Lparen)
	a.few = len(e.Args) <= 2 && len(e.Args) == len(a.values)-len(a.keywords)
	return a
}

func keywordOf(arg syntax.Expr) (keyword string, v syntax.Expr, ok bool) {
	if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
		return named.X.(*syntax.Ident).Name, named.Y, true
	}
	return "", nil, false
}

func isPositional(arg syntax.Expr) bool {
	if spread, ok := arg.(*syntax.UnaryExpr); ok {
		return spread.Op != syntax.STAR && spread.Op != syntax.STARSTAR
	}
	_, _, named := keywordOf(arg)
	return !named
}

// callOf returns a call of one of Starlark's own built-ins that has only positional arguments.
func callOf(e syntax.Expr, builtin string) (*syntax.CallExpr, bool) {
	call, ok := unparen(e).(*syntax.CallExpr)
	if !ok {
		return nil, false
	}
	id, ok := call.Fn.(*syntax.Ident)
	return call, ok && id.Name == builtin && id.Binding.(*resolve.Binding).Scope == resolve.Universal &&
		!slices.ContainsFunc(call.Args, func(arg syntax.Expr) bool { return !isPositional(arg) })
}

func (c *compiler) call(e *syntax.CallExpr) expression {
	if dot, ok := e.Fn.(*syntax.DotExpr); ok {
		x, a, args := c.operand(dot.X), c.attribute(dot), c.arguments(e)
		if a.word == "get" && args.few && len(args.values) > 0 {
			return getting(x, a, args)
		}
		return methodCall(x, a, args)
	}
	callee, args := c.operand(e.Fn), c.arguments(e)
	if b, ok := callee.known.ref.(*Builtin); ok {
		return func(f *frame) value { return args.callBuiltin(f, b, b.self) }
	}
	return func(f *frame) value {
		callee := callee.get(f)
		if fn, ok := callee.ref.(*Function); ok {
			base := len(f.m.stack)
			return f.m.callFunction(fn, base, args.push(f))
		}
		return args.call(f, callee)
	}
}

// methodCall compiles x.name(args), which binds no method.
//
//go:noinline
func methodCall(x *operand, a *attribute, args *arguments) expression {
	return func(f *frame) value {
		x := x.get(f)
		if method := a.methods.of(x.ref); method != nil {
			return args.callBuiltin(f, method, x.ref)
		}
		return args.callAttribute(f, x, a)
	}
}

// callAttribute is x.name(args) for what is not one of the library's methods.
func (a *arguments) callAttribute(f *frame, x value, attribute *attribute) value {
	if object, ok := x.ref.(Object); ok {
		if method := object.Method(attribute.name); method != nil {
			return a.callGo(f, method, x.ref)
		}
	}
	return a.call(f, attribute.get(f, x))
}

func (a *arguments) call(f *frame, callee value) value {
	m := f.m
	base := len(m.stack)
	if b, ok := callee.ref.(*Builtin); ok {
		return a.callBuiltin(f, b, b.self)
	}
	return m.call(callee.box(), base, a.push(f))
}

func (a *arguments) callBuiltin(f *frame, b *Builtin, self starlark.Value) value {
	if !a.few || b.quick == nil {
		return a.callGo(f, b.run, self)
	}
	var x, y value
	if len(a.values) > 0 {
		if x = a.values[0].get(f); len(a.values) > 1 {
			y = a.values[1].get(f)
		}
	}
	m := f.m
	f.at = a.at
	if result := b.quick(m, self, x, y); result.isSet() {
		return result
	}
	base := len(m.stack)
	m.stack = append(m.stack, []value{x, y}[:len(a.values)]...)
	return m.callGo(b.run, self, base, nil)
}

func (a *arguments) callGo(f *frame, run Method, self starlark.Value) value {
	m := f.m
	if a.keywords != nil || a.star != nil || a.starStar != nil {
		base := len(m.stack)
		return m.callGo(run, self, base, a.push(f))
	}
	base := len(m.boxed)
	for _, arg := range a.values {
		v := arg.get(f).box()
		m.boxed = append(m.boxed, v)
	}
	f.at = a.at
	result, err := run(m, self, slices.Clip(m.boxed[base:]), nil)
	m.popBoxed(base)
	return m.result(result, err)
}

// push evaluates the arguments onto the stack, and returns the keywords of the last of them.
func (a *arguments) push(f *frame) []starlark.Value {
	for _, o := range a.values {
		f.m.push(o.get(f))
	}
	if a.star != nil || a.starStar != nil {
		return a.spread(f)
	}
	f.at = a.at
	return a.keywords
}

func (m *Machine) pushAll(f *frame, operands []*operand) {
	for _, o := range operands {
		m.push(o.get(f))
	}
}

// spread adds *args and **kwargs to the arguments on the stack.
func (a *arguments) spread(f *frame) []starlark.Value {
	m := f.m
	var sequence, mapping starlark.Value
	if a.star != nil {
		sequence = a.star(f).box()
	}
	if a.starStar != nil {
		mapping = a.starStar(f).box()
	}
	f.at = a.at
	var items []starlark.Tuple
	if mapping != nil {
		items = m.keywordItems(mapping)
	}
	if sequence != nil {
		iterable, ok := sequence.(starlark.Iterable)
		if !ok {
			f.failAt(a.at, "argument after * must be iterable, not %s", sequence.Type())
		}
		m.must(m.chargeElements(sequence))
		var more []value
		for element := range starlark.Elements(iterable) {
			more = append(more, unbox(element))
		}
		m.stack = slices.Insert(m.stack, len(m.stack)-len(a.keywords), more...)
	}
	return m.pushKeywords(slices.Clip(a.keywords), items)
}

func (m *Machine) keywordItems(v starlark.Value) []starlark.Tuple {
	mapping, ok := v.(starlark.IterableMapping)
	if !ok {
		m.fail(fmt.Errorf("argument after ** must be a mapping, not %s", v.Type()))
	}
	items := mapping.Items()
	for _, item := range items {
		keyword, ok := item[0].(starlark.String)
		if !ok {
			m.fail(fmt.Errorf("keywords must be strings, not %s", item[0].Type()))
		}
		m.spend(entryBytes + len(keyword))
	}
	return items
}

func (m *Machine) pushKeywords(keywords []starlark.Value, items []starlark.Tuple) []starlark.Value {
	for _, item := range items {
		keywords = append(keywords, item[0])
		m.push(unbox(item[1]))
	}
	return keywords
}

// call calls any value, with the arguments that are on the stack from base on.
func (m *Machine) call(callee starlark.Value, base int, keywords []starlark.Value) value {
	switch fn := callee.(type) {
	case *Function:
		return m.callFunction(fn, base, keywords)
	case *Builtin:
		return m.callGo(fn.run, fn.self, base, keywords)
	}
	return m.callGo(callForeign, callee, base, keywords)
}

// callForeign calls what knows nothing of machines, and so may keep its arguments.
func callForeign(m *Machine, callee starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var pairs []starlark.Tuple
	for _, pair := range kwargs {
		pairs = append(pairs, slices.Clone(pair))
	}
	return starlark.Call(m.thread, callee, slices.Clone(args), pairs)
}

func (m *Machine) callGo(run Method, self starlark.Value, base int, keywords []starlark.Value) value {
	boxed, pairs, firstNamed := len(m.boxed), len(m.pairs), len(m.stack)-len(keywords)
	for _, arg := range m.stack[base:firstNamed] {
		m.boxed = append(m.boxed, arg.box())
	}
	args := slices.Clip(m.boxed[boxed:])
	for i, keyword := range keywords {
		m.boxed = append(m.boxed, keyword, m.stack[firstNamed+i].box())
		m.pairs = append(m.pairs, slices.Clip(m.boxed[len(m.boxed)-2:]))
	}
	m.pop(base)
	result, err := run(m, self, args, slices.Clip(m.pairs[pairs:]))
	m.popBoxed(boxed)
	m.pairs = m.pairs[:pairs]
	return m.result(result, err)
}
