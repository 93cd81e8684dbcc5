package session

import (
	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	// About how much of each of these a command reads.
	accountBytes = 48
	sessionBytes = 192
	hearerBytes  = 64 // Of a player who only overhears.
	scratchBytes = 32
	// mostAhead is how many players' memory fits in the cache with ease.
	mostAhead = 512
)

// ahead is room for the lists that looking ahead makes.
type ahead struct {
	players  [mostAhead]*Player
	sessions [mostAhead]*Session
}

// lookAheadOfInput has the memory loaded that the sessions' next lines will need. Each pass
// follows pointers in what the one before it asked for.
func (all *Registry) lookAheadOfInput(sessions []*Session) {
	players := all.ahead.players[:0]
	for _, s := range sessions[:min(len(sessions), mostAhead)] {
		if p := s.Player; p != nil {
			players = append(players, p)
			prefetch.Behind(p.Account, accountBytes)
			p.prefetchScratch()
		}
	}
	for _, p := range players {
		all.env.Keeper.Prefetch(p.ID, p.room)
	}
	clear(players)
}

// LookAhead does the same for those whom a batch answers, and those who overhear it.
func (all *Registry) LookAhead(outputs []wire.Output) {
	players := all.ahead.players[:0]
	for i := 0; i < len(outputs) && len(players) < mostAhead; i++ {
		o := &outputs[i]
		if p := all.Player(o.Player); o.Kind == wire.Done && p != nil {
			players = append(players, p)
			prefetch.Value(p)
			all.env.Keeper.Prefetch(o.Player, 0)
		}
		for _, id := range o.To[:min(len(o.To), mostAhead-len(players))] {
			if p := all.Player(id); id != o.Player && p != nil {
				players = append(players, p)
				prefetch.Behind(p, hearerBytes)
			}
		}
	}
	sessions := all.ahead.sessions[:0]
	for _, p := range players {
		if p.session != nil {
			sessions = append(sessions, p.session)
			prefetch.Behind(p.session, sessionBytes)
			p.prefetchScratch()
		}
	}
	prefetchClients(sessions)
	clear(players)
	clear(sessions)
}

// lookAheadOfRelease does the same for sessions whose text has waited for a commit.
func lookAheadOfRelease(sessions []*Session) {
	sessions = sessions[:min(len(sessions), mostAhead)]
	for _, s := range sessions {
		prefetch.Behind(s, sessionBytes)
	}
	for _, s := range sessions {
		prefetch.Slice(s.output.held)
		prefetch.Behind(s.Player, hearerBytes)
	}
	prefetchClients(sessions)
	for _, s := range sessions {
		if held := s.output.held; len(held) > 0 {
			prefetch.Value(held[0].kept)
		}
	}
}

func prefetchClients(sessions []*Session) {
	for _, s := range sessions {
		prefetch.Behind(s.Client, client.HotBytes)
	}
	for _, s := range sessions {
		if c, can := s.Client.(interface{ Prefetch() }); can {
			c.Prefetch()
		}
	}
}

func (p *Player) prefetchScratch() {
	for _, scratch := range p.scratch {
		prefetch.Behind(scratch, scratchBytes)
	}
}
