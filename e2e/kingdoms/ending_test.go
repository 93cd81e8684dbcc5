package kingdoms_test

import (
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
