package cluster

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func TestEachCommandAppliesOnceThroughAKill(t *testing.T) {
	t.Parallel()
	g, west, _ := twoServers(t)
	ann := g.Login("ann")
	const rounds = 150
	var lines []string
	for i := range rounds {
		lines = append(lines, "get stone", "east", fmt.Sprint("say round ", i), "west", "drop stone")
	}
	ann.Send(append(lines, "say done")...)
	shown := ann.Until("You say: round 3\n")
	west.Kill()
	shown += ann.Until("You say: done")
	for _, want := range []string{"You get a stone.", "Forest Edge", "You say: round", "Market Square", "You drop a stone."} {
		if count := strings.Count(shown, want); count != rounds {
			t.Errorf("%q came %d times, want %d", want, count, rounds)
		}
	}
}

func TestAFrozenServerReturnsAsASpare(t *testing.T) {
	t.Parallel()
	g := live.Agent(t, "--world", smalltown(t))
	first := g.Server("first")
	ann := g.Login("ann")
	g.Server("second")
	first.Signal(syscall.SIGSTOP)
	ann.Do("get stone", "You get a stone.")
	ann.Do("east", "Forest Edge")
	first.Signal(syscall.SIGCONT) // It still has the command to get the stone.
	live.Eventually(t, "the server to join again", func() bool {
		return slices.ContainsFunc(g.Status().Servers, func(s live.ServerStatus) bool { return s.Name == "first" && s.Rooms == 0 })
	})
	if carried := ann.Do("inventory", "a stone"); strings.Contains(carried, "(2)") {
		t.Errorf("the stone was doubled:\n%s", carried)
	}
}

func TestTheWorldPausesWithoutServers(t *testing.T) {
	t.Parallel()
	g := live.Agent(t, "--world", smalltown(t))
	only := g.Server("only")
	ann := g.Login("ann")
	only.Kill()
	ann.Send("get stone", "east")
	ann.Until("The world is paused")
	ann.Do("chat still here", "[chat] Ann: still here")
	g.Server("next")
	if shown := ann.Until("Forest Edge"); !strings.Contains(shown, "You get a stone.") || strings.Contains(shown, "paused") {
		t.Errorf("on resuming:\n%s", shown)
	}
}

func TestServersFindAnAgentThatWasKilled(t *testing.T) {
	t.Parallel()
	world := smalltown(t)
	g := live.Agent(t, "--world", world)
	g.Server("only")
	g.Login("ann").Do("get stone", "You get a stone.")
	g.Kill()
	g.Wait()
	g = live.Agent(t, "--world", world, "--data", g.Data, "--cluster", g.Cluster)
	g.Login("ann").Do("drop stone", "You drop a stone.")
}

func TestTwoServersCannotShareAName(t *testing.T) {
	t.Parallel()
	g, _, _ := twoServers(t)
	twin := live.Start(t, live.Command("server", "--name", "west", "--join", g.Cluster, "--key-file", g.Data+"/cluster.key"))
	twin.Await("called west already")
}
