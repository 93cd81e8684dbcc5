package rules

import "unicode/utf8"

func init() {
	register(Command{
		Name: "describe", Group: groupCharacter, Speech: true, NeedsArg: true, Run: describeSelf,
		Usage: "describe <text> | none", Help: "Set what others see when they look at you.",
	})
}

func describeSelf(t *Turn, typed string) Outcome {
	const most = 400
	if utf8.RuneCountInString(typed) > most {
		return refuse(t, "A description has at most $most characters. Try a shorter one.", most)
	}
	if isOneOf(typed, "none") {
		typed = ""
	}
	t.Actor.Description = typed
	bodyChanged(t, t.Actor)
	return done(t, "Description set. Try 'look me'.")
}
