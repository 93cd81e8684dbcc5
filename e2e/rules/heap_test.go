package rules_test

import (
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
)

// Work that grows with the square of a heap would hold up everyone on its server.
func TestLookingThroughAHeapCostsLittleForEachItem(t *testing.T) {
	const items, bytesEach = 10_000, 10_000
	heap := strings.Repeat("{item: note, count: 1000}, ", items/1000)
	ann := rig.New(transcripttest.World(t, fstest.MapFS{
		"world.yaml":   {Data: []byte("name: A\nstart: a/a")},
		"areas/a.yaml": {Data: []byte("rooms: {a: {title: A, items: [" + heap + "]}}\nitems: {note: {name: a note, details: {ink: Blue.}}}")},
	}), rig.OneServer()).Login("ann", client.Traits{})
	ann.Seen()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := ann.Do("look ink")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; got != "Blue." || used > items*bytesEach {
		t.Errorf("got %q for %d bytes", got, used)
	}
}

func TestAHeapDoesNotOverflowAClientThatListsItems(t *testing.T) {
	heap := strings.Repeat("{item: penny, count: 1000}, ", 30)
	ann := rig.New(transcripttest.World(t, fstest.MapFS{
		"world.yaml":   {Data: []byte("name: A\nstart: a/a")},
		"areas/a.yaml": {Data: []byte("rooms: {a: {title: A, items: [" + heap + "]}}\nitems: {penny: {name: a penny, coins: 1}}")},
	}), rig.OneServer()).Login("ann", client.Traits{WantsData: true})
	got := ann.Do("get all")
	if ann.Closed || !strings.Contains(got, "You get 30000 coins.") || strings.Count(got, "Char.Items.Remove") != 1000 {
		t.Errorf("closed: %v, after %d bytes that end in %q", ann.Closed, len(got), got[max(0, len(got)-200):])
	}
}
