package starbox

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// maxIntBits keeps arithmetic from needing a charge.
const maxIntBits = 256

var errHugeNumber = errors.New("a number has grown too large")

// operators are those that the rewriter replaces with calls.
var operators = []syntax.Token{
	syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT,
	syntax.AMP, syntax.PIPE, syntax.CIRCUMFLEX, syntax.LTLT, syntax.GTGT, syntax.IN, syntax.NOT_IN,
	syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.PLUS_EQ, syntax.PIPE_EQ,
}

// operate is x op y, charged.
func operate(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if op == syntax.PLUS_EQ || op == syntax.PIPE_EQ {
		return operateInPlace(thread, op, x, y)
	}
	if err := meterOf(thread).chargeOperator(op, x, y); err != nil {
		return nil, err
	}
	switch op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		holds, err := starlark.Compare(op, x, y)
		return starlark.Bool(holds), err
	}
	return checked(starlark.Binary(op, x, y))
}

// operateInPlace changes a list or a dict where it is, as += and |= do.
func operateInPlace(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	var method starlark.Value
	if list, ok := x.(*starlark.List); ok && op == syntax.PLUS_EQ {
		method, _ = list.Attr("extend")
	} else if dict, ok := x.(*starlark.Dict); ok && op == syntax.PIPE_EQ {
		method, _ = dict.Attr("update")
	} else {
		return operate(thread, plainOperator(op), x, y)
	}
	_, err := starlark.Call(thread, metered(method), starlark.Tuple{y}, nil)
	return x, err
}

// plainOperator returns + for +=.
func plainOperator(op syntax.Token) syntax.Token { return op - syntax.PLUS_EQ + syntax.PLUS }

func (m *meter) chargeOperator(op syntax.Token, x, y starlark.Value) error {
	switch op {
	case syntax.PLUS:
		if _, isTuple := x.(starlark.Tuple); !isTuple {
			return m.charge(ownSize(x) + ownSize(y))
		}
	case syntax.STAR:
		if _, ok := x.(starlark.Int); ok {
			x, y = y, x
		}
		size, err := m.chargeDeep(x)
		if copies, notSmall := starlark.AsInt32(y); err == nil && notSmall == nil { // Starlark refuses other counts.
			return m.chargeTimes(copies, size)
		}
		return err
	case syntax.PERCENT:
		if format, ok := x.(starlark.String); ok {
			size, err := m.chargeDeep(x, y)
			if err != nil {
				return err
			}
			return m.chargeTimes(strings.Count(string(format), "%("), size)
		}
	case syntax.IN, syntax.NOT_IN:
		if isHashed(y) || y.Type() == "range" {
			y = starlark.None
		}
	case syntax.EQL, syntax.NEQ:
		if x.Type() != y.Type() {
			return nil
		}
	}
	_, err := m.chargeDeep(x, y)
	return err
}

func isHashed(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.Dict, *starlark.Set:
		return true
	}
	return false
}

func checked(v starlark.Value, err error) (starlark.Value, error) {
	if n, ok := v.(starlark.Int); ok {
		if _, small := n.Int64(); !small && n.BigInt().BitLen() > maxIntBits {
			return nil, errHugeNumber
		}
	}
	return v, err
}
