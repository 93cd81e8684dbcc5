package starbox

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.starlark.net/starlark"
)

// being is an Object such as a game has.
type being struct {
	starlark.NoneType
	name   starlark.Value
	health int
	friend *being
	listed []starlark.Value // Used again for each list, as a game does.
}

var (
	beingFields  Table[func(*being) starlark.Value]
	beingMethods Table[Method]
	healthName   = Intern("health")
	partyName    = Intern("party")
)

func init() {
	beingFields.Put("name", func(b *being) starlark.Value { return b.name })
	beingFields.Put("health", func(b *being) starlark.Value { return starlark.MakeInt(b.health) })
	beingFields.Put("friend", func(b *being) starlark.Value { return b.friend })
	beingFields.Put("party", func(b *being) starlark.Value { return starlark.NewList(slices.Clone(b.party())) })
	beingMethods.Put("heal", func(_ *Machine, self starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if len(kwargs) > 0 {
			args = kwargs[0][1:]
		}
		n, err := starlark.AsInt32(args[0])
		self.(*being).health += n
		return nil, err
	})
}

func newBeing() *being {
	b := &being{name: starlark.String("Ann"), health: 10}
	b.friend = b
	return b
}

func (b *being) Type() string            { return "being" }
func (b *being) String() string          { return "Ann" }
func (b *being) AttrNames() []string     { return []string{"name", "health", "friend", "heal", "party"} }
func (b *being) Method(name Name) Method { return beingMethods.Get(name) }

func (b *being) Field(_ *Machine, name Name) (starlark.Value, error) {
	if get := beingFields.Get(name); get != nil {
		return get(b), nil
	}
	return nil, nil
}

func (b *being) party() []starlark.Value {
	b.listed = append(b.listed[:0], b, starlark.MakeInt(b.health))
	return b.listed
}

func (b *being) Elements(_ *Machine, name Name) ([]starlark.Value, bool, error) {
	if b.health < 0 {
		return nil, false, errors.New("it is dead")
	}
	return b.party(), name == partyName, nil
}

func (b *being) Assign(_ *Machine, name Name, v starlark.Value) (err error) {
	if name != healthName {
		return fmt.Errorf("%s cannot be set", name)
	}
	b.health, err = starlark.AsInt32(v)
	return err
}

// hosted compiles a script that has the given built-ins, and returns a way to find its functions.
func hosted(tb testing.TB, source string, builtins map[string]Method) func(name string) *Function {
	tb.Helper()
	predeclared := starlark.StringDict{}
	for name, run := range builtins {
		predeclared[name] = NewBuiltin(name, run)
	}
	globals, faults := plain.With(predeclared, append(newBeing().AttrNames(), "wealth", "n")).Exec(NewMachine(), "a.star", source)
	if faults != nil {
		tb.Fatal(faults)
	}
	return func(name string) *Function { return globals[name].(*Function) }
}

// callWithBeing returns what a function of b gives, or its error.
func callWithBeing(t *testing.T, body string) string {
	t.Helper()
	result, fault := NewMachine().Call(hosted(t, "def f(b): "+body, nil)("f"), newBeing())
	if fault != nil {
		return fault.Error()
	}
	return fmt.Sprint(result)
}

func TestObjects(t *testing.T) {
	for body, want := range map[string]string{
		"b.heal(1); b.heal(by=2); b.heal(*[3]); b.friend.health -= 4; return b.health": "12",
		"heal = b.heal; return heal(5), b.health, heal":                                "(None, 15, <built-in method heal of being value>)",
		"return getattr(b, 'name'), getattr(b, 'no such', 1), hasattr(b, 'heal')":      `("Ann", 1, True)`,
		"return dir(b), b == b.friend, b in [1, b], 'to %s' % b + str(b)":              `(["friend", "heal", "health", "name", "party"], True, True, "to AnnAnn")`,
		"b.wealth":    "a.star:1:12: being has no .wealth field or method (did you mean .health?)",
		"b.name = 1":  "a.star:1:12: name cannot be set",
		"b.heal('x')": "a.star:1:17: got string, want int",
		"b.name()":    "a.star:1:17: invalid call of non-function (string)",
	} {
		if got := callWithBeing(t, body); got != want {
			t.Errorf("%s\ngives %s, want %s", body, got, want)
		}
	}
}

