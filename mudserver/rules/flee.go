package rules

import (
	"cmp"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "flee", Group: groupFighting, Priority: 6, Run: flee,
		Usage: "flee [<direction>]", Help: "Try to run from a fight, once a round. Some enemies give chase.",
	})
	register(Command{
		Name: "wimpy", Group: groupFighting, Run: setWimpy,
		Usage: "wimpy [<health> | off]", Help: "Flee without being told when your health falls below this.",
	})
}

// Fleeing and hunting have cooldowns like any skill's. A hunter's lets its quarry get away
// the second time.
var (
	fleeing = &world.Ability{ID: "flee"}
	hunting = &world.Ability{ID: "hunt", Cooldown: world.Span(20 * time.Second)}
)

func flee(t *Turn, way string) Outcome {
	me := OfPlayer(t.Actor)
	switch {
	case me.Enemy == 0:
		return refuse(t, "You are not fighting. Just walk: see 'exits'.")
	case me.readyAt(fleeing) > t.Now || me.isUnder(t, "stun"):
		return refuse(t, "You are off balance. Try 'flee' again in a moment.")
	}
	return Outcome(tryToFlee(t, me, exitName(way)))
}

// tryToFlee takes a player out of its fight by the named exit, or by any if way is empty.
func tryToFlee(t *Turn, b Being, way string) bool {
	var ways []*world.Exit
	for i := range t.Room.Def.Exits {
		exit := &t.Room.Def.Exits[i]
		if destination(t, exit) != nil && isListed(t, exit) && DoorState(t, exit) == world.Open && cmp.Or(way, exit.Direction) == exit.Direction {
			ways = append(ways, exit)
		}
	}
	if len(ways) == 0 {
		b.Tell(t, "There is no escape that way! Try 'exits', or 'open' a door.")
		return false
	}
	b.startCooldown(t, fleeing)
	exit := pick(t, ways)
	if !chance(t, numbers(t).FleeChance) {
		b.Tell(t, "You try to flee but can't get away!")
		return false
	}
	if !mayPass(t, b.Player, exit, destination(t, exit)) {
		return false
	}
	for _, npc := range t.Room.NPCs {
		if hunter := OfNPC(t, npc); hunter.Enemy == b.ID() && hunter.Def.Hunts && hunter.readyAt(hunting) <= t.Now {
			hunter.startCooldown(t, hunting)
			npc.Chases, npc.Quarry = exit.Direction, b.ID()
		}
	}
	b.Tell(t, "You flee $way!", text.Phrase(exit.Direction))
	tellWitnesses(t, b.Player, "$Actor flees $way!", b.Name(), text.Phrase(exit.Direction))
	Travel(t, destination(t, exit), arrivalBy(exit), b.Player)
	return true
}

// losesNerve has a fighter who is hurt enough try to flee, and reports whether it did.
func losesNerve(t *Turn, b Being) bool {
	if b.Player != nil {
		return b.Player.Wimpy > 0 && b.Gauges(t).Health < b.Player.Wimpy && tryToFlee(t, b, "")
	}
	if b.Def.Flees == 0 {
		return false
	}
	g := b.Gauges(t)
	return 100*g.Health < b.Def.Flees*g.MaxHealth && chance(t, numbers(t).FleeChance) && roam(t, b, true, "$Actor flees $way!")
}

func setWimpy(t *Turn, typed string) Outcome {
	p := t.Actor
	if typed != "" {
		most := OfPlayer(p).Figures(t).MaxHealth
		health, ok := readAmount(typed)
		if !isOneOf(typed, "off", "0") && (!ok || health > int64(most)) {
			return refuse(t, "Give a number from 1 to $most, or 'wimpy off'.", most)
		}
		p.Wimpy = int(health)
		bodyChanged(t, p)
	}
	if p.Wimpy == 0 {
		return done(t, "You will fight to the end.")
	}
	return done(t, "You will flee when your health is below $health.", p.Wimpy)
}
