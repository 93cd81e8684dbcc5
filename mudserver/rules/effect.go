package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// isUnder reports whether an effect with that condition is on the being.
func (b Being) isUnder(t *Turn, condition string) bool {
	return slices.ContainsFunc(b.Effects, func(effect state.Timed) bool {
		ability := t.World.Settings.Rules.Ability(effect.Ability)
		return ability != nil && ability.Condition == condition
	})
}

func expireEffects(t *Turn, b Being) {
	endEffects(t, b, func(effect state.Timed, _ *world.Ability) bool { return effect.Until <= t.Now })
}

// endEffects removes the effects for which ends is true, and any that the rules no longer have.
func endEffects(t *Turn, b Being, ends func(state.Timed, *world.Ability) bool) {
	b.Effects = slices.DeleteFunc(b.Effects, func(effect state.Timed) bool {
		ability := t.World.Settings.Rules.Ability(effect.Ability)
		if ability != nil && !ends(effect, ability) {
			return false
		}
		if ability != nil && ability.Fades != "" {
			b.Tell(t, text.Phrase(ability.Fades))
		}
		b.changed(t)
		return true
	})
}

// sufferPoison does a round's harm to a fighter, for which its enemy gets the credit.
func sufferPoison(t *Turn, b, enemy Being) {
	damage := 0
	for _, effect := range b.Effects {
		if ability := t.World.Settings.Rules.Ability(effect.Ability); ability != nil && ability.Condition == "poison" {
			damage += rollAbility(t, ability, ability.Damage, effect.Level)
		}
	}
	if damage > 0 {
		b.Tell(t, "{red}Poison burns you ($damage).{/}", damage)
		enemy.Tell(t, "Poison burns $target ($damage).", b.Name(), damage)
		b.Hurt(t, damage, enemy)
	}
}
