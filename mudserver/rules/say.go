package rules

import "github.com/kingsgate-mud/kingsgate/world/wire"

func init() {
	register(Command{
		Verb: wire.Verb{Name: "say", Aliases: []string{"'"}, Usage: "say <words>", Help: "Speak to everyone in the room.", Speech: true},
		Run:  say,
	})
}

func say(t *Turn, words string) {
	t.Reply("You say: $words", words)
	t.TellOthers("$Actor says: $words", t.Actor, words)
}
