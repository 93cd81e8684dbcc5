package hub

import (
	"iter"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// orderCounter is a server's link that keeps how many orders came in each frame.
type orderCounter struct{ frames []int }

func (*orderCounter) Stream(iter.Seq[[]byte]) {}
func (*orderCounter) Close()                  {}

func (c *orderCounter) Send(frame []byte) {
	var orders wire.Orders
	if err := wire.Decode(frame, &orders); err != nil {
		panic(err)
	}
	c.frames = append(c.frames, len(orders.Inputs))
}

func TestOrdersGatherOnlyWhileTheHubIsBehind(t *testing.T) {
	k, link := keeper.New(1), &orderCounter{}
	k.Loaded()
	h := New(k, time.Now(), Options{})
	k.Grant(k.Join(wire.Hello{Name: "s"}, link), []world.RoomID{1})
	h.Flush()
	reads := func(clients int, more bool) func() { return func() { h.NoteReads(clients, more) } }
	nothing := func() {}
	for _, step := range []struct {
		name         string
		event        func()
		orders, sent int
	}{
		{"a small round", reads(largeRound-1, false), 2, 2},
		{"a hand-over after it", nothing, 1, 1},
		{"the first part of a large round", reads(largeRound, true), 3, 0},
		{"its last part", reads(1, false), 1, 4},
		{"a hand-over after it", nothing, 1, 0},
		{"enough to fill a frame", nothing, fullFrame - 1, fullFrame},
		{"another hand-over", nothing, 1, 0},
		{"a small round at last", reads(1, false), 0, 1},
		{"a hand-over after that", nothing, 1, 1},
		{"a large round", reads(largeRound, false), 0, 0},
		{"a hand-over after that one", nothing, 1, 0},
		{"a part of a round, later", func() { h.Advance(h.Clock.Now.Add(gatherWait / 2)); h.NoteReads(largeRound, true) }, 0, 0},
		{"the hub's next turn", func() {
			due, _ := h.NextDue()
			if due.Sub(h.Clock.Now) != gatherWait/2 {
				t.Errorf("the hub asks for a turn in %v", due.Sub(h.Clock.Now))
			}
			h.Advance(due)
		}, 0, 1},
		{"a large round that breaks off", reads(largeRound, true), 1, 0},
		{"a restart", h.FlushAll, 0, 1},
	} {
		link.frames = nil
		step.event()
		for range step.orders {
			k.Post(wire.Message{Room: 1, Topic: "knock"})
		}
		h.Flush()
		if got := link.frames; len(got) != min(step.sent, 1) || len(got) == 1 && got[0] != step.sent {
			t.Fatalf("%s: got frames of %v orders, want %d", step.name, got, step.sent)
		}
	}
}

func TestOnlyAHubThatIsBehindAsksACommitToWait(t *testing.T) {
	k := keeper.New(1)
	k.Loaded()
	h := New(k, time.Now(), Options{})
	if h.NoteReads(largeRound-1, false); h.Gathering() > 0 {
		t.Errorf("after a small round it asks for %v", h.Gathering())
	}
	if h.NoteReads(largeRound, false); h.Gathering() != gatherWait {
		t.Errorf("after a large round it asks for %v", h.Gathering())
	}
	if h.Advance(h.Clock.Now.Add(gatherWait)); h.Gathering() > 0 {
		t.Errorf("when no round has followed it still asks for %v", h.Gathering())
	}
}
