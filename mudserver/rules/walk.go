package rules

import (
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

type arriving struct{}

var arrival = region.NewEvent[arriving]("arrive")

func init() {
	arrival.Handle(arrive)
	for _, way := range []string{"north", "east", "south", "west", "up", "down"} {
		register(Command{
			Verb: wire.Verb{Name: way, Aliases: []string{way[:1]}, Usage: "<direction>", Help: "Walk that way.", Priority: 10},
			Run:  func(t *Turn, _ string) { walk(t, way) },
		})
	}
}

func walk(t *Turn, way string) {
	exit := t.Room.Def.Exit(way)
	if exit == nil {
		t.Reply("You can't go that way.")
		return
	}
	t.TellOthers("$Actor leaves $way.", t.Actor, way)
	arrival.Carry(t, t.World.Room(exit.To).Num, arriving{}, t.Actor)
}

func arrive(t *Turn, _ arriving) {
	for _, p := range t.Arrivals {
		t.TellThose(func(other *Player) bool { return other != p }, "$Actor arrives.", p)
		showRoom(t, p)
	}
}
