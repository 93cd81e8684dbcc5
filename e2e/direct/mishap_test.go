package direct

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

var kills = flag.Int("kills", 3, "how many times to kill the server that carries a player")

// lap crosses the border twice. No command in it can be lost or repeated unnoticed, since the stone would be missed.
func lap(n int) []string {
	return []string{
		fmt.Sprintf("say lap %d", n), "get stone", "east", "drop stone",
		fmt.Sprintf("tell bob lap %d", n), "get stone", "west", "drop stone",
	}
}

// runner has Ann run laps, always with some typed ahead, while Bob listens from the hut.
type runner struct {
	*game
	ann, bob   *player
	laps       atomic.Int64
	stop, done chan struct{}
}

func run(g *game) *runner {
	r := &runner{game: g, stop: make(chan struct{}), done: make(chan struct{})}
	r.bob = g.play("Bob")
	r.bob.Type("north")
	r.bob.sees("Hut")
	r.ann = g.play("Ann")
	r.ann.isCarriedBy(g.servers["west"])
	r.bob.isCarriedBy(g.servers["west"])
	go func() {
		defer close(r.done)
		for tick := time.Tick(5 * time.Millisecond); ; {
			select {
			case <-r.stop:
				return
			case <-g.t.Context().Done():
				return
			case <-tick:
			}
			// Lines go one at a time, so that some are on the wire whenever anything happens.
			n := int(r.laps.Load())
			if shown, _ := r.ann.text(); n == 0 || strings.LastIndex(shown, fmt.Sprintf("You say: lap %d\n", n)) >= 0 {
				for _, line := range lap(n + 1) {
					r.ann.Type(line)
					<-tick
				}
				r.laps.Add(1)
			}
		}
	}()
	r.goesOn()
	return r
}

func (r *runner) goesOn() {
	r.t.Helper()
	r.ann.sees(fmt.Sprintf("You say: lap %d\n", r.laps.Load()+2))
}

// carrier waits for Ann to have a direct link, and returns the name of its server.
func (r *runner) carrier() (name string) {
	live.Eventually(r.t, "a direct link", func() bool {
		for name = range r.servers {
			if r.servers[name].url == r.ann.Path() {
				return true
			}
		}
		return false
	})
	return name
}

var pauses = regexp.MustCompile(`The world (is paused|moves again).*\n`)

// finish checks that every lap read as the first did, and that Bob was told of each once.
func (r *runner) finish() {
	r.t.Helper()
	close(r.stop)
	<-r.done
	r.ann.Type("tell bob done")
	ann := pauses.ReplaceAllString(r.ann.sees("You tell Bob: done"), "")
	bob := pauses.ReplaceAllString(r.bob.sees("Ann tells you: done"), "")
	between := func(shown, from, to string) string { return shown[strings.Index(shown, from):strings.Index(shown, to)] }
	first := between(ann, "You say: lap 1\n", "You say: lap 2\n")
	if strings.Count(first, "You get a stone.")+strings.Count(first, "You drop a stone.") != 4 {
		r.t.Fatalf("the first lap went wrong:\n%s", first)
	}
	var wantAnn, wantBob strings.Builder
	for n := range int(r.laps.Load()) {
		wantAnn.WriteString(strings.ReplaceAll(first, "lap 1", "lap "+strconv.Itoa(n+1)))
		fmt.Fprintf(&wantBob, "Ann tells you: lap %d\n", n+1)
	}
	if diff := cmp.Diff(wantAnn.String(), between(ann, "You say: lap 1\n", "You tell Bob: done")) +
		cmp.Diff(wantBob.String(), between(bob, "Ann tells you: lap 1\n", "Ann tells you: done")); diff != "" {
		r.t.Errorf("(-want +got):\n%s", diff)
	}
	r.t.Logf("%d laps", r.laps.Load())
}

func twoServers(t *testing.T) *game {
	g := start(t)
	g.serve("west")
	g.serve("east")
	return g
}

func TestTheCarrierIsKilled(t *testing.T) {
	r := run(twoServers(t))
	for range *kills {
		name := r.carrier()
		r.goesOn()
		r.servers[name].Kill()
		r.goesOn()
		r.serve(name)
	}
	r.finish()
}

func TestTheCarrierFreezesAndLaterDrains(t *testing.T) {
	r := run(twoServers(t))
	frozen := r.servers[r.carrier()]
	frozen.Signal(syscall.SIGSTOP)
	r.goesOn()
	frozen.Signal(syscall.SIGCONT) // What it still holds for the clients must change nothing.
	live.Eventually(t, "it to join again", func() bool { return len(r.Status().Servers) == 2 })
	r.servers[r.carrier()].Stop()
	r.goesOn()
	r.carrier()
	r.finish()
}

func TestTheLinkFollowsAMigration(t *testing.T) {
	r := run(twoServers(t))
	r.move("west", "east")
	r.ann.isCarriedBy(r.servers["east"])
	r.bob.isCarriedBy(r.servers["east"])
	r.goesOn()
	r.finish()
}

func TestTheAgentRestarts(t *testing.T) {
	r := run(twoServers(t))
	for range 3 {
		r.Console("restart")
		r.goesOn()
		r.carrier()
	}
	r.finish()
}

func TestWhatALinkHasShownSurvivesTheAgent(t *testing.T) {
	g := start(t)
	west := g.serve("west")
	ann := g.play("Ann")
	ann.isCarriedBy(west)
	ann.Type("get stone")
	ann.sees("You get a stone.")
	g.Kill()
	g.Wait()
	back := live.Up(t, "--world", "testdata/world", "--data", g.Data).Login("Ann")
	if shown := back.Do("drop stone", "You d"); !strings.Contains(shown, "You drop a stone.") {
		t.Errorf("the stone is gone:\n%s", shown)
	}
}
