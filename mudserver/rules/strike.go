package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

// Nobody is sure to hit, or safe from being hit.
const leastHitChance, mostHitChance = 10, 95

// blow returns the damage of a being's blow, and what the blow is called.
func (b Being) blow(t *Turn, f *Figures) (dice world.Dice, name text.Phrase) {
	n := numbers(t)
	dice, name = n.Unarmed, "blow"
	for _, item := range b.Goods().Worn {
		if weapon := ItemDef(t, item); !weapon.Damage.IsZero() {
			name = cmp.Or(text.Phrase(weapon.Attack), name)
			if b.Player != nil {
				dice = weapon.Damage
			}
			break
		}
	}
	switch {
	case b.Player != nil:
		dice.Plus += f.Level / 3
	case b.Def.Damage.IsZero():
		dice.Plus += f.Level * n.NPCDamage / 100
	default:
		dice = b.Def.Damage
	}
	if b.NPC != nil {
		name = cmp.Or(text.Phrase(b.Def.Attack), name)
	}
	dice.Plus += f.Strength/2 + f.Damage
	return dice, name
}

func hitChance(t *Turn, attacker, target *Figures) int {
	n := numbers(t)
	percent := n.HitChance + n.HitPerLevel*(attacker.Level-target.Level) +
		attacker.Hit + attacker.Dexterity - target.Armour - target.Dexterity
	return min(max(percent, leastHitChance), mostHitChance)
}

// strike is one blow. Only the two concerned read of it, so a crowded room stays legible.
func strike(t *Turn, attacker, target Being) {
	mine, theirs := attacker.Figures(t), target.Figures(t)
	dice, name := attacker.blow(t, &mine)
	if chance(t, hitChance(t, &mine, &theirs)) {
		wound(t, attacker, name, target, max(dice.Roll(t.Rand), 1))
		return
	}
	attacker.Tell(t, "Your $blow misses $target.", name, target.Name())
	target.Tell(t, "$Actor's $blow misses you.", attacker.Name(), name)
}

func wound(t *Turn, attacker Being, blow text.Phrase, target Being, damage int) {
	if attacker == target {
		target.Tell(t, "{red}The $blow hurts you ($damage).{/}", blow, damage)
	} else {
		attacker.Tell(t, "{green}Your $blow hits $target ($damage).{/}", blow, target.Name(), damage)
		target.Tell(t, "{red}$Actor's $blow hits you ($damage).{/}", attacker.Name(), blow, damage)
		attacker.changed(t) // Its prompt shows how the enemy is.
	}
	target.Hurt(t, damage, attacker)
}
