package starbox

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// grammar says what each <kind> may become. The first choices of a kind are those that
// end a program's growth.
var grammar = map[string]struct{ leaves, branches string }{
	"int": {
		"n ¦ k ¦ n ¦ k ¦ G ¦ 0 ¦ 1 ¦ 2 ¦ 3 ¦ -1 ¦ -7 ¦ 63 ¦ <edge>",
		"(<int> <op> <int>) ¦ (<int> <op> <int>) ¦ (<edge> <op> <edge>) ¦ (<int> <op> <edge>) ¦ <int> + <int> + <int> ¦ (-<int>) ¦ (~<int>) ¦ (<int> << <small>) ¦ (<int> >> <small>) ¦ " +
			"len(<seq>) ¦ min(<int>, <int>) ¦ max(<int>, <int>) ¦ max(<list> + [0]) ¦ abs(<int>) ¦ int(<float>) ¦ int(<int>) ¦ (<list> + [1, 2])[<index>] ¦ <dict>.get(<key>, <int>) ¦ " +
			"(<dict> | {'a': 1})['a'] ¦ (<int> if <bool> else <int>) ¦ (<int> and <int>) ¦ (<int> or <int>) ¦ show(<int>) ¦ (lambda x, y=<int>: x + y + n)(<int>) ¦ <str>.find(<str>)",
	},
	"edge": {"2147483647 ¦ 2147483648 ¦ -2147483648 ¦ -2147483649 ¦ 3037000500 ¦ 4294967296 ¦ 4611686018427387904 ¦ -4611686018427387904 ¦ " +
		"9223372036854775807 ¦ -9223372036854775807 ¦ -9223372036854775808 ¦ 9223372036854775808 ¦ 9007199254740993 ¦ -1 ¦ 1 ¦ 2", ""},
	"small": {"0 ¦ 1 ¦ 2 ¦ 3 ¦ 5 ¦ 31 ¦ 32 ¦ 62 ¦ 63 ¦ 64", ""},
	"index": {"0 ¦ 1 ¦ -1 ¦ -2", ""},
	"bound": {" ¦  ¦ 0 ¦ 1 ¦ 2 ¦ -1 ¦ -2 ¦ 9 ¦ -9 ¦ None ¦ k", ""},
	"op":    {"+ ¦ - ¦ * ¦ + ¦ - ¦ * ¦ // ¦ % ¦ & ¦ | ¦ ^", ""},
	"order": {"< ¦ <= ¦ > ¦ >= ¦ == ¦ !=", ""},
	"float": {
		"0.5 ¦ -2.5 ¦ 3.0 ¦ -0.0 ¦ 1e18 ¦ 9007199254740992.0 ¦ 1e19 ¦ 1.5 ¦ 2.0 ¦ float('nan') ¦ float('inf')",
		"(<float> + <int>) ¦ (<int> * <float>) ¦ (<float> - <float>) ¦ (<int> / <int>) ¦ (<float> / <float>) ¦ (<float> // 2) ¦ (<float> % 3) ¦ (-<float>)",
	},
	"bool": {
		"True ¦ False ¦ n ¦ s ¦ l",
		"(<int> <order> <int>) ¦ (<str> <order> <str>) ¦ (<float> <order> <int>) ¦ (<float> <order> <float>) ¦ (<list> <order> <list>) ¦ (<any> == <any>) ¦ (<any> != <any>) ¦ " +
			"(not <any>) ¦ <float> ¦ (<bool> and <bool>) ¦ (<bool> or <bool>) ¦ (<any> in <list>) ¦ (<any> not in <tuple>) ¦ (<any> in <dict>) ¦ (<str> in <str>) ¦ (<int> in range(5)) ¦ " +
			"<str>.startswith(<str>) ¦ <str>.endswith(<str>) ¦ hasattr(<any>, 'append') ¦ any(<list>) ¦ (<int> in set(<list>))",
	},
	"str": {
		"s ¦ s ¦ '' ¦ 'a' ¦ 'b' ¦ 'ab' ¦ 'é%' ¦ ' Abab\\n' ¦ 'a bcdef' ¦ 'a bcdeg' ¦ 'a\\0'",
		"(<str> + <str>) ¦ (<str> + '-' + <str>) ¦ ('<' + (<str> + str(<any>))) ¦ str(<any>) ¦ repr(<any>) ¦ ('%s' % <any>) ¦ ('%d:%s' % (<int>, <any>)) ¦ ('%r%%%d' % (<str>, <int>)) ¦ " +
			"((<str> + '%s') % (<any>,)) ¦ '{}{x}'.format(<any>, x=<any>) ¦ <str>.join([<str>, <str>]) ¦ <str>.join(<str>.split()) ¦ <str>[<bound>:<bound>] ¦ <str>[<bound>:<bound>:-1] ¦ " +
			"(<str> + 'xy')[<index>] ¦ <str>.upper() ¦ <str>.lower() ¦ <str>.strip() ¦ str(<str>.split(<str>)) ¦ str(sorted([<str>, <str>, <str>, <str>], reverse=bool(<bool>))) ¦ (<str> * 2) ¦ show(<str>) ¦ type(<any>) ¦ getattr(<str>, 'title')() ¦ str(<any>.index)",
	},
	"list": {
		"l ¦ l ¦ [] ¦ [3, 1, 2] ¦ [n, k]",
		"[<int>, <int>] ¦ (<list> + list(<list>)) ¦ (<list> * 2) ¦ <list>[<bound>:<bound>] ¦ <list>[::2] ¦ [<int> for k in <ints>] ¦ [x + y for x in <ints> if <bool> for y in <ints>] ¦ " +
			"sorted(<list>) ¦ sorted(<list>, reverse=True) ¦ sorted(<list>, key=lambda k: <any>) ¦ sorted(<list>, key=lambda k: k % 2, reverse=bool(<bool>)) ¦ sorted(<list>, key=str) ¦ " +
			"sorted(<list>, key=lambda k: str(k % 2), reverse=True) ¦ list(<ints>) ¦ <dict>.values() ¦ reversed(<list>) ¦ [g() for g in [lambda: x for x in <ints>]] ¦ show(<list>)",
	},
	"tuple": {"() ¦ (1, 'a') ¦ (n,) ¦ (2.0, None)", "(<any>, <any>) ¦ (<tuple> + tuple(<tuple>)) ¦ tuple(<list>) ¦ <tuple>[<bound>:] ¦ <call>"},
	"dict": {"d ¦ d ¦ {} ¦ {'a': n, 'b': 2}", "{<key>: <int>} ¦ {'c': <int>, <key>: <int>} ¦ {str(k): <int> for k in <ints>} ¦ dict(a=<int>) ¦ (<dict> | <dict>) ¦ " +
		"dict(<dict>, b=<int>) ¦ dict(<dict>.items()) ¦ {k * 3: k for k in range(20)} ¦ {'a': <int>, 1: <int>, 'b': 3, 2.5: 4, 'c': 5}"},
	"key":  {"'a' ¦ 'b' ¦ s ¦ n ¦ 1 ¦ 1.0", "<str> ¦ <int> ¦ (<int>, <str>)"},
	"ints": {"l ¦ range(3) ¦ (1, 2)", "<list> ¦ range(<int> % 4) ¦ range(1, <int> % 5) ¦ range(<int> % 6, -1, -2) ¦ range(0, 4, <int>) ¦ range(2147483646, 2147483649) ¦ set(<list>)"},
	"seq":  {"l ¦ s ¦ d", "<list> ¦ <str> ¦ <dict> ¦ <tuple> ¦ <ints>"},
	"any":  {"None ¦ n ¦ s ¦ l ¦ True ¦ b'x' ¦ len ¦ show", "<int> ¦ <int> ¦ <str> ¦ <str> ¦ <list> ¦ <dict> ¦ <tuple> ¦ <float> ¦ <bool>"},
	"call": {
		"two(1) ¦ rest(n, key=s)",
		"two(<any>, <any>) ¦ two(b=<any>, a=<any>) ¦ rest(<any>, <any>, <any>, key=<any>, z=<any>) ¦ rest(0, key=<any>, *<ints>) ¦ only(<any>, c=<any>) ¦ <callee>(<args>)",
	},
	"callee": {"two ¦ rest ¦ only ¦ nothing ¦ min ¦ len ¦ str ¦ int ¦ sorted ¦ l.append ¦ d.get ¦ d.pop ¦ d.update ¦ d.keys ¦ d.setdefault ¦ s.join ¦ s.split ¦ s.strip ¦ range ¦ n ¦ dict ¦ abs", ""},
	"args":   {" ¦ n", "<any> ¦ <any>, <any> ¦ <any>, <any>, <any> ¦ <any>, a=<any> ¦ c=<any> ¦ *<seq> ¦ **<dict> ¦ <any>, b=<any>, *<seq>, **<dict>"},
	"do": {
		"pass ¦ n += 1 ¦ s += 'x' ¦ show(v) ¦ v = k ¦ v = s",
		"n = <int> ¦ k <op>= <int> ¦ n <<= <small> ¦ s = <str> ¦ s += <str> ¦ s += <str> ¦ v = s\ns += 'p'\nv += 'q'\nshow((s, v)) ¦ l = <list> ¦ l += <ints> ¦ l.append(<int>) ¦ l[<index>] = <int> ¦ " +
			"l[show(<index>)] <op>= <int> ¦ d[<key>] = <int> ¦ d['a'] += <int> ¦ d |= <dict> ¦ n, s = <int>, <str> ¦ [n, (k, d[<key>])] = <int>, [<int>, <int>] ¦ n, k = <seq> ¦ v = <any> ¦ " +
			"show(d.pop(<key>, <int>)) ¦ show(d.pop(<key>)) ¦ show(d.popitem()) ¦ show(d.setdefault(<key>, <int>)) ¦ d.update(<dict>) ¦ d.update([(<key>, <int>)], c=<int>) ¦ d.clear() ¦ d = <dict> ¦ " +
			"show(<any>) ¦ show(<any>) ¦ show(<call>) ¦ n = len(str(<callee>(<args>))) ¦ l.pop() ¦ (lambda: <any>)(<args>) ¦ def wrong(n, k, s, l, d):<block>\nwrong() ¦ l.extend(<ints>) ¦ " +
			"if <bool>:<block> ¦ if <bool>:<block>\nelif <bool>:<block>\nelse:<block> ¦ for k in <ints>:<loop> ¦ for v in <dict>:<loop> ¦ for k, v in enumerate(<list>):<loop> ¦ " +
			"for v, k in <dict>.items():<loop> ¦ w = 0\nwhile w < 3 and <bool>:\n  w += 1<loop> ¦ def inner(k=<int>):\n  show((n, k, s))\n  return lambda: (k, l)\nshow(inner()()) ¦ if <bool>:\n  return <any>",
	},
	"block": {"\n<do>\n<do>", ""},
	"loop":  {"\n<do> ¦ \n<do>\n<do> ¦ \nif <bool>:\n  break\n<do> ¦ \nif <bool>:\n  continue\n<do>", ""},
}

