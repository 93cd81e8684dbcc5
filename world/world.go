package world

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/dense"
)

// RoomID is a room's lasting number. Numbers are dense and start at 1. A room in an
// instance has that instance's number above its own: see [RoomID.In].
type RoomID uint64

// MaxRoomID bounds the tables that are indexed by room number.
const MaxRoomID = 1 << 23

// Ref names a room, item, NPC or quest as "area/id".
type Ref = string

// SplitRef returns the area and the id within it.
func SplitRef(ref Ref) (area, id string) {
	area, id, _ = strings.Cut(ref, "/")
	return area, id
}

// World is the settings and areas, indexed. Lookups return nil for what is absent.
type World struct {
	Settings Settings

	areas    map[string]*Area
	sorted   []*Area // By id.
	rooms    map[Ref]*Room
	items    map[Ref]*Item
	npcs     map[Ref]*NPC
	quests   map[Ref]*Quest
	offers   map[Ref][]*Quest // By giver, in order of Ref.
	numbered []numbered
	shelf    map[string]*shelved
}

// numbered is what a room's number stands for: the room, or else where to get it.
type numbered struct {
	room    *Room
	shelved *shelved
}

// New returns a world with no areas.
func New() *World {
	return &World{
		areas:  map[string]*Area{},
		rooms:  map[Ref]*Room{},
		items:  map[Ref]*Item{},
		npcs:   map[Ref]*NPC{},
		quests: map[Ref]*Quest{},
		offers: map[Ref][]*Quest{},
		shelf:  map[string]*shelved{},
	}
}

// SetArea adds a, or replaces the area with its id, and fills in the Ref of
// all it defines. Rooms that have a Num by now are found by RoomByNum.
func (w *World) SetArea(a *Area) {
	w.RemoveArea(a.ID)
	w.areas[a.ID], w.sorted = a, slices.Insert(w.sorted, w.position(a.ID), a)
	w.indexRooms(a)
	for i := range a.Items {
		w.items[a.qualify(&a.Items[i].Ref, a.Items[i].ID)] = &a.Items[i]
	}
	for i := range a.NPCs {
		w.npcs[a.qualify(&a.NPCs[i].Ref, a.NPCs[i].ID)] = &a.NPCs[i]
	}
	for i := range a.Quests {
		q := &a.Quests[i]
		w.quests[a.qualify(&q.Ref, q.ID)] = q
		w.offers[q.Giver] = append(w.offers[q.Giver], q)
		slices.SortFunc(w.offers[q.Giver], func(a, b *Quest) int { return strings.Compare(a.Ref, b.Ref) })
	}
}

func (w *World) indexRooms(a *Area) {
	for i := range a.Rooms {
		r := &a.Rooms[i]
		if r.Area != a.ID {
			r.Area = a.ID
		}
		w.rooms[a.qualify(&r.Ref, r.ID)] = r
		if r.Num != 0 {
			dense.At(&w.numbered, int(r.Num)).room = r
		}
	}
}

// qualify writes only when it must, so that worlds can share an area.
func (a *Area) qualify(ref *Ref, id string) Ref {
	if area, own := SplitRef(*ref); area != a.ID || own != id {
		*ref = a.ID + "/" + id
	}
	return *ref
}

// RemoveArea forgets an area and all it defines.
func (w *World) RemoveArea(id string) {
	a := w.areas[id]
	if a == nil {
		return
	}
	at := w.position(id)
	w.sorted = slices.Delete(w.sorted, at, at+1)
	delete(w.areas, id)
	w.takeOffShelf(id)
	for i := range a.Rooms {
		r := &a.Rooms[i]
		delete(w.rooms, r.Ref)
		if w.RoomByNum(r.Num) == r {
			w.numbered[r.Num].room = nil
		}
	}
	for i := range a.Items {
		delete(w.items, a.Items[i].Ref)
	}
	for i := range a.NPCs {
		delete(w.npcs, a.NPCs[i].Ref)
	}
	for i := range a.Quests {
		q := &a.Quests[i]
		delete(w.quests, q.Ref)
		w.offers[q.Giver] = slices.DeleteFunc(w.offers[q.Giver], func(other *Quest) bool { return other == q })
	}
}

// Area returns the area with that id.
func (w *World) Area(id string) *Area {
	if len(w.shelf) > 0 {
		w.unshelve(id)
	}
	return w.areas[id]
}

// Areas returns every area, sorted by id. One that is shelved has no rooms: see [World.Shelve].
func (w *World) Areas() []*Area { return slices.Clone(w.sorted) }

// position returns where an area is among the sorted ones, or would be.
func (w *World) position(id string) int {
	at, _ := slices.BinarySearchFunc(w.sorted, id, func(a *Area, id string) int { return strings.Compare(a.ID, id) })
	return at
}

// Room returns a room by name.
func (w *World) Room(ref Ref) *Room {
	if room := w.rooms[ref]; room != nil {
		return room
	}
	area, _ := SplitRef(ref)
	w.unshelve(area)
	return w.rooms[ref]
}

// RoomByNum returns a room by number. One in an instance has its template's definition.
func (w *World) RoomByNum(num RoomID) *Room {
	if num = num.Template(); int(num) >= len(w.numbered) {
		return nil
	}
	if s := w.numbered[num].shelved; s != nil {
		w.unshelve(s.area.ID)
	}
	return w.numbered[num].room
}

// Item returns an item's prototype.
func (w *World) Item(ref Ref) *Item { return w.items[ref] }

// NPC returns an NPC's prototype.
func (w *World) NPC(ref Ref) *NPC { return w.npcs[ref] }

// Quest returns a quest.
func (w *World) Quest(ref Ref) *Quest { return w.quests[ref] }

// QuestsFrom returns the quests that an NPC gives.
func (w *World) QuestsFrom(giver Ref) []*Quest { return w.offers[giver] }
