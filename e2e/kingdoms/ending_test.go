package kingdoms_test

import (
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/world"
)

func TestAKingdomsWordsEndWithIt(t *testing.T) {
	g := newGame(t, rig.OneServer())
	bob := g.enlist("bob", "knight")
	for _, line := range []string{"avalon", "kingdom develop", "build board", "ktell The password is swordfish."} {
		g.ann.Do(line)
	}
	g.expect(g.ann, "board post The gold is under the bed.", "Your note is posted.")
	for _, line := range []string{"avalon", "board post", "Too late"} {
		bob.Do(line)
	}
	g.expect(g.ann, "kingdom disband avalon", "is no more")
	g.expect(bob, ".", "That board is no more.")

	for _, line := range []string{"kingdom found Avalon", "avalon", "kingdom develop", "build board"} {
		g.ann.Do(line)
	}
	g.expect(g.ann, "board", "The board is empty.")
	g.expect(g.ann, "ktell", "Nothing has been said")

	// Only a room that names the old board can show whether its notes are still stored.
	attic := world.Room{ID: "attic", Title: "Attic", Board: world.LandPrefix + "1"}
	settings := g.world.Settings
	settings.Start = []world.Ref{"museum/attic"}
	g.Core.Define(keeper.Edit{Settings: &settings, Areas: []*world.Area{{ID: "museum", Rooms: []world.Room{attic}}}})
	g.expect(g.login("cid"), "board", "The board is empty.")
}

func TestWhatLiesOnRemovedLandComesToTheStartRoom(t *testing.T) {
	for name, end := range map[string]func(*game){
		"disband":  func(g *game) { g.ann.Do("kingdom disband avalon") },
		"dissolve": func(g *game) { g.admin("kingdom dissolve avalon") },
		"undo":     func(g *game) { g.admin("kingdom undo avalon 2") },
		"power failure": func(g *game) {
			g.ann.Session.Line("kingdom disband avalon")
			for g.Core.World.Area(world.LandPrefix+"1") != nil {
				g.Fault()
				g.Step()
			}
			g.PowerFailure()
			g.ann = g.login("ann")
			g.ann.Do("kingdom disband avalon") // In case the first was lost.
		},
	} {
		for seed := range uint64(10) {
			g := newGame(t, rig.Faulty(seed))
			for _, line := range []string{
				"east", "get all", "west", "avalon", "dig north", "north", "drop all", "dig north", "north", "drop 7 coins", "recall",
			} {
				g.ann.Do(line)
			}
			end(g)
			g.Settle()
			g.PowerFailure() // Nothing may be brought a second time.
			got := g.login("ann").Do("look")
			if !strings.Contains(got, "A ruby is here. (2)") || !strings.Contains(got, "you see 7 coins.") {
				t.Fatalf("%s, seed %d:\n%s", name, seed, got)
			}
		}
	}
}
