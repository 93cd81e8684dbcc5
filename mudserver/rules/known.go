package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// exitLines holds one copy of each line of exits. There are few, so they stay in the cache.
var exitLines = region.NewDerived(func(*world.World, *map[string]string) *map[string]string {
	return &map[string]string{}
})

// learnRoom works out what follows from a room's definition.
func learnRoom(t *Turn) {
	def, known := t.Room.Def, &t.Room.Known
	*known = state.Known{Def: def, Phrases: t.Phrases, Area: t.World.Area(def.Area), Stock: stockDigest(def)}
	known.Reset = resetPeriod(t, known.Area)
	if !slices.ContainsFunc(def.Exits, func(exit world.Exit) bool { return exit.Door != nil || exit.Hidden || isBorder(t, &exit) }) {
		line, shared := string(appendExits(t, nil)), *exitLines.Get(t)
		if shared[line] == "" {
			shared[line] = line
		}
		known.Plain, known.Exits = true, shared[line]
	}
	if !t.Room.Land && world.IsLand(def.Area) {
		t.Room.Land = true
		t.RoomChanged()
	}
}
