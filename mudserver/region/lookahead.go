package region

import "github.com/kingsgate-mud/kingsgate/lib/prefetch"

// lookAhead has the memory of the next commands loaded while the first runs. Each stage
// follows pointers in what the stage before it asked for, one command earlier.
func (r *Region) lookAhead(next []input) {
	player := func(i int) *Player {
		if i >= len(next) || next[i].command == nil {
			return nil
		}
		return r.players[next[i].command.Ticket.Player]
	}
	prefetch.Value(player(4))
	if p := player(3); p != nil {
		prefetch.Value(p.room)
		prefetch.Slice(p.Carried)
	}
	if p := player(2); p != nil {
		prefetch.Value(p.room.Def)
		prefetch.Slice(p.room.Players)
		prefetch.Slice(p.room.Floor)
	}
	if p := player(1); p != nil && p.room.Def != nil {
		p.room.prefetchView()
	}
}

// prefetchView asks for what a look at the room reads.
func (room *Room) prefetchView() {
	const few = 4
	prefetch.Slice(room.Def.Exits)
	prefetch.String(room.Def.Title)
	prefetch.String(room.Def.Description)
	for _, item := range room.Floor[:min(len(room.Floor), few)] {
		prefetch.Value(item)
	}
	for _, p := range room.Players[:min(len(room.Players), few)] {
		prefetch.Value(p)
	}
}
