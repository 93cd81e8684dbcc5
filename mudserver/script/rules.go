package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// Commands implements [engine.Rules].
func (h *host) Commands() (commands []engine.Command) {
	for _, c := range h.library.Declared {
		commands = append(commands, engine.Command{
			Name: c.Name, Aliases: c.Aliases, Usage: c.Usage, Rank: c.Rank, Priority: c.Priority, Exact: c.Exact, Speech: c.Speech,
			Wordless: c.Wordless, Calm: c.Calm, NeedsArg: c.NeedsArg, Anyone: c.Anyone, Minor: c.Minor,
			Run: func(t *Turn, rest string) engine.Outcome {
				e := about(t.Actor)
				e.verb, e.text = c.Name, rest
				got := h.call(&e, c.Run)
				if got == failed || got == stopped {
					t.Reply(nothingHappens)
				}
				return got == succeeded || got == claimed
			},
		})
	}
	return commands
}

// RunBuiltIn implements [scripts.Runtime]. Where the engine has no such command, it is False.
func (h *host) RunBuiltIn(name string) (starlark.Value, error) {
	c, f := h.t.Engine.BuiltIn(name), h.top
	switch {
	case f.readOnly:
		return nil, errReadOnly
	case c == nil || f.actor != h.t.Actor || !f.actor.IsHere(h.t):
		return starlark.False, nil
	}
	f.spoke = true
	return starlark.Bool(h.t.RunNested(c, f.text)), h.act()
}

// CallBuiltIn implements [scripts.Runtime]. Its arguments start with the event and the thing.
func (h *host) CallBuiltIn(name string, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) >= 2 {
		if self, ok := args[1].(*object); ok {
			if m := self.kind.members.Get(starbox.Intern(name)); m != nil && m.call != nil {
				return m.call(h.top.machine, self, args[2:], kwargs)
			}
		}
	}
	return nil, fmt.Errorf("%s: the engine has no such method to call with the event and this thing", name)
}

// gamesMethod calls a function with the caller's event, the object and the arguments.
func gamesMethod(function *starbox.Function) starbox.Method {
	return func(m *starbox.Machine, self starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		f := self.(*object).h.top
		all := append(append(make([]starlark.Value, 0, 2+len(args)), &f.self, self), args...)
		return function.CallInternal(m.Thread(), all, slices.Clone(kwargs))
	}
}

// Owns implements [engine.Rules]. For nobody, any owner counts.
func (h *host) Owns(_ *Turn, rule scripts.Rule, subject engine.Being) bool {
	owners := h.owners[rule]
	return len(owners) > 0 && (!subject.Exists() || h.ownerFor(owners, subject) != nil)
}

func (h *host) ownerFor(owners []owner, subject engine.Being) *starbox.Function {
	for i := range owners {
		if h.meets(subject, &owners[i].having) {
			return owners[i].run
		}
	}
	return nil
}

// Consult implements [engine.Rules].
func (h *host) Consult(_ *Turn, rule scripts.Rule, subject engine.Being, args ...any) any {
	function := h.ownerFor(h.owners[rule], subject)
	if function == nil {
		return nil
	}
	e := about(subject)
	f := h.push(&e, function)
	var few [4]starlark.Value
	values := few[:0]
	if subject.Exists() {
		values, f.reader = append(values, h.being(subject)), subject
	}
	for i, arg := range args {
		switch arg := arg.(type) {
		case engine.Being:
			if values = append(values, h.being(arg)); i == 0 && strings.Contains(scripts.Rules[rule].Params, "being, viewer") {
				f.reader = arg
			}
		case *state.Item:
			values = append(values, h.item(arg))
		case string:
			values = append(values, starlark.String(arg))
		case int64:
			values = append(values, starlark.MakeInt64(arg))
		case []string:
			values = append(values, scripts.Texts(arg))
		}
	}
	result := h.inspect(f, func() (starlark.Value, *starbox.Fault) { return f.run(values) })
	if result == nil || result == starlark.None {
		return nil
	}
	row := &scripts.Rules[rule]
	var number int64
	switch words, isText := result.(starlark.String); {
	case row.Returns == "flag":
		return bool(result.Truth())
	case row.Returns == "text" && isText && len(words) <= mostRuleText:
		return scripts.CleanLines(string(words))
	case row.Returns == "number" && starlark.AsInt(result, &number) == nil:
		return number
	}
	h.reportRule(function, fmt.Sprintf("%s: %s returned %.40s, but the rule %s wants None or a %s",
		function.Position(), function.Name(), result.String(), row.Name, row.Returns))
	return nil
}

// mostRuleText is the longest text that a rule may return.
const mostRuleText = 128 << 10

// Derive implements [engine.Rules].
func (h *host) Derive(t *Turn, of engine.Thing, stat *engine.Stat) (engine.Figure, bool) {
	self := h.thing(of)
	formula := h.types[self.kind.index].byStat[stat.Index]
	function := formula.run
	if function == nil {
		return engine.Figure{}, false
	}
	result := h.derive(self, function)
	if result == nil || result == starlark.None {
		return engine.Figure{}, false
	}
	figure, err := readFigure(stat, result)
	if err != nil {
		h.reportRule(function, fmt.Sprintf("%s: %s returned %v", function.Position(), function.Name(), err))
	}
	if formula.adds {
		figure.Number += t.Base(of, stat).Number
	}
	return figure, err == nil
}

func (h *host) derive(self *object, function *starbox.Function) starlark.Value {
	f := h.push(&event{}, function)
	h.deriving++
	result := h.inspect(f, func() (starlark.Value, *starbox.Fault) {
		f.args = append(f.args[:0], self)
		return f.machine.Call(function, f.args...)
	})
	h.deriving--
	return result
}

// EffectBonus implements [engine.Rules].
func (h *host) EffectBonus(name string) world.Fields { return h.library.Effects[name] }

// Wakes implements [engine.Rules].
func (h *host) Wakes(_ *Turn, b engine.Being) (wakes engine.Wakes) {
	each := func(hook *bindings, note func(*binding)) {
		if hook == nil {
			return
		}
		a := h.gather(hook).npcs(b.NPC).surroundings(b)
		for _, l := range h.found[a.first:] {
			if l.applies(h, b) {
				note(l.binding)
			}
		}
		a.disperse()
	}
	each(h.engine.turn, func(l *binding) {
		switch l.When {
		case scripts.Always:
			wakes |= engine.WakesAlways
		case scripts.Watched:
			wakes |= engine.WakesIfWatched
		default:
		}
	})
	each(h.engine.recovered, func(*binding) { wakes |= engine.WakesToRecover })
	return wakes
}

// attribute works out one that is no stat, or recalls it.
func (h *host) attribute(self *object, name starbox.Name, function *starbox.Function) starlark.Value {
	var memo *state.Memo
	if self.Item == nil {
		memo = self.Recall(h.t)
		for i := range memo.Values {
			if memo.Values[i].Name == int32(name) {
				return memo.Values[i].Value.(starlark.Value)
			}
		}
	}
	before := h.t.Volatile
	value := h.derive(self, function)
	if value == nil {
		return nil
	}
	if value.Freeze(); memo != nil && h.t.Volatile == before {
		memo.Values = append(memo.Values, state.Derived{Name: int32(name), Value: value})
	}
	return value
}
