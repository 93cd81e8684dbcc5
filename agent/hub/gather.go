package hub

import "time"

// Waking a server costs as much as several commands, and with many servers most frames
// would hold a command or a hand-over or two. So once the hub is behind with its input,
// orders gather until the end of a round of reads, which is then never far off.
const (
	// largeRound is how many clients in one round show that the hub is behind.
	largeRound = 32
	// fullFrame is how many orders are worth sending at any time.
	fullFrame = 100
	// gatherWait is the longest that orders wait for a round which does not come.
	gatherWait = 10 * time.Millisecond
)

// gathering is the state of that wait.
type gathering struct {
	read    int       // Clients so far in this round.
	ended   bool      // The round has ended since the last flush.
	until   time.Time // Orders gather before this.
	waiting bool      // The last flush left some behind.
}

// NoteReads says that so many clients have been read since the last flush, as part of a round
// that ends with them unless there are more. Without it, no order ever waits.
func (h *Hub) NoteReads(clients int, more bool) {
	g := &h.gathering
	g.read, g.ended = g.read+clients, !more
	if g.read < largeRound {
		g.until = time.Time{}
	} else if g.ended || !g.waiting { // Orders that stay behind keep their deadline.
		g.until = h.Clock.Now.Add(gatherWait)
	}
	if g.ended {
		g.read = 0
	}
}

// Gathering returns how much longer orders may wait for the end of a round. It is above zero
// only while the hub is behind.
func (h *Hub) Gathering() time.Duration { return h.gathering.until.Sub(h.Clock.Now) }

func (h *Hub) flushOrders() {
	g, fewest := &h.gathering, 1
	if !g.ended && h.Gathering() > 0 {
		fewest = fullFrame
	}
	g.ended, g.waiting = false, h.Keeper.Flush(fewest)
}
