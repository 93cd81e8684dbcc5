package rules_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
	"github.com/kingsgate-mud/kingsgate/world"
)

func TestPlayGoesOnWhenDefinitionsAreRemoved(t *testing.T) {
	w := transcripttest.World(t, os.DirFS("testdata/world"))
	game := rig.New(w, rig.Faulty(1))
	ann := game.Login("ann", client.Traits{})
	expect := func(line, want string) {
		t.Helper()
		if got := ann.Do(line); !strings.Contains(got, want) {
			t.Fatalf("%q showed %q, want %q in it", line, got, want)
		}
		checkBooks(t, game, line)
	}
	for _, line := range strings.Split("get stone|up|talk abbot|down|east|get bag|get bright|wield bright|put stone in bag|west|south|east", "|") {
		ann.Do(line)
	}
	expect("kill wolf", "You attack a wolf!")

	keep, wild := *w.Area("keep"), *w.Area("wild")
	keep.Items, keep.Quests, wild.NPCs = nil, nil, nil
	game.Core.Define(keeper.Edit{Areas: []*world.Area{&keep, &wild}, Removed: []string{"moor"}})
	game.Wait(time.Minute)

	expect("get all from bag", "You get a faded stone from a faded bag.")
	expect("remove sword", "You stop using a faded sword.")
	expect("quest", "You are on no quest.")
	expect("east", "You can't go that way.")
	expect("west", "A fading figure is here. (2)")
	game.Wait(5 * time.Minute)
	ann.Seen()
	if got := ann.Do("look"); strings.Contains(got, "figure") {
		t.Errorf("a reset left NPCs that have no prototype:\n%s", got)
	}
	checkBooks(t, game, "the reset")
}

func TestTenThousandThingsAreSummedUp(t *testing.T) {
	w := transcripttest.World(t, os.DirFS("testdata/world"))
	w.Settings.Rules.Numbers.CarryLimit = 10_000
	w.Room("keep/hall").Items = []world.Placement{{Item: "keep/stone", Count: 10_000}}
	game := rig.New(w, rig.OneServer())
	ann := game.Login("ann", client.Traits{})
	for _, step := range [][2]string{{"get all", "You get a stone (10000)."}, {"drop all", "You drop a stone (10000)."}} {
		ann.Seen()
		if got := ann.Do(step[0]); got != step[1] {
			t.Errorf("%q showed %q, want %q", step[0], got, step[1])
		}
	}
}
