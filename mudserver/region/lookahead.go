package region

import (
	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// Sight is which room a command will probably show. A wrong guess only costs time.
type Sight uint8

const (
	// NoRoom is for a command that may well concern items.
	NoRoom Sight = iota
	// ThisRoom is the one that the actor is in.
	ThisRoom
	// NextRoom lies beyond the exit that has the name of the command's verb.
	NextRoom
)

const (
	// lookAheadEvery is how many inputs have their memory loaded together.
	lookAheadEvery = 32
	// few is how many of a room's players and items are worth loading.
	few = 4
	// About how much a step reads of anyone else in the room, and of what scripts know a thing as.
	bystanderBytes, objectBytes = 320, 56
)

// upcoming is a command that has yet to run.
type upcoming struct {
	verb  string
	sight Sight
	actor *Player
}

// lookAhead has the memory loaded that the next commands will need. Each pass follows
// pointers in what the one before it asked for, which has had a whole pass to arrive.
func (r *Region) lookAhead(next []input) {
	all := make([]upcoming, 0, lookAheadEvery)
	for i := range min(len(next), lookAheadEvery) {
		if c := next[i].command; c != nil {
			if p := r.players.get(c.Ticket.Player); p != nil {
				all = append(all, upcoming{verb: c.Verb, sight: r.rules.Foresee(c), actor: p})
				prefetch.Value(p)
			}
		}
	}
	for i := range all {
		p := all[i].actor // Between inputs, everyone in the index is in a room.
		prefetch.Value(p.room)
		prefetch.Behind(p.Vitals.Object, objectBytes)
		prefetch.Slice(p.Vitals.Memo.Totals)
		if all[i].sight != ThisRoom {
			prefetch.Slice(p.Carried)
		}
	}
	var ids [lookAheadEvery]world.RoomID
	for i := range all {
		ids[i] = all[i].actor.saved.Room
	}
	r.prefetchDefinitions(ids[:len(all)])
	for i := range all {
		u := &all[i]
		room := u.actor.room
		room.prefetchLists()
		if u.sight != NoRoom && room.Def != nil {
			prefetch.Slice(room.Def.Exits)
		}
		switch u.sight {
		case ThisRoom:
			room.prefetchWords()
		case NextRoom: // The next room must know of their timers.
			prefetchItems(u.actor.Carried)
		case NoRoom:
		}
	}
	beyond := make([]world.RoomID, 0, lookAheadEvery)
	for i := range all {
		u := &all[i]
		room := u.actor.room
		room.prefetchThings()
		if u.sight == NextRoom && room.Def != nil {
			if exit := room.Def.Exit(u.verb); exit != nil && int(exit.ToNum) < len(r.slots) {
				beyond = append(beyond, exit.ToNum)
				prefetch.At(r.slots, int(exit.ToNum))
			}
		}
	}
	r.lookBeyond(beyond)
	for i := range all {
		floor := all[i].actor.room.Floor
		for _, item := range floor[:min(len(floor), few)] {
			prefetch.Behind(item.Object, objectBytes)
		}
	}
}

// lookBeyond goes on to the rooms that walks lead to.
func (r *Region) lookBeyond(ids []world.RoomID) {
	r.prefetchDefinitions(ids)
	rooms := make([]*Room, 0, lookAheadEvery)
	for _, id := range ids {
		if room := r.slots[id].room; room != nil {
			rooms = append(rooms, room)
			prefetch.Value(room)
		}
	}
	for _, room := range rooms {
		room.prefetchLists()
		room.prefetchWords()
	}
	for _, room := range rooms {
		room.prefetchThings()
	}
}

// prefetchDefinitions finds them all first, in a loop so short that its waits for memory overlap.
func (r *Region) prefetchDefinitions(ids []world.RoomID) {
	var defs [lookAheadEvery]*world.Room
	for i, id := range ids {
		defs[i] = r.world.RoomByNum(id)
	}
	for _, def := range defs[:len(ids)] {
		prefetch.Value(def)
	}
}

func (room *Room) prefetchLists() {
	prefetch.Slice(room.Floor)
	for _, p := range room.Players[:min(len(room.Players), few)] {
		prefetch.Behind(p, bystanderBytes)
	}
}

func (room *Room) prefetchWords() {
	if room.Def != nil {
		prefetch.String(room.Def.Title)
		prefetch.String(room.Def.Description)
	}
}

func (room *Room) prefetchThings() {
	prefetchItems(room.Floor)
	for _, p := range room.Players[:min(len(room.Players), few)] {
		prefetch.String(p.Name)
		prefetch.Behind(p.Vitals.Object, objectBytes)
	}
}

func prefetchItems(items state.Items) {
	for _, item := range items[:min(len(items), few)] {
		prefetch.Value(item)
	}
}
