package balance

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func layout(g *live.Game) map[string][]string {
	regions := map[string][]string{}
	for _, s := range g.Status().Servers {
		regions[s.Name] = s.Regions
	}
	return regions
}

func TestTheLayoutIsSpreadAndSurvivesARestart(t *testing.T) {
	t.Parallel()
	dir := writeWorld(t, 4, true, "west", "middle", "east")
	g := live.Up(t, "--servers", "3", "--world", dir)
	for name, regions := range layout(g) {
		if len(regions) != 1 {
			t.Fatalf("%s starts with %v", name, regions)
		}
	}
	ann := g.Login("Ann")
	ann.Do("get stone", "You get")
	for _, area := range []string{"west", "middle", "east"} {
		g.Console("move", area, "server-1")
	}
	g.Console("split", "server-1")
	contains(t, g.Console("split", "server-1")+g.Console("status"), " of 16 rooms)")
	contains(t, ann.Do("inventory", "carrying"), "stone")
	before := layout(g)
	g.Stop()
	if after := layout(live.Up(t, "--servers", "3", "--world", dir, "--data", g.Data)); !reflect.DeepEqual(before, after) {
		t.Errorf("before %v, after %v", before, after)
	}
}

func TestANewWorldInAnOldDataFolderIsSpread(t *testing.T) {
	t.Parallel()
	g := live.Up(t, "--world", writeWorld(t, 2, true, "old", "older"))
	g.Stop()
	g = live.Up(t, "--servers", "3", "--data", g.Data, "--world", writeWorld(t, 4, true, "west", "middle", "east"))
	for name, regions := range layout(g) {
		if len(regions) != 1 {
			t.Errorf("%s starts with %v", name, regions)
		}
	}
}

func TestServersComeAndGoUnderAPlayer(t *testing.T) {
	t.Parallel()
	g := live.Agent(t, "--world", writeWorld(t, 4, true, "west", "middle", "east"))
	first := g.Server("first")
	ann := g.Login("Ann")
	ann.Do("get stone", "You get")
	spare := g.Server("spare")
	g.Server("picky", "--area", "east")
	want := map[string][]string{"first": {"middle", "west"}, "spare": {}, "picky": {"east"}}
	live.Eventually(t, "picky to get its area", func() bool { return reflect.DeepEqual(layout(g), want) })

	if code := first.Stop(); code != 0 {
		t.Fatalf("a drained server exits with %d", code)
	}
	contains(t, g.Console("history"), "drain  first  spare", "first was told to stop")
	if err := syscall.Kill(spare.Pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	contains(t, ann.Do("inventory", "carrying"), "stone")
	if _, server := g.Where("ann"); server != "picky" {
		t.Errorf("Ann is on %s", server)
	}
	if output, code := g.TryConsole("drain", "picky"); code != 1 || !strings.Contains(output, "no other server") {
		t.Errorf("draining the last server: %d, %s", code, output)
	}
}

func TestCapacitiesInTheWrongOrderAreRefused(t *testing.T) {
	t.Parallel()
	output, code := live.Run(t, "agent", "--data", t.TempDir(), "--split-capacity", "20", "--merge-capacity", "40")
	if code != 1 || !strings.Contains(output, "wrong order") {
		t.Errorf("exit %d: %s", code, output)
	}
}

func TestTheConsole(t *testing.T) {
	t.Parallel()
	deep := filepath.Join(t.TempDir(), strings.Repeat("deep", 30))
	output, _ := live.Run(t, "console", "--data", deep, "status")
	contains(t, output, "no agent is running")
	g := live.Up(t, "--data", deep, "--world", writeWorld(t, 2, true, "west", "east"))
	g.Login("Ann")
	if info, err := os.Stat(filepath.Join(deep, "console.sock")); err != nil || info.Mode() != fs.ModeSocket|0o600 {
		t.Fatalf("the socket: %v, %v", info, err)
	}
	for _, line := range []string{"help", "help move", "top", "map", "map west", "history", "who", "rebalance --dry-run", "broadcast hi"} {
		var answer map[string]any
		if g.ConsoleJSON(&answer, strings.Fields(line)...); len(answer) == 0 {
			t.Errorf("%s has no JSON", line)
		}
	}
	contains(t, g.Console("where", "ann", "--json"), `{"room":"west/r`)

	script := live.Command("console", "--data", deep)
	script.Stdin = strings.NewReader("\ufeffWhere Ann\r\n\r\n# a comment\r\n  move west nowhere\r\nkick ann\r\n")
	printed, err := script.CombinedOutput()
	if contains(t, string(printed), "Ann is in west/", "line 4: there is no server"); err == nil || g.Status().Players != 1 {
		t.Error("a script goes on after a failure")
	}

	first := openTerminal(t, deep)
	first.press("whe\tA\t\r", "Ann is in west/")
	first.await("kingsgate> ")
	first.press("top\r", "FULLEST ROOMS")
	g.Login("Bob")
	first.await("2 players online")
	first.press("q", "kingsgate> ")
	second := openTerminal(t, deep)
	second.press("\x1b[A\x1b[A\r", "Ann is in west/")
}

// A terminal is an interactive console on a pseudo-terminal.
type terminal struct {
	t      *testing.T
	keys   *os.File
	lock   sync.Mutex
	unread string
}

func openTerminal(t *testing.T, data string) *terminal {
	command := live.Command("console", "--data", data)
	command.Env = append(command.Env, "TERM=xterm")
	keys, err := pty.StartWithSize(command, &pty.Winsize{Rows: 40, Cols: 120})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = command.Process.Kill(), command.Wait(), keys.Close() })
	term := &terminal{t: t, keys: keys}
	go func() { _, _ = io.Copy(term, keys) }()
	term.await("kingsgate> ")
	return term
}

func (term *terminal) Write(shown []byte) (int, error) {
	term.lock.Lock()
	defer term.lock.Unlock()
	term.unread += string(shown)
	return len(shown), nil
}

func (term *terminal) press(keys, want string) {
	term.t.Helper()
	if _, err := term.keys.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
	term.await(want)
}

func (term *terminal) await(want string) {
	term.t.Helper()
	live.Eventually(term.t, "the console to show "+want, func() bool {
		term.lock.Lock()
		defer term.lock.Unlock()
		_, after, found := strings.Cut(term.unread, want)
		if found {
			term.unread = after
		}
		return found
	})
}
