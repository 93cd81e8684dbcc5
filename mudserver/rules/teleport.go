package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "teleport", Aliases: []string{"waypoints"}, Group: groupMoving, Calm: true, Run: teleport,
		Usage: "teleport [<waypoint>]", Help: "List the waypoints that you have visited, or spend mana to go to one.",
	})
}

func learnWaypoint(t *Turn, p *Player) {
	if def := t.Room.Def; def.Waypoint != "" && !slices.Contains(p.Waypoints, def.Ref) {
		p.Waypoints = append(p.Waypoints, def.Ref)
		packChanged(t, p)
		t.Tell(p, "{dim}You will remember this place. 'Teleport $name' brings you back.{/}", def.Waypoint)
	}
}

func teleport(t *Turn, where string) Outcome {
	var known []*world.Room
	var rows [][]string
	for _, ref := range t.Actor.Waypoints {
		if room := t.World.Room(ref); room != nil && room.Waypoint != "" && !isClosedTo(t, t.Actor, room) {
			known = append(known, room)
			rows = append(rows, []string{room.Waypoint, room.Title})
		}
	}
	if len(known) == 0 {
		return refuse(t, "You have not found a waypoint yet. To go home, 'recall'.")
	}
	if where == "" {
		return showTable(t, "Waypoints that you know:", rows, "Type 'teleport <waypoint>'.")
	}
	to, found := selectOne(dropWord(where, "to"), known, func(room *world.Room, f fit, words string) bool {
		return f.names(words, room.Waypoint)
	})
	switch {
	case !found:
		return refuse(t, "You know no such waypoint. Type 'teleport' for the list.")
	case to == t.Room.Def:
		return refuse(t, "You are already there. Try 'look'.")
	case t.Room.Def.NoMagic || to.NoMagic:
		return refuseNoMagic(t)
	case !OfPlayer(t.Actor).SpendMana(t, numbers(t).TravelMana):
		return Refused
	}
	vanish(t, to, t.Actor)
	return Done
}
