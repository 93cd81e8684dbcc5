package rules

func init() {
	register(Command{
		Name: "say", Aliases: []string{"'"}, Group: groupTalking, Priority: 7, Speech: true, NeedsArg: true, Run: say,
		Usage: "say <words>", Help: "Speak to everyone in the room. Some doors listen.",
	})
}

func say(t *Turn, words string) Outcome {
	t.Reply("You say: $words", words)
	if len(t.Room.Players) > 1 {
		tellHearers(t, "$Actor says: $words", &t.Actor.Name, words)
	}
	tryPuzzles(t, "say", words)
	for _, h := range hooks {
		if h.Say != nil && isHere(t, t.Actor) {
			h.Say(t, words)
		}
	}
	return Done
}
