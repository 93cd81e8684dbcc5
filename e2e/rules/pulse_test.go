package rules_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
)

// The dead rat's reset is always due, and each draught's end comes before it.
func TestARoomThatNeverResetsDoesNotGrow(t *testing.T) {
	game := rig.New(transcripttest.World(t, fstest.MapFS{
		"world.yaml": {Data: []byte("name: A\nstart: a/a")},
		"areas/a.yaml": {Data: []byte(`
reset: never
rooms: {a: {title: A, npcs: [rat], items: [spring]}}
npcs: {rat: {name: a rat, health: 1}}
items: {spring: {name: a spring, fixed: true, drink: {spells: [light]}}}
`)},
	}), rig.OneServer())
	ann := game.Login("ann", client.Traits{})
	ann.Do("kill rat")
	game.Wait(time.Minute)
	sizeAfter := func(draughts int) int {
		for range draughts {
			if got := ann.Do("drink spring"); !strings.Contains(got, "You drink") {
				t.Fatal(got)
			}
			game.Wait(20 * time.Minute)
		}
		return len(game.Core.Keeper.Holdings().Rooms[0].Data)
	}
	if early, late := sizeAfter(6), sizeAfter(12); late > early+50 {
		t.Errorf("the room's record grew from %d to %d bytes", early, late)
	}
}
