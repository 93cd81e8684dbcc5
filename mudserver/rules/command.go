package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Command is a verb that a room answers.
type Command struct {
	Name     string
	Aliases  []string // Exact other spellings.
	Usage    text.Phrase
	Help     text.Phrase
	Group    text.Phrase // The heading that help lists it under.
	Rank     wire.Rank
	Priority int  // Of the verbs that an abbreviation fits, the highest wins.
	Exact    bool // Too drastic to abbreviate.
	Speech   bool // Others read what follows it, so a muted player may not use it.
	Calm     bool // It cannot be used in a fight.
	NeedsArg bool // With nothing after it, the player is shown its usage.
	// Run gets the rest of the line. It refuses before it changes anything.
	Run func(t *Turn, rest string) Outcome
}

// The headings in help.
const (
	groupMoving    text.Phrase = "Moving"
	groupLooking   text.Phrase = "Looking"
	groupItems     text.Phrase = "Items"
	groupCharacter text.Phrase = "Character"
	groupFighting  text.Phrase = "Fighting"
	groupTrade     text.Phrase = "Trade"
	groupTalking   text.Phrase = "Talking"
	groupSettings  text.Phrase = "Settings"
)

// Outcome says whether a command did what was asked.
type Outcome bool

// The outcomes. A refused player has been told why, and what to type instead.
const (
	Done    Outcome = true
	Refused Outcome = false
)

func done(t *Turn, phrase text.Phrase, args ...any) Outcome {
	t.Reply(phrase, args...)
	return Done
}

func refuse(t *Turn, phrase text.Phrase, args ...any) Outcome {
	t.Reply(phrase, args...)
	return Refused
}

var (
	commands = map[string]*Command{}
	verbs    []wire.Verb
)

func register(c Command) {
	if c.Usage == "" || c.Help == "" || commands[c.Name] != nil {
		panic("the command " + c.Name + " lacks help or exists twice")
	}
	commands[c.Name] = &c
	verbs = append(verbs, wire.Verb{
		Name: c.Name, Aliases: c.Aliases, Usage: c.Usage, Help: c.Help, Group: c.Group,
		Rank: c.Rank, Priority: c.Priority, Exact: c.Exact, Speech: c.Speech,
	})
}

// Verbs returns the commands that servers answer, for the agent's table.
func Verbs() []wire.Verb { return verbs }

func answer(t *Turn, typed *wire.Command) {
	t.Actor.Stale = true // Time has passed, so its prompt may have changed.
	word, rest := text.CutWord(typed.Line)
	word = text.Fold(word)
	c := commands[typed.Verb]
	verb := word
	if c != nil {
		verb = c.Name
	}
	if anyHook(func(h *Hooks) bool { return h.Verb != nil && h.Verb(t, word, verb, rest) }) {
		return
	}
	if !(c != nil && c.Speech) && (tryPuzzles(t, word, rest) || verb != word && tryPuzzles(t, verb, rest)) {
		return
	}
	// A word that the world defines beats a command that it merely abbreviates.
	if c == nil || word != c.Name && !slices.Contains(c.Aliases, word) {
		if outcome, known := worldVerb(t, word, rest); known {
			noteCommand(t, word, outcome)
			return
		}
	}
	switch {
	case c == nil && typed.Verb != "":
		t.Ask(wire.TopicUnclaimed, typed.Line)
	case c == nil:
		unknownVerb(t, word, typed.Suggest)
	case c.NeedsArg && rest == "":
		t.Reply("Usage: $usage", c.Usage)
	case c.Calm && t.Actor.Vitals.Enemy != 0:
		refuseInFight(t)
	default:
		noteCommand(t, c.Name, c.Run(t, rest))
	}
}

// worldVerb answers the name of an exit, a skill or a social.
func worldVerb(t *Turn, word, rest string) (outcome Outcome, known bool) {
	rules := &t.World.Settings.Rules
	if t.Room.Def.Exit(word) != nil {
		return walk(t, word), true
	}
	if skill := rules.Skill(word); skill != nil {
		return useLearned(t, skill, rest), true
	}
	if social := rules.Social(word); social != nil {
		return gesture(t, social, rest), true
	}
	return Refused, false
}

func unknownVerb(t *Turn, word, nearest string) {
	if t.Room.Def.HasPuzzleVerb(word) {
		t.Reply("Nothing happens. 'Look' at things here to find what to $verb.", word)
		return
	}
	if nearest == "" {
		rules := &t.World.Settings.Rules
		if near := text.Nearest(word, slices.Concat(rules.IDs("skill"), rules.IDs("social"))); len(near) > 0 {
			nearest = near[0]
		}
	}
	if nearest != "" {
		t.Reply("There is no command '$word'. Did you mean '$nearest'?", word, nearest)
		return
	}
	t.Reply("There is no command '$word'. Try 'help'.", word)
}

func refuseInFight(t *Turn) Outcome {
	return refuse(t, "Not in the middle of a fight. Win it, or 'flee'.")
}
