package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

func init() {
	register(Command{
		Name: "class", Aliases: []string{"classes"}, Group: groupCharacter, Calm: true, Run: chooseClass,
		Usage: "class [<name>]", Help: "List the classes, or choose yours. You can change your mind up to level 3.",
	})
	register(Command{
		Name: "race", Aliases: []string{"races"}, Group: groupCharacter, Calm: true, Run: chooseRace,
		Usage: "race [<name>]", Help: "List the races, or choose yours. You can change your mind up to level 3.",
	})
}

// lastChangeLevel is the highest level at which a choice of race or class can be undone.
const lastChangeLevel = 3

func chooseClass(t *Turn, typed string) Outcome {
	var options []option
	for _, class := range t.World.Settings.Rules.Classes {
		options = append(options, option{class.ID, class.Description})
	}
	if typed == "" {
		return listOptions(t, "Classes:", options, t.Actor.Class, "Choose with 'class <name>'.")
	}
	return choose(t, options, typed, &t.Actor.Class, "There is no such class. Type 'class' for the list.", "Your class is now $name. See 'skills'.")
}

func chooseRace(t *Turn, typed string) Outcome {
	var options []option
	for _, race := range t.World.Settings.Rules.Races {
		options = append(options, option{race.ID, race.Description})
	}
	if typed == "" {
		return listOptions(t, "Races:", options, t.Actor.Race, "Choose with 'race <name>'.")
	}
	return choose(t, options, typed, &t.Actor.Race, "There is no such race. Type 'race' for the list.", "Your race is now $name. See 'score'.")
}

type option struct{ id, description string }

// listOptions counts as done only for one who has chosen, so that a tutorial waits for the choice.
func listOptions(t *Turn, heading text.Phrase, options []option, current string, hint text.Phrase) Outcome {
	var rows [][]string
	for _, o := range options {
		name := translated(t, o.id)
		if o.id == current {
			name = t.Phrases.Format("$name (you)", name)
		}
		rows = append(rows, []string{name, translated(t, o.description)})
	}
	showTable(t, heading, rows, hint)
	return current != ""
}

func choose(t *Turn, options []option, typed string, choice *string, unknown, chosen text.Phrase) Outcome {
	o := findNamed(options, typed, func(o *option) string { return o.id + " " + translated(t, o.id) })
	settled := slices.ContainsFunc(options, func(o option) bool { return o.id == *choice })
	switch {
	case o == nil:
		return refuse(t, unknown)
	case settled && OfPlayer(t.Actor).Level(t) > lastChangeLevel:
		return refuse(t, "After level $level that can't be changed. See 'score'.", lastChangeLevel)
	}
	*choice = o.id
	packChanged(t, t.Actor)
	return done(t, chosen, text.Phrase(o.id))
}
