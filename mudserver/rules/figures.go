package rules

import (
	"cmp"
	"sort"

	"github.com/kingsgate-mud/kingsgate/world"
)

// Figures is what a being's level, race, class, equipment and effects add up to.
type Figures struct {
	world.Bonus
	Level, MaxHealth, MaxMana int
}

// Level returns the being's level.
func (b Being) Level(t *Turn) int {
	if b.Player == nil {
		return max(b.Def.Level, 1)
	}
	return 1 + sort.SearchInts(t.World.Settings.Rules.Levels, b.Player.Experience+1)
}

// Figures works the being's figures out. An NPC's equipment is only loot.
func (b Being) Figures(t *Turn) Figures {
	rules, n := &t.World.Settings.Rules, numbers(t)
	f := Figures{Level: b.Level(t)}
	for _, effect := range b.Effects {
		if ability := rules.Ability(effect.Ability); ability != nil {
			f.add(&ability.Bonus)
		}
	}
	if b.Player == nil {
		f.Armour += b.Def.Armour
		f.MaxHealth = max(cmp.Or(b.Def.Health, f.Level*n.NPCHealth)+f.Health, 1)
		return f
	}
	for _, item := range b.Player.Worn {
		def := ItemDef(t, item)
		f.Armour += def.Armour
		if def.Bonus != nil {
			f.add(def.Bonus)
		}
	}
	if race := rules.Race(b.Player.Race); race != nil {
		f.add(&race.Bonus)
	}
	healthPerLevel, manaPerLevel := n.HealthPerLevel, n.ManaPerLevel
	if class := rules.Class(b.Player.Class); class != nil {
		f.addClass(rules, class)
		healthPerLevel += class.HealthPerLevel
		manaPerLevel += class.ManaPerLevel
	}
	f.MaxHealth = max(raised(n.Health+(f.Level-1)*healthPerLevel, f.Constitution)+f.Health, 1)
	f.MaxMana = max(raised(n.Mana+(f.Level-1)*manaPerLevel, f.Intelligence)+f.Mana, 0)
	return f
}

// raised adds 3% for each point of a stat.
func raised(amount, points int) int { return amount * max(100+3*points, 10) / 100 }

func (f *Figures) addClass(rules *world.Rules, class *world.Class) {
	f.add(&class.Bonus)
	for _, lesson := range class.Learns {
		if lesson.Level > f.Level {
			continue
		}
		if ability := rules.Ability(lesson.Ability); ability != nil && ability.Passive {
			f.add(&ability.Bonus)
		}
	}
}

func (f *Figures) add(b *world.Bonus) {
	f.Strength += b.Strength
	f.Dexterity += b.Dexterity
	f.Constitution += b.Constitution
	f.Intelligence += b.Intelligence
	f.Health += b.Health
	f.Mana += b.Mana
	f.Hit += b.Hit
	f.Damage += b.Damage
	f.Armour += b.Armour
}
