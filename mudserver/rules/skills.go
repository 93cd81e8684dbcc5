package rules

import "cmp"

func init() {
	register(Command{
		Name: "skills", Aliases: []string{"spells"}, Group: groupCharacter, Priority: 2, Run: listSkills,
		Usage: "skills", Help: "List your class's skills and spells, and the levels at which they come.",
	})
}

func listSkills(t *Turn, _ string) Outcome {
	rules := &t.World.Settings.Rules
	var rows [][]string
	for _, lesson := range lessons(t, t.Actor) {
		ability := rules.Ability(lesson.Ability)
		if ability == nil {
			continue
		}
		var note string
		switch {
		case !knows(t, t.Actor, ability.ID):
			note = t.Phrases.Format("at level $level", lesson.Level)
		case ability.Passive:
			note = t.Phrases.Format("always")
		case ability.Mana > 0:
			note = t.Phrases.Format("$mana mana", ability.Mana)
		default:
			note = t.Phrases.Format("every $span", cmp.Or(ability.Cooldown, rules.Numbers.Heartbeat).String())
		}
		rows = append(rows, []string{commandFor(t, ability), note, translated(t, ability.Description)})
	}
	for _, h := range hooks {
		if h.Spells != nil {
			rows = append(rows, h.Spells(t, t.Actor)...)
		}
	}
	if len(rows) == 0 {
		return done(t, "You have no skills or spells. They come with a 'class'.")
	}
	return showTable(t, "Your skills and spells:", rows, "")
}
