package hub

import (
	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// About how much of a client, and of a scratch, each command reads.
const (
	clientBytes  = 256
	scratchBytes = 64
)

// lookAheadOfInput has the memory of the next sessions loaded while the first runs. Each
// stage follows pointers in what the stage before it asked for.
func (h *Hub) lookAheadOfInput(next []*Session) {
	const far, near = 6, 3
	if far < len(next) {
		prefetch.Value(next[far].Player)
	}
	if near < len(next) && next[near].Player != nil {
		p := next[near].Player
		prefetch.Value(p.Account)
		for _, scratch := range p.scratch {
			prefetch.Behind(scratch, scratchBytes)
		}
		h.Keeper.Prefetch(p.ID)
	}
}

// lookAheadOfOutput does the same for those to whom the next outputs go.
func (h *Hub) lookAheadOfOutput(next []wire.Output) {
	const far, middle, near = 18, 12, 6
	player := func(i int) *Player {
		if i >= len(next) || len(next[i].To) == 0 {
			return nil
		}
		return h.Player(next[i].To[0])
	}
	prefetch.Value(player(far))
	if p := player(middle); p != nil {
		prefetch.Value(p.session)
		prefetch.Value(p.Account)
	}
	if p := player(near); p != nil && p.session != nil {
		prefetch.Behind(p.session.Client, clientBytes)
	}
}
