package starbox

import (
	"math"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// shortcut does the commonest calls of one of the library's built-ins. An argument that was
// not given is not set. It returns no value for a call that it leaves to the library, as it
// does every call that is wrong.
type shortcut func(m *Machine, self starlark.Value, x, y value) value

var shortcuts = map[string]shortcut{
	"len": func(_ *Machine, _ starlark.Value, x, y value) value {
		if s, ok := x.ref.(starlark.String); ok {
			return only(!y.isSet(), integer(int64(len(s))))
		}
		n := starlark.Len(x.ref)
		return only(n >= 0 && !y.isSet(), integer(int64(n)))
	},
	"min": func(_ *Machine, _ starlark.Value, x, y value) value {
		return only(x.isInt() && y.isInt(), integer(min(x.n, y.n)))
	},
	"max": func(_ *Machine, _ starlark.Value, x, y value) value {
		return only(x.isInt() && y.isInt(), integer(max(x.n, y.n)))
	},
	"abs": func(_ *Machine, _ starlark.Value, x, y value) value {
		return only(x.isInt32() && !y.isSet(), integer(max(x.n, -x.n)))
	},
	"int": func(_ *Machine, _ starlark.Value, x, y value) value {
		f, ok := x.float()
		return only(ok && !y.isSet() && math.Abs(float64(f)) < 1<<62, integer(int64(f)))
	},
	"str": func(_ *Machine, _ starlark.Value, x, y value) value {
		if x.isInt() && !y.isSet() {
			return str(strconv.FormatInt(x.n, 10))
		}
		return value{}
	},
	"list.append":       listAppend,
	"string.split":      split,
	"string.upper":      mapped(strings.ToUpper),
	"string.lower":      mapped(strings.ToLower),
	"string.strip":      mapped(strings.TrimSpace),
	"string.join":       join,
	"string.startswith": affix(strings.HasPrefix),
	"string.endswith":   affix(strings.HasSuffix),
}

func only(applies bool, result value) value {
	if applies {
		return result
	}
	return value{}
}

func listAppend(_ *Machine, self starlark.Value, x, y value) value {
	list := self.(*starlark.List)
	if !x.isSet() || y.isSet() {
		return value{}
	}
	if list.Len() == 0 && list.Clear() == nil { // Growing by 1, 2 and 4 would cost more than the room.
		*list = *starlark.NewList(make([]starlark.Value, 0, 8))
	}
	return only(list.Append(x.box()) == nil, none)
}

func join(m *Machine, self starlark.Value, x, y value) value {
	var parts starlark.Indexable
	switch x.ref.(type) {
	case *starlark.List, starlark.Tuple:
		parts = x.ref.(starlark.Indexable)
	}
	if parts == nil || y.isSet() {
		return value{}
	}
	start, separator := len(m.pieces), string(self.(starlark.String))
	m.spend(parts.Len() * slotBytes)
	for i := range parts.Len() {
		if i > 0 {
			m.writeString(separator)
		}
		if m.write(value{ref: parts.Index(i)}).isSet() {
			m.pieces = m.pieces[:start]
			return value{}
		}
	}
	return m.take(start)
}

func split(m *Machine, self starlark.Value, x, y value) value {
	separator, _ := x.ref.(starlark.String)
	if separator == "" || y.isSet() {
		return value{}
	}
	s := string(self.(starlark.String))
	parts := strings.Count(s, string(separator)) + 1
	m.spend(len(s) + parts*slotBytes)
	elements := make([]starlark.Value, parts)
	for i := range elements {
		var part string
		part, s, _ = strings.Cut(s, string(separator))
		elements[i] = starlark.String(part)
	}
	return value{ref: starlark.NewList(elements)}
}

func mapped(change func(string) string) shortcut {
	return func(m *Machine, self starlark.Value, x, _ value) value {
		if x.isSet() {
			return value{}
		}
		s := string(self.(starlark.String))
		m.spend(2 * len(s))
		return str(change(s))
	}
}

func affix(has func(s, affix string) bool) shortcut {
	return func(m *Machine, self starlark.Value, x, y value) value {
		s, ok := x.ref.(starlark.String)
		m.spend(len(s))
		return only(ok && !y.isSet(), boolean(has(string(self.(starlark.String)), string(s))))
	}
}
