package starbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"go.starlark.net/starlark"
)

// Long runs of changes take a dict through growth, gaps and rebuilding, and two dicts of one
// literal through the parting of their keys.
func TestDictsThroughManyChanges(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	keys := []string{"%d", "%d.0", "%d.5", "'k%d'", "(%d, 'a')", "(%d << 32)", "(%d << 64)", "float(%d << 64)", "-%d", "b'k%d'"}
	changes := []string{
		"d[K] = 1", "d[K] = d.get(K, 0) + 0.5", "d.setdefault(K, 7)", "d |= {K: 2}", "d.update([(K, 3)], z=4)", "print(K in d, d.get(K))",
		"print(d.pop(K, None))", "print(d.pop(K, None), d.pop(K, None))", "print(d and d.popitem())", "d, e = e, d", "print(d == e, d == dict(d), len(e | d))",
	}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		source := "def made():\n  return {'k1': 1, 2: 2, 3.0: 3}\nd, e = made(), made()\n"
		for range 400 {
			change := changes[random.IntN(len(changes))]
			for strings.Contains(change, "K") {
				change = strings.Replace(change, "K", fmt.Sprintf(keys[random.IntN(1+int(seed)%len(keys))], random.IntN(3+int(seed))), 1)
			}
			source += change + "\n"
		}
		source += "r = made(), list(d), d.values(), [(k, v) for k, v in e.items()]"
		if got, compared := (both{}).compare(t, NewMachine(), source); !compared || got.fault != "" {
			t.Errorf("seed %d ends in %s", seed, got.fault)
		}
	}
}

func TestCornersOfDicts(t *testing.T) {
	for _, body := range []string{
		"for k, v in d.items():\n    d.pop(k)\n    d[v] = k", "for k, k in d.items():\n    print(k)", "for k, v in [].items():\n    pass",
		"for k, v in d.items():\n    for j, w in d.items():\n      if w == 2:\n        return k, j",
		"for k in d:\n    d[k] = 0", "for k in d:\n    d |= {}", "for k in d:\n    d.update([([], 1)])", "for k in d:\n    d.clear()", "for k in d:\n    d.update({})",
		"{}.pop([], 1)\n  d.clear()\n  d.pop([], 1)", "d[[]] = 1", "d[[]]", "d['c']", "d.get({})", "d | []", "d |= 1", "d < d", "d.keys(1)", "d.get(key=1)",
		"d[float('nan')] = 1\n  d[float('nan')] += 1", "d[-(1 << 63)] = 1\n  d[-float(1 << 63)] += 1", "d[0] = 1\n  d[-0.0] += 1\n  d[False] = 5",
		"l = [1, 2]\n  l[1] += l.pop()", "l = [1]\n  for x in l:\n    l[0] += 1", "d['a'] += d.pop('a')",
		"d.get([], 1)", "d.get()", "d.get(1, 2, 3)", "g = d.get\n  print(g('a'), g('c'), g('c', 3))", "[].get(print(1))", "print(d.get('a', d.pop('a')))",
		"x = 5\n  print(d.get('c', x), d.get('c', None), d.get('b', x))", "d.keys.get(1)",
		"{'a': 1, 'a': 2}", "{1: 1, 1.0: 2}", "print('%(a)s' % d, str({1: (d,), 2: [d, ()]}), set(d), sorted(d), dict(**d))",
	} {
		both{}.compare(t, NewMachine(), "def f(d):\n  "+body+"\n  return d\nr = f({'a': 1, 'b': 2})")
	}
}

func TestSimilarWordsSpreadOverTheBuckets(t *testing.T) {
	for _, format := range []string{"%d", "k%d", "room%d", "%dth", "word %05d x", "%04d is long", "a much longer key %d"} {
		d := NewDict(0)
		for i := range 4000 {
			d.SetKey(starlark.String(fmt.Sprintf(format, i)), starlark.None)
		}
		lengths := map[*int32]int{}
		for _, k := range d.table.keys {
			if lengths[d.table.bucket(k.hash)]++; lengths[d.table.bucket(k.hash)] > 12 {
				t.Fatalf("%s: too many share a bucket", format)
			}
		}
	}
}

func TestDecodedJSONHoldsOurDicts(t *testing.T) {
	const written = `[{"a": {"b": [{}]}}]`
	decoded, err := DecodeJSON([]byte(written))
	if err != nil {
		t.Fatal(err)
	}
	source := fmt.Sprintf("given == %[1]s and json.decode('%[1]s') == given", written)
	if got, faults := plain.Eval(NewMachine(), "eval", source, starlark.StringDict{"given": decoded}); got != starlark.True {
		t.Error(got, faults)
	}
}

func TestTheHostCanShowADictThatContainsItself(t *testing.T) {
	globals, faults := plain.Exec(NewMachine(), "a.star", "d = {}\nl = [d]\nd['s'] = struct(l=l)\nl.append(l)")
	if want := `{"s": struct(l = [{...}, [...]])}`; faults != nil || globals["d"].String() != want {
		t.Errorf("got %v %v, want %s", globals["d"], faults, want)
	}
}

// Under the race detector, this shows that reading a frozen dict or a literal's keys writes nothing.
func TestMachinesShareDicts(t *testing.T) {
	globals, _ := plain.Exec(NewMachine(), "a.star", `
D = {"a": 1, "b": 2}
def f():
  d = {"a": 1, "b": 2}
  d.pop("a")
  d["c"] = len([k for k in D]) + D["a"] + len(D.items())
  return d | D`)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			if got, fault := NewMachine().Call(globals["f"].(*Function)); fault != nil || got.String() != `{"b": 2, "c": 5, "a": 1}` {
				t.Error(got, fault)
			}
		})
	}
	all.Wait()
}