const program = `G = 5
def show(x):
  print(x)
  return x
def two(a, b=[]):
  return a, b
def rest(a, b=2, *more, key, **others):
  return a, b, more, key, others
def only(a, *, b=1, c):
  return a, b, c
def nothing():
  return ()
def main(n, k, s, l, d):
  show(G)
  if n:
    v = 0<block><block>
  return n, k, s, l, d
r = main(3, -2, 'a b', [4, 0, 9], {'a': 1})
`

var hole = regexp.MustCompile(`<[a-z]+>`)

// expand fills in a template. Now and then a value is of the wrong kind, or goes missing.
func expand(random *rand.Rand, template string, depth int) string {
	return hole.ReplaceAllStringFunc(template, func(found string) string {
		kind := strings.Trim(found, "<>")
		if strings.Contains("int str list dict key ints seq", kind) && random.IntN(80) == 0 {
			kind = "any"
		}
		choices := grammar[kind].leaves
		if grammar[kind].branches != "" && depth > 0 && random.IntN(4) > 0 {
			choices = grammar[kind].branches
		}
		all := strings.Split(choices, " ¦ ")
		filled := expand(random, all[random.IntN(len(all))], depth-count(grammar[kind].branches != ""))
		if kind == "block" || kind == "loop" {
			filled = strings.ReplaceAll(filled, "\n", "\n  ")
		}
		return filled
	})
}

