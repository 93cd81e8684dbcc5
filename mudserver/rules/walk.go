package rules

import (
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	for _, way := range world.Directions {
		priority := 10
		if len(way.Short) > 1 {
			priority = 9 // "nor" is north.
		}
		register(Command{
			Name: way.Name, Aliases: []string{way.Short}, Group: groupMoving, Priority: priority,
			Usage: text.Phrase(way.Name), Help: "Walk that way. Those who follow you come too.",
			Run: func(t *Turn, _ string) Outcome { return walk(t, way.Name) },
		})
	}
	register(Command{
		Name: "go", Aliases: []string{"enter"}, Group: groupMoving, NeedsArg: true,
		Usage: "go <exit>", Help: "Take an exit. Its name alone does the same.",
		Run: func(t *Turn, way string) Outcome { return walk(t, exitName(way)) },
	})
}

// exitName spells out a typed direction.
func exitName(typed string) string {
	typed = text.Fold(typed)
	if d := world.FindDirection(typed); d != nil {
		return d.Name
	}
	return typed
}

// destination returns where an exit leads, or nil if that room is not in the world.
func destination(t *Turn, exit *world.Exit) *world.Room {
	if exit == nil {
		return nil
	}
	if to := t.World.RoomByNum(exit.ToNum); to != nil && to.Ref == exit.To {
		return to
	}
	return t.World.Room(exit.To)
}

func walk(t *Turn, way string) Outcome {
	me, exit := t.Actor, t.Room.Def.Exit(way)
	to := destination(t, exit)
	switch {
	case me.Vitals.Enemy != 0:
		return refuseInFight(t)
	case to == nil || exit.Hidden && DoorState(t, exit) != world.Open:
		if me.WantsData {
			t.SendData(me, "Room.WrongDir", shortDirection(way))
		}
		return refuse(t, "You can't go that way. Try 'exits'.")
	case !mayPass(t, me, exit, to):
		return Refused
	}
	var few [4]*Player
	party := withFollowers(t, few[:0], me, func(p *Player) bool { return mayPass(t, p, exit, to) })
	if len(t.Room.Players) > len(party) {
		for _, p := range party {
			if isRoad(t, exit) {
				tellOutsiders(t, p, party, "$Actor takes the road to $kingdom.", &p.Name, t.World.Area(to.Area).Name)
			} else {
				tellOutsiders(t, p, party, "$Actor leaves $way.", &p.Name, (*text.Phrase)(&exit.Direction))
			}
		}
	}
	Travel(t, to, arrivalBy(exit), party...)
	return Done
}

// mayPass decides, wholly in this room, whether a player may take an exit, and tells it if not.
func mayPass(t *Turn, p *Player, exit *world.Exit, to *world.Room) bool {
	switch {
	case DoorState(t, exit) != world.Open:
		t.Tell(p, "The $door is closed. Try 'open $way'.", doorName(t, exit), text.Phrase(exit.Direction))
	case exit.Level > 0 && OfPlayer(p).Level(t) < exit.Level && p.Rank == wire.Mortal:
		t.Tell(p, "That way is for those of level $level and above. Try another of the 'exits'.", exit.Level)
	case isClosedTo(t, p, to):
		t.Tell(p, "That place is still being built. Try another of the 'exits'.")
	default:
		return !interrupted(t, p, func(h *Hooks) bool { return h.Leave != nil && h.Leave(t, p, exit) })
	}
	return false
}

// isClosedTo reports whether a room is in a draft that the player may not enter.
func isClosedTo(t *Turn, p *Player, to *world.Room) bool {
	return to.Area != t.Room.Def.Area && p.Rank == wire.Mortal && t.World.Area(to.Area).Draft
}