func TestALoopOverAFieldSeesItAsItWasAtTheStart(t *testing.T) {
	for body, want := range map[string]string{
		"return [x for x in b.party], b.party":                               "([Ann, 10], [Ann, 10])",
		"return [(x, y) for x in b.party if not b.heal(1) for y in b.party]": "[(Ann, Ann), (Ann, 11), (10, Ann), (10, 12)]",
		"\n  for x in b.party: break\n  return x":                            "Ann",
		"\n  for x in b.party:\n    if x == b: continue\n    return x":       "10",
		"return [x for x in struct(party = [1, 2]).party]":                   "[1, 2]",
		"[x for x in b.health]":                                              "a.star:1:14: int value is not iterable",
		"b.health = -1; [x for x in b.party]":                                "a.star:1:39: it is dead",
	} {
		if got := callWithBeing(t, body); got != want {
			t.Errorf("%s\ngives %s, want %s", body, got, want)
		}
	}
}

func TestAHookAllocatesNothing(t *testing.T) {
	hook := hosted(t, `
RULES = struct(most = 50, kinds = {"Ann": 2}, steps = [1, 2])
def bonus(b, times = 1):
  return RULES.kinds[b.name] * times
def hook(b):
  for i in range(3):
    for step in RULES.steps:
      b.heal(by = bonus(b, times = step))
  b.health = min(b.health, RULES.most)
  return b.friend.health > 0 and b.name in ("Ann", "Bo")
`, nil)("hook")
	m, b := NewMachine(), newBeing()
	if allocations := testing.AllocsPerRun(10, func() {
		if result, fault := m.Call(hook, b); result != starlark.True {
			t.Fatal(result, fault)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

var reentrant = map[string]Method{
	"run": func(m *Machine, _ starlark.Value, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		result, fault := m.Call(args[0].(*Function), args[1:]...)
		if fault != nil {
			return nil, fault
		}
		return result, nil
	},
	"attempt": func(m *Machine, _ starlark.Value, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		_, fault := m.Call(args[0].(*Function), args[1:]...)
		return starlark.Bool(fault == nil), nil
	},
	"work": func(m *Machine, _ starlark.Value, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return starlark.String(m.Caller().String()), m.ChargeSteps(MaxSteps / 3)
	},
	"explode": func(*Machine, starlark.Value, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
		panic("the host's")
	},
}

const nesting = `
def bad(list):
  for x in list:
    "a" + str(min(1, 1 // 0))
def passes_on():
  run(bad, [1])
def carries_on():
  list = [1]
  return "<" + str([attempt(bad, list), list.append(2), list]) + ">"
def works():
  return work()
def shares():
  return [run(works) for i in range(3)]
def swallows():
  return [attempt(works), attempt(works), attempt(works), attempt(works)]
def endless():
  run(endless)
def explodes():
  return "a" + str([run(lambda: explode())])
`

func TestCallsFromBuiltins(t *testing.T) {
	function, m := hosted(t, nesting, reentrant), NewMachine()
	func() {
		defer func() {
			if got := recover(); got != "the host's" {
				t.Errorf("the panic is %v", got)
			}
		}()
		m.Call(function("explodes"))
	}()
	for name, want := range map[string]string{
		"passes_on":  "a.star:4:24: floored division by zero\nTraceback (most recent call last):\n  a.star:6:6: in passes_on\n  a.star:4:24: in bad",
		"carries_on": `"<[False, None, [1, 2]]>"`,
		"works":      `"a.star:11:14"`,
		"shares":     "a.star:11:14: the script took more than",
		"swallows":   "a.star:14:1: the script took more than",
		"endless":    "a.star:17:6: calls are nested more than",
	} {
		result, fault := m.Call(function(name))
		got := fmt.Sprint(result)
		if fault != nil {
			got = fault.Traceback()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestMachinesShareFunctions(t *testing.T) {
	hook := hosted(t, "T = struct(n = [3, 1, 2])\ndef hook(b):\n  s = ''\n  for n in sorted(T.n):\n    s += '%s%d' % (b.name.lower(), n)\n  return s", nil)("hook")
	var running sync.WaitGroup
	for range 4 {
		running.Go(func() {
			m, b := NewMachine(), newBeing()
			for range 500 {
				if result, fault := m.Call(hook, b); result != starlark.String("ann1ann2ann3") {
					t.Error(result, fault)
					return
				}
			}
		})
	}
	running.Wait()
}

// A script that fits its budget must do so on every server, whatever ran there before.
func TestCostsAreTheSameEachTime(t *testing.T) {
	used := NewMachine()
	for seed := range uint64(200) {
		fresh, source := NewMachine(), generated(seed)
		for _, m := range []*Machine{fresh, used, used} {
			both{}.ours(m, source)
		}
		if fresh.Steps() == 0 || fresh.Steps() != used.Steps() || fresh.Bytes() != used.Bytes() {
			t.Fatalf("%s\ntook %d steps and %d bytes, then %d and %d", source, fresh.Steps(), fresh.Bytes(), used.Steps(), used.Bytes())
		}
	}
}

func TestAccepts(t *testing.T) {
	for parameters, want := range map[string]string{
		"": "0", "a": "1", "a, b=1": "12", "a, *b": "123", "a, *, b": "", "a=1, *, b=1, **c": "01",
	} {
		got := ""
		for args := range 4 {
			if Accepts(hosted(t, "def f("+parameters+"): pass", nil)("f"), args) {
				got += fmt.Sprint(args)
			}
		}
		if got != want {
			t.Errorf("f(%s) accepts %q, want %q", parameters, got, want)
		}
	}
}

func TestProfile(t *testing.T) {
	var now time.Duration
	function := hosted(t, "def inner(n):\n  tick()\n  return n and inner(n - 1)\ndef outer():\n  tick()\n  inner(2)\n  inner(None) + 1", map[string]Method{
		"tick": func(*Machine, starlark.Value, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
			now += time.Second
			return nil, nil
		},
	})
	m := NewMachine()
	m.Profile = NewProfile(func() time.Duration { return now })
	m.Call(function("outer")) // It fails, and is counted all the same.
	var got []string
	for _, cost := range m.Profile.Costs() {
		got = append(got, fmt.Sprint(cost.Place, " ", cost.Function, " ", cost.Calls, cost.Total, cost.Own))
	}
	if got, want := strings.Join(got, ", "), "a.star:1:1 inner 4 4s 4s, a.star:4:1 outer 1 5s 1s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkKinds(b *testing.B) {
	source, err := os.ReadFile("testdata/kinds.star")
	if err != nil {
		b.Fatal(err)
	}
	function := hosted(b, string(source), nil)
	for _, def := range regexp.MustCompile(`def (\w+)\(b\)`).FindAllStringSubmatch(string(source), -1) {
		b.Run(def[1], func(b *testing.B) {
			m, fn, subject := NewMachine(), function(def[1]), newBeing()
			b.ReportAllocs()
			for b.Loop() {
				if _, fault := m.Call(fn, subject); fault != nil {
					b.Fatal(fault)
				}
			}
			b.ReportMetric(float64(m.Steps()), "steps/op")
			result, _ := m.Call(fn, subject)
			if n, ok := starlark.AsFloat(result); ok { // To check against kinds.lpc.
				b.ReportMetric(n, "result")
			}
		})
	}
}
