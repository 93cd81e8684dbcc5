package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

func init() {
	register(Command{
		Name: "whisper", Group: groupTalking, Speech: true, NeedsArg: true, Run: whisper,
		Usage: "whisper <player> <words>", Help: "Speak to one player in the room. Others see only that you do.",
	})
}

func whisper(t *Turn, typed string) Outcome {
	whom, words := text.CutWord(dropWord(typed, "to"))
	if words == "" {
		return refuse(t, "Whisper what? Try 'whisper $player <words>'.", whom)
	}
	to := findOtherPlayer(t, whom)
	if to == nil {
		return Refused
	}
	t.Tell(to, "$Actor whispers to you: $words", t.Actor.Name, words)
	tellBystanders(t, OfPlayer(t.Actor), OfPlayer(to), "$Actor whispers something to $who.", t.Actor.Name, to.Name)
	return done(t, "You whisper to $who: $words", to.Name, words)
}
