package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

func init() {
	register(Command{
		Name: "emote", Aliases: []string{":", "me"}, Group: groupTalking, Priority: 3, Speech: true, NeedsArg: true,
		Usage: "emote <action>", Help: "Show the room what you do. 'Emote waves.' shows your name and then 'waves.'",
		Run: func(t *Turn, action string) Outcome {
			const phrase text.Phrase = "$Actor $action"
			tellHearers(t, phrase, t.Actor.Name, action)
			return done(t, phrase, t.Actor.Name, action)
		},
	})
}