func generated(seed uint64) string {
	return expand(rand.New(rand.NewPCG(seed, 0)), program, 2+int(seed%3))
}

func TestGeneratedPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const programs = 4000
	m, ended, failed := NewMachine(), 0, 0
	for seed := uint64(0); seed < programs && !t.Failed(); seed++ {
		got, compared := both{}.compare(t, m, fmt.Sprintf("# seed %d\n%s", seed, generated(seed)))
		ended += count(compared && got.fault == "")
		failed += count(compared && strings.Contains(got.fault, "Traceback"))
	}
	if t.Logf("%d ran to their end, %d failed on the way", ended, failed); !t.Failed() && min(ended, failed) < programs/4 {
		t.Error("too few of one kind to say much")
	}
}

func TestALoopCountsThroughEveryRangeAsTheLibraryDoes(t *testing.T) {
	got, compared := both{}.compare(t, NewMachine(), `
ends = list(range(-4, 5))
near = [[i for i in range(a, b, step)] for a in ends for b in ends for step in ends if step]
far = [i for i in range(-2147483648, 2147483647, 2147483647)] + [i for i in range(2147483647, -2147483648, -2147483648)]
`)
	if !compared || got.fault != "" {
		t.Errorf("it did not run to its end: %s", got.fault)
	}
}

func FuzzGeneratedPrograms(f *testing.F) {
	f.Add(uint64(1 << 40))
	f.Fuzz(func(t *testing.T, seed uint64) { both{}.compare(t, NewMachine(), generated(seed)) })
}
