package mesh

import (
	"iter"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

// Sight is how many exits away a player can be seen on the map.
const Sight = 3

// Rooms is the [Space] of a MUD: a room, by its number, sees those within [Sight] exits,
// taken two-way.
type Rooms struct {
	rooms []struct{ neighbours, view []Place }
}

// Reset makes r stand for a world as it is now.
func (r *Rooms) Reset(w *world.World) {
	r.rooms = nil
	for _, area := range w.Areas() {
		for i := range area.Rooms {
			for _, far := range plainExits(w, &area.Rooms[i]) {
				r.join(Place(area.Rooms[i].Num), Place(far.Num))
			}
		}
	}
}

// plainExits yields the exits that a map may show, each with the room beyond: not the
// hidden ones, nor those between a draft and the open world.
func plainExits(w *world.World, room *world.Room) iter.Seq2[string, *world.Room] {
	return func(yield func(string, *world.Room) bool) {
		for _, exit := range room.Exits {
			far := w.Room(exit.To)
			if exit.Hidden || far == nil || far.Area != room.Area && w.Area(far.Area).Draft != w.Area(room.Area).Draft {
				continue
			}
			if !yield(exit.Direction, far) {
				return
			}
		}
	}
}

// ExitNumbers returns where a room's plain exits lead, by their short names as in GMCP.
func ExitNumbers(w *world.World, room *world.Room) map[string]world.RoomID {
	exits := map[string]world.RoomID{}
	for name, far := range plainExits(w, room) {
		if direction := world.FindDirection(name); direction != nil {
			name = direction.Short
		}
		exits[name] = far.Num
	}
	return exits
}

// Neighbours lists the rooms one exit away.
func (r *Rooms) Neighbours(p Place) []Place {
	r.grow(p)
	return r.rooms[p].neighbours
}

// View implements [Space].
func (r *Rooms) View(p Place) []Place {
	r.grow(p)
	if r.rooms[p].view == nil {
		r.rooms[p].view = r.explore(p)
	}
	return r.rooms[p].view
}

func (r *Rooms) join(a, b Place) {
	r.grow(max(a, b))
	if a != b && !slices.Contains(r.rooms[a].neighbours, b) {
		r.rooms[a].neighbours = append(r.rooms[a].neighbours, b)
		r.rooms[b].neighbours = append(r.rooms[b].neighbours, a)
	}
}

func (r *Rooms) explore(start Place) []Place {
	view, seen := []Place{start}, map[Place]bool{start: true}
	for step, done := 0, 0; step < Sight; step++ {
		frontier := view[done:]
		done = len(view)
		for _, room := range frontier {
			for _, next := range r.rooms[room].neighbours {
				if !seen[next] {
					seen[next] = true
					view = append(view, next)
				}
			}
		}
	}
	return view
}

func (r *Rooms) grow(p Place) {
	if missing := int(p) + 1 - len(r.rooms); missing > 0 {
		r.rooms = slices.Grow(r.rooms, missing)[:int(p)+1]
	}
}
