package rules

import (
	"cmp"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	register(Command{
		Name: "score", Aliases: []string{"sc", "stats", "affects", "level", "xp"}, Group: groupCharacter, Priority: 6, Run: score,
		Usage: "score", Help: "See your level, health, figures, money and the effects on you.",
	})
}

func score(t *Turn, _ string) Outcome {
	p, me := t.Actor, OfPlayer(t.Actor)
	f, g := me.Figures(t), me.Gauges(t)
	const average = 10 // What a stat with no bonus is shown as.
	return show(t, func(lines []byte) []byte {
		lines = describePlayer(t, lines, p)
		lines = t.Line(lines, "Health $health/$most_health, mana $mana/$most_mana.", g.Health, g.MaxHealth, g.Mana, g.MaxMana)
		lines = t.Line(lines, "Strength $strength, dexterity $dexterity, constitution $constitution, intelligence $intelligence.",
			average+f.Strength, average+f.Dexterity, average+f.Constitution, average+f.Intelligence)
		dice, _ := me.blow(t, &f)
		lines = t.Line(lines, "Damage $dice, armour $armour.", dice.String(), f.Armour)
		if more := toNextLevel(t, p); more > 0 {
			lines = t.Line(lines, "Experience $experience; $more more to level $level.", p.Experience, more, f.Level+1)
		} else {
			lines = t.Line(lines, "Experience $experience.", p.Experience)
		}
		lines = t.Line(lines, "You carry $coins and have $banked in the bank.", coinsLabel(t, p.Coins), p.Bank)
		for _, effect := range me.Effects {
			lines = t.Line(lines, "Effect: $ability, for $seconds more seconds.", text.Phrase(effect.Ability), secondsUntil(t, effect.Until))
		}
		if p.Class == "" && len(t.World.Settings.Rules.Classes) > 0 {
			lines = t.Line(lines, "You have no class yet. Type 'class' to choose one, and 'race' for a race.")
		}
		return lines
	})
}

func secondsUntil(t *Turn, when wire.Time) int { return int(when-t.Now+999) / 1000 }

func describePlayer(t *Turn, lines []byte, p *Player) []byte {
	calling := strings.TrimSpace(translated(t, p.Race) + " " + translated(t, cmp.Or(p.Class, string(noClass))))
	lines = t.Line(lines, "{bold}$name{/}, level $level $calling.", p.Name, OfPlayer(p).Level(t), calling)
	for _, h := range hooks {
		if h.Describe != nil {
			lines = h.Describe(t, lines, p)
		}
	}
	return lines
}

const noClass text.Phrase = "adventurer"
