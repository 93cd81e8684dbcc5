package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "recall", Aliases: []string{"home"}, Group: groupMoving, Priority: 2, Calm: true, Run: recall,
		Usage: "recall", Help: "Go home at once, from almost anywhere. It costs nothing.",
	})
}

func recall(t *Turn, _ string) Outcome {
	to := home(t, t.Actor)
	switch {
	case to == t.Room.Def:
		return done(t, "You are already home.")
	case t.Room.Def.NoMagic && len(t.Room.Def.Exits) > 0: // Nobody is left in a room with no way out.
		return refuseNoMagic(t)
	}
	vanish(t, to, t.Actor)
	return Done
}

// home returns where a player recalls to and comes back to life.
func home(t *Turn, p *Player) *world.Room {
	for _, h := range hooks {
		if h.Home == nil {
			continue
		}
		if room := h.Home(t, p); room != nil {
			return room
		}
	}
	return cmp.Or(t.World.Room(t.World.Settings.Home()), t.World.RoomByNum(t.StartRoom()))
}

func refuseNoMagic(t *Turn) Outcome {
	return refuse(t, "Something smothers the magic. You will have to walk: see 'exits'.")
}

// vanish takes players to another room by magic.
func vanish(t *Turn, to *world.Room, players ...*Player) {
	for _, p := range players {
		t.Tell(p, "The world folds, and opens somewhere else.")
		tellOutsiders(t, p, players, "$Actor vanishes.", p.Name)
	}
	Travel(t, to, Appears, players...)
}
