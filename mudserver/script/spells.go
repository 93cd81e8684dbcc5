package script

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

func isFor(spell *scripts.Spell, p *region.Player) bool {
	return len(spell.Classes) == 0 || slices.Contains(spell.Classes, p.Class)
}

func cast(t *Turn, typed string) bool {
	name, rest, _ := strings.Cut(typed, " ")
	spells := catalogues.Get(t).library.World.Spells
	i := slices.IndexFunc(spells, func(s scripts.Spell) bool { return s.Name == text.Fold(strings.Trim(name, `'"`)) })
	if i < 0 {
		return false
	}
	spell, caster := &spells[i], rules.OfPlayer(t.Actor)
	if !isFor(spell, t.Actor) || caster.Level(t) < spell.Level {
		return false
	}
	if !caster.HasMana(t, spell.Mana) {
		return true
	}
	e := event{player: t.Actor, text: strings.TrimSpace(rest), mana: spell.Mana, area: t.Room.Def.Area}
	if e.npc = rules.Find(t, caster.Enemy).NPC; e.text != "" {
		e.npc = rules.FindBeing(t, e.text).NPC
	}
	if got := call(t, e, spell.Run); got == failed || got == declinedInSilence {
		t.Reply(nothingHappens)
	}
	return true
}

func listSpells(t *Turn, p *region.Player) (rows [][]string) {
	for _, spell := range catalogues.Get(t).library.World.Spells {
		note := t.Phrases.Format("$mana mana", spell.Mana)
		if rules.OfPlayer(p).Level(t) < spell.Level {
			note = t.Phrases.Format("at level $level", spell.Level)
		}
		if isFor(&spell, p) {
			rows = append(rows, []string{t.Phrases.Format("cast $spell", spell.Name), note, spell.Help})
		}
	}
	return rows
}
