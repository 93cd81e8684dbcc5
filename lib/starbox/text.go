package starbox

import (
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// writer is an expression that is likely to give a string. If it does, it adds that to the
// machine's pieces and returns no value, so that a + " hits " + str(n) makes one string and
// not three. Any other result it returns.
type writer func(*frame) value

// isText reports whether an expression looks as if it gives a string. A wrong guess only costs time.
func isText(e syntax.Expr) bool {
	switch e := unparen(e).(type) {
	case *syntax.Literal:
		return e.Token == syntax.STRING
	case *syntax.BinaryExpr:
		return e.Op == syntax.PLUS && (isText(e.Y) || isText(e.X)) || e.Op == syntax.PERCENT && isText(e.X)
	}
	_, ok := callOf(e, "str")
	return ok
}

func isFormatting(e *syntax.BinaryExpr) bool {
	_, ofTuple := unparen(e.Y).(*syntax.TupleExpr)
	return e.Op == syntax.PERCENT && (ofTuple || isText(e.X))
}

func (c *compiler) writer(e syntax.Expr) writer {
	if binary, ok := unparen(e).(*syntax.BinaryExpr); ok && binary.Op == syntax.PLUS {
		return concatenation(c.writer(binary.X), c.writer(binary.Y), c.operator(binary.Op, binary.OpPos))
	} else if ok && isFormatting(binary) {
		return c.formatting(binary)
	}
	if call, ok := callOf(e, "str"); ok && len(call.Args) == 1 {
		c.step()
		x, at := c.operand(call.Args[0]), c.stepAt(call.Lparen)
		return func(f *frame) value {
			x, m := x.get(f), f.m
			if f.at = at; m.writeAsText(x) {
				return value{}
			}
			m.push(x)
			return m.write(m.call(universe["str"], len(m.stack)-1, nil))
		}
	}
	x, at := c.operand(e), siteOf(syntax.Start(e))
	if s, ok := x.known.ref.(starlark.String); ok {
		return func(f *frame) value {
			f.at = at
			f.m.spend(len(s))
			f.m.pieces = append(f.m.pieces, s...)
			return value{}
		}
	}
	return func(f *frame) value {
		x, m := x.get(f), f.m
		s, ok := x.ref.(starlark.String)
		if !ok {
			return x
		}
		f.at = at
		m.spend(len(s))
		m.pieces = append(m.pieces, s...)
		return value{}
	}
}

// write adds a string to the pieces, and returns any other value.
func (m *Machine) write(v value) value {
	s, ok := v.ref.(starlark.String)
	if !ok {
		return v
	}
	m.writeString(string(s))
	return value{}
}

func (m *Machine) writeString(s string) {
	m.spend(len(s))
	m.pieces = append(m.pieces, s...)
}

// writeAsText writes what str and %s make of a plain value.
func (m *Machine) writeAsText(v value) bool {
	switch ref := v.ref.(type) {
	case starlark.String:
		m.writeString(string(ref))
	case unboxed:
		m.pieces = strconv.AppendInt(m.pieces, v.n, 10)
	case Object:
		m.writeString(ref.String())
	default:
		return false
	}
	return true
}

// take makes a string of the pieces from start on.
func (m *Machine) take(start int) value {
	s := string(m.pieces[start:])
	m.pieces = m.pieces[:start]
	return str(s)
}

// written runs a writer for its value.
func (f *frame) written(write writer) value {
	start := len(f.m.pieces)
	if v := write(f); v.isSet() {
		return v
	}
	return f.m.take(start)
}

//go:noinline
func concatenation(left, right writer, plus *operator) writer {
	return func(f *frame) value {
		start := len(f.m.pieces)
		var y value
		x := left(f)
		if x.isSet() {
			y = f.written(right)
		} else if y = right(f); y.isSet() {
			x = f.m.take(start)
		} else {
			return value{}
		}
		return f.m.write(f.operate(plus, x, y))
	}
}

// appending compiles += with text on the right.
//
//go:noinline
func appending(write writer, plus *operator) func(*frame, value) value {
	return func(f *frame, old value) value {
		s, ok := old.ref.(starlark.String)
		if !ok {
			return f.operate(plus, old, f.written(write))
		}
		start := len(f.m.pieces)
		if y := write(f); y.isSet() {
			return f.operate(plus, old, y)
		}
		f.at = plus.at
		return f.m.extend(string(s), start)
	}
}

// firstRoom is left after a string that += has begun to add to. It holds a few lines.
const firstRoom = 96

// extend returns s followed by the pieces from start on. A loop that adds to one string
// does not copy it each time, since the last result has room to grow where it is.
func (m *Machine) extend(s string, start int) value {
	more := m.pieces[start:]
	m.pieces = m.pieces[:start]
	if len(more) == 0 {
		return str(s)
	}
	if s != m.grown.String() {
		m.spend(len(s))
		m.grown.Reset()
		m.grown.Grow(len(s) + len(more) + firstRoom)
		m.grown.WriteString(s)
	}
	if m.grown.Cap()-m.grown.Len() < len(more) {
		m.grown.Grow(len(more)) // This doubles it, which writing would not.
	}
	m.grown.Write(more)
	return str(m.grown.String())
}

// operateOnText does the common operations on a string, and returns no value for others.
func (m *Machine) operateOnText(op syntax.Token, x string, y value) value {
	start := len(m.pieces)
	switch s, isString := y.ref.(starlark.String); {
	case op == syntax.PLUS && isString:
		m.spend(len(x) + len(s))
		return str(x + string(s))
	case op == syntax.PLUS_EQ && isString:
		m.writeString(string(s))
		return m.extend(x, start)
	case op == syntax.PERCENT && m.interpolate(x, []value{y}):
		return m.take(start)
	}
	return value{}
}

// formatting compiles format % (a, b), which seldom needs to make the tuple.
func (c *compiler) formatting(e *syntax.BinaryExpr) writer {
	format, list := c.operand(e.X), []syntax.Expr{e.Y}
	tuple, isTuple := unparen(e.Y).(*syntax.TupleExpr)
	if isTuple {
		list = tuple.List
	}
	args, percent := c.operands(list), c.operator(e.Op, e.OpPos)
	return func(f *frame) value {
		format, m := format.get(f), f.m
		base := len(m.stack)
		m.pushAll(f, args)
		f.at = percent.at
		if s, ok := format.ref.(starlark.String); ok && m.interpolate(string(s), m.stack[base:]) {
			m.pop(base)
			return value{}
		}
		var y value
		if isTuple {
			y = m.tuple(m.stack[base:])
		} else {
			y = m.stack[base]
		}
		m.pop(base)
		return m.write(f.operate(percent, format, y))
	}
}

// interpolate writes a format that has only %s and %d, with one plain value for each.
// For any other it writes and charges nothing, and returns false.
func (m *Machine) interpolate(format string, args []value) bool {
	start, bytes := len(m.pieces), m.bytes
	for {
		plain := 0
		for plain < len(format) && format[plain] != '%' { // Over so few bytes a loop beats IndexByte.
			plain++
		}
		if plain > 0 {
			m.writeString(format[:plain])
		}
		if format = format[plain:]; format == "" && len(args) == 0 {
			return true
		}
		if len(format) < 2 || len(args) == 0 || format[1] != 's' && (format[1] != 'd' || !args[0].isInt()) || !m.writeAsText(args[0]) {
			m.pieces, m.bytes = m.pieces[:start], bytes
			return false
		}
		format, args = format[2:], args[1:]
	}
}
