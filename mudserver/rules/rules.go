// Package rules is the game: what each command, message and timer does to one room.
// A command is one file, with its help.
package rules

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Turn is a rule's view of its room.
type Turn = region.Turn

// Player is a character in the world.
type Player = region.Player

// Command is a verb that a room answers.
type Command struct {
	wire.Verb
	// Run gets the rest of the line. It refuses before it changes anything.
	Run func(t *Turn, rest string)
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
	verbs = append(verbs, c.Verb)
}

// Verbs returns the commands that servers answer, for the agent's table.
func Verbs() []wire.Verb { return verbs }

// Game returns the rules, for a region to run.
func Game() region.Rules {
	return region.Rules{Prepare: reset, Command: answer, Finish: func(*Turn) {}, Evict: evict}
}

func answer(t *Turn, typed *wire.Command) {
	word, rest, _ := strings.Cut(typed.Line, " ")
	if c := commands[typed.Verb]; c != nil {
		c.Run(t, strings.TrimSpace(rest))
		return
	}
	switch exit := t.Room.Def.Exit(text.Fold(word)); {
	case exit != nil:
		walk(t, exit.Direction)
	case typed.Suggest != "":
		t.Reply("There is no command '$word'. Did you mean '$nearest'?", word, typed.Suggest)
	default:
		t.Reply("There is no command '$word'. Try 'help'.", word)
	}
}
