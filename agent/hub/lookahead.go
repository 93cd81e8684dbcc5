package hub

import (
	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	// About how much of each of these a command reads.
	accountBytes  = 48
	answeredBytes = 192 // Of a session.
	hearerBytes   = 96  // Of a player and of its session.
	scratchBytes  = 32
	// mostAhead is how many players' memory fits in the cache with ease.
	mostAhead = 512
)

// lookAheadOfInput has the memory loaded that the sessions' next lines will need. Each pass
// follows pointers in what the one before it asked for.
func (h *Hub) lookAheadOfInput(sessions []*Session) {
	players := h.ahead[:0]
	for _, s := range sessions[:min(len(sessions), mostAhead)] {
		if p := s.Player; p != nil {
			players = append(players, p)
			prefetch.Behind(p.Account, accountBytes)
			p.prefetchScratch()
		}
	}
	for _, p := range players {
		h.Keeper.Prefetch(p.ID, p.room)
	}
	clear(players)
}

// lookAheadOfOutput does the same for those whom a batch answers, and those who overhear it.
func (h *Hub) lookAheadOfOutput(outputs []wire.Output) {
	answered, hearers := h.ahead[:0:mostAhead/2], h.ahead[mostAhead/2:mostAhead/2]
	for i := range outputs {
		o := &outputs[i]
		if p := h.Player(o.Player); o.Kind == wire.Done && p != nil && len(answered) < cap(answered) {
			answered = append(answered, p)
			prefetch.Value(p)
			h.Keeper.Prefetch(o.Player, 0)
		}
		for _, id := range o.To[:min(len(o.To), cap(hearers)-len(hearers))] {
			if p := h.Player(id); id != o.Player && p != nil {
				hearers = append(hearers, p)
				prefetch.Behind(p, hearerBytes)
			}
		}
	}
	for _, p := range answered {
		prefetch.Behind(p.session, answeredBytes)
	}
	for _, p := range hearers {
		prefetch.Behind(p.session, hearerBytes)
		p.prefetchScratch()
	}
	all := append(h.ahead[:len(answered)], hearers...)
	eachClient(all, func(c client.Client) { prefetch.Behind(c, client.HotBytes) })
	eachClient(all, func(c client.Client) {
		if c, can := c.(interface{ Prefetch() }); can {
			c.Prefetch()
		}
	})
	clear(all)
	clear(hearers)
}

func eachClient(players []*Player, visit func(client.Client)) {
	for _, p := range players {
		if p.session != nil {
			visit(p.session.Client)
		}
	}
}

func (p *Player) prefetchScratch() {
	for _, scratch := range p.scratch {
		prefetch.Behind(scratch, scratchBytes)
	}
}
