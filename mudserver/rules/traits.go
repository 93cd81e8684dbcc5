package rules

import (
	"fmt"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

// itemTraits lists what an item is good for, so that players can compare.
func itemTraits(t *Turn, def *world.Item) string {
	var traits []string
	note := func(has bool, phrase text.Phrase, args ...any) {
		if has {
			traits = append(traits, t.Phrases.Format(phrase, args...))
		}
	}
	note(!def.Damage.IsZero(), "damage $dice", def.Damage.String())
	note(def.Wear != "" && def.Wear != world.Wield, "worn: $slot", text.Phrase(def.Wear))
	note(def.Armour != 0, "armour $points", def.Armour)
	if def.Bonus != nil {
		traits = append(traits, bonusTraits(t, def.Bonus)...)
	}
	note(def.Light, "gives light")
	for _, effect := range []*world.Effect{def.Eat, def.Drink, def.Use} {
		if effect == nil {
			continue
		}
		note(!effect.Heal.IsZero(), "heals $dice", effect.Heal.String())
		note(!effect.Mana.IsZero(), "restores $dice mana", effect.Mana.String())
		for _, spell := range effect.Spells {
			note(true, "casts $spell", text.Phrase(spell))
		}
	}
	note(def.Level > 1, "level $level", def.Level)
	return strings.Join(traits, ", ")
}

func bonusTraits(t *Turn, b *world.Bonus) (traits []string) {
	for _, part := range []struct {
		name   text.Phrase
		points int
	}{
		{"strength", b.Strength}, {"dexterity", b.Dexterity}, {"constitution", b.Constitution},
		{"intelligence", b.Intelligence}, {"health", b.Health}, {"mana", b.Mana},
		{"hit", b.Hit}, {"damage", b.Damage}, {"armour", b.Armour},
	} {
		if part.points != 0 {
			traits = append(traits, t.Phrases.Format("$name $points", part.name, fmt.Sprintf("%+d", part.points)))
		}
	}
	return traits
}
