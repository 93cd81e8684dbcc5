package plan

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

// FromAreas makes the room graph of a world, and lists the room that each node stands for.
// Graph.Area holds indexes into areas. Numbered rooms, as imported worlds have, come in the
// order of their numbers.
func FromAreas(areas []*world.Area) (*Graph, []*world.Room) {
	type entry struct {
		room   *world.Room
		area   int32
		number int
	}
	var entries []entry
	for a, area := range areas {
		for i := range area.Rooms {
			e := entry{room: &area.Rooms[i], area: int32(a)}
			if strings.Trim(e.room.ID, "0123456789") == "" {
				e.number, _ = strconv.Atoi(e.room.ID) // any order will do for one that overflows
			}
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.number, b.number) })

	rooms, area := make([]*world.Room, len(entries)), make([]int32, len(entries))
	nodeOf := make(map[world.Ref]int32, len(entries))
	for v, e := range entries {
		rooms[v], area[v], nodeOf[e.room.Ref] = e.room, e.area, int32(v)
	}
	links := make([]Link, 0, 3*len(rooms))
	for v, room := range rooms {
		for _, exit := range room.Exits {
			if to, ok := nodeOf[exit.To]; ok {
				link := Link{From: int32(v), To: to}
				if d := world.FindDirection(exit.Direction); d != nil {
					link.Step = tiles.Cell{X: int32(d.Step[0]), Y: int32(d.Step[1])}
				}
				links = append(links, link)
			}
		}
	}
	return NewGraph(area, links), rooms
}
