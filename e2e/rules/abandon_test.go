package rules_test

import (
	"testing"
	"testing/fstest"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
)

func TestAbandoningAQuestMakesNothingToSell(t *testing.T) {
	ann := rig.New(transcripttest.World(t, fstest.MapFS{
		"world.yaml": {Data: []byte("name: A\nstart: a/a")},
		"areas/a.yaml": {Data: []byte(`
rooms: {a: {title: A, npcs: [clerk]}, b: {title: B}}
npcs: {clerk: {name: the clerk}}
items: {gem: {name: a gem, value: 50}, letter: a letter}
quests:
  post:
    name: Post
    giver: clerk
    steps: [{goal: Come., reach: a, gives: [gem, letter]}, {goal: Go., reach: b}]
`)},
	}), rig.OneServer()).Login("ann", client.Traits{})
	for _, line := range []string{"talk clerk", "quest abandon post", "talk clerk", "drop all", "quest abandon post", "talk clerk"} {
		ann.Do(line)
	}
	if got := ann.Do("inventory"); got != "You are carrying:\n  a letter" {
		t.Errorf("after losing both: %q", got)
	}
	if got := ann.Do("get all"); got != "You get a gem.\nYou get a letter." {
		t.Errorf("from two attempts: %q", got)
	}
}
