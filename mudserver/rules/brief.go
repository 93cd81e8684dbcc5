package rules

func init() {
	register(Command{
		Name: "brief", Group: groupSettings, Run: setBrief,
		Usage: "brief [on|off]", Help: "Leave out descriptions as you walk. 'Look' still shows them.",
	})
}

func setBrief(t *Turn, typed string) Outcome {
	if !toggle(t, &t.Actor.Brief, typed) {
		return Refused
	}
	if t.Actor.Brief {
		return done(t, "Brief is on: rooms are described only when you look.")
	}
	return done(t, "Brief is off: rooms are described as you enter.")
}

// toggle sets one of the actor's switches as typed, or flips it.
func toggle(t *Turn, setting *bool, typed string) bool {
	if typed != "" && !isOneOf(typed, "on", "off") {
		t.Reply("Say 'on' or 'off'.")
		return false
	}
	*setting = isOneOf(typed, "on") || typed == "" && !*setting
	bodyChanged(t, t.Actor)
	return true
}
