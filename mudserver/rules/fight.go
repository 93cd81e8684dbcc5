package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

// IsProtected reports whether an NPC takes no part in fights. Others depend on shopkeepers
// and quest givers being there.
func IsProtected(t *Turn, b Being) bool {
	return b.Def.Peaceful || b.Def.Shop != nil || len(t.World.QuestsFrom(b.NPC.Proto)) > 0
}

// mayAttack reports whether the actor may attack a target, and tells it if not.
func mayAttack(t *Turn, target Being) bool {
	switch {
	case target.Player == t.Actor:
		t.Reply("You can't attack yourself. Name someone else.")
	case t.Room.Def.Safe:
		t.Reply("No fight can start in this place. Try 'talk' instead.")
	case target.NPC != nil && IsProtected(t, target):
		t.Reply("$Who is no enemy of yours. Try 'talk $word'.", target.Name(), handle(target))
	case target.Player != nil && !(t.Actor.PvP && target.Player.PvP):
		t.Reply("Players fight each other only if both have typed 'pvp on'.")
	default:
		return true
	}
	return false
}

// Engage starts a fight, or turns an attacker on another enemy. Blows fall on the heartbeat.
func Engage(t *Turn, attacker, target Being) {
	if attacker.Enemy == target.ID() || attacker == target {
		return
	}
	attacker.Tell(t, "You attack $target!", target.Name())
	target.Tell(t, "{bold}{red}$Actor attacks you!{/}", attacker.Name())
	tellBystanders(t, attacker, target, "$Actor attacks $target!", attacker.Name(), target.Name())
	attacker.setEnemy(t, target.ID())
	if target.Enemy == 0 {
		target.setEnemy(t, attacker.ID())
		if target.NPC != nil {
			cryForHelp(t, target, attacker)
		}
	}
}

func (b Being) setEnemy(t *Turn, enemy state.Who) {
	b.setResting(t, false)
	b.settle(t)
	b.Enemy = enemy
	b.changed(t)
}

// disengage takes a being out of its fight. Those who fought it turn on whoever else is
// fighting them, so anyone under attack always has an enemy.
func disengage(t *Turn, b Being) {
	if b.Enemy == 0 {
		return
	}
	b.setEnemy(t, 0)
	fighters := beingsWhere(t, func(_ state.Who, v *state.Vitals) bool { return v.Enemy != 0 })
	firstAttacker := map[state.Who]state.Who{}
	for _, fighter := range slices.Backward(fighters) {
		firstAttacker[fighter.Enemy] = fighter.ID()
	}
	for _, other := range fighters {
		if other.Enemy == b.ID() {
			other.setEnemy(t, firstAttacker[other.ID()])
		}
	}
}

// fightRound is a fighter's heartbeat.
func fightRound(t *Turn, b Being) {
	enemy := Find(t, b.Enemy)
	if !enemy.Exists() {
		b.setEnemy(t, 0)
		return
	}
	fighting := func() bool { return b.IsHere(t) && enemy.IsHere(t) }
	if sufferPoison(t, b, enemy); !fighting() || b.isUnder(t, "stun") || losesNerve(t, b) {
		return
	}
	if b.NPC != nil {
		for _, h := range hooks {
			if h.Fight != nil && fighting() {
				h.Fight(t, b.NPC, enemy)
			}
		}
		if !fighting() || useNPCAbility(t, b, enemy) {
			return
		}
	}
	if fighting() {
		strike(t, b, enemy)
	}
	if b.isUnder(t, "haste") && fighting() {
		strike(t, b, enemy)
	}
}

func useNPCAbility(t *Turn, b, enemy Being) bool {
	if len(b.Def.Abilities) == 0 || !chance(t, numbers(t).AbilityChance) {
		return false
	}
	ability := t.World.Settings.Rules.Ability(pick(t, b.Def.Abilities))
	if ability == nil || ability.Passive || b.readyAt(ability) > t.Now {
		return false
	}
	target := b
	if ability.Harmful() {
		target = enemy
	}
	perform(t, b, ability, target)
	return true
}
