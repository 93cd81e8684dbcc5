package balance

import (
	"reflect"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
)

// A layout remembers, by area, which servers held its rooms, for after a restart or a death.
type layout struct{ *keeper.Table[areaLayout] }

// An areaLayout is never changed once it is stored.
type areaLayout struct {
	Server string                    `json:"server,omitempty"` // If one has all of it.
	Rooms  map[string][]world.RoomID `json:"rooms,omitempty"`  // Otherwise, by server.
}

// save stores where the areas of some rooms are now.
func (l layout) save(k *keeper.Keeper, rooms []world.RoomID) {
	saved := map[string]bool{}
	for _, number := range rooms {
		room := k.World.RoomByNum(number)
		if room == nil || saved[room.Area] {
			continue
		}
		saved[room.Area] = true
		now, area := &areaLayout{Rooms: map[string][]world.RoomID{}}, k.World.Area(room.Area)
		for i := range area.Rooms {
			if owner := k.Owner(area.Rooms[i].Num); owner != nil {
				now.Server, now.Rooms[owner.Name] = owner.Name, append(now.Rooms[owner.Name], area.Rooms[i].Num)
			}
		}
		if len(now.Rooms) == 1 {
			now.Rooms = nil
		} else {
			now.Server = ""
		}
		if (now.Server != "" || len(now.Rooms) > 0) && !reflect.DeepEqual(now, l.Get(area.ID)) {
			l.PutLazily(area.ID, now)
		}
	}
}

// names returns the servers that it mentions.
func (l layout) names() map[string]bool {
	names := map[string]bool{}
	for _, area := range l.All() {
		if area.Server != "" {
			names[area.Server] = true
		}
		for name := range area.Rooms {
			names[name] = true
		}
	}
	return names
}

// holders returns the name of the server that held each node; none for a new room.
func holders(saved map[string]*areaLayout, a *atlas) []string {
	names := make([]string, len(a.rooms))
	for _, area := range a.areas {
		l := saved[area.ID]
		if l == nil {
			continue
		}
		for i := range area.Rooms {
			names[a.node[area.Rooms[i].Num]] = l.Server
		}
		for name, rooms := range l.Rooms {
			for _, number := range rooms {
				if v := a.node[number]; v >= 0 {
					names[v] = name
				}
			}
		}
	}
	return names
}
