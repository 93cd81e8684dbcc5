package rules

func init() {
	register(Command{
		Name: "rest", Aliases: []string{"sit", "sleep"}, Group: groupCharacter, Priority: 5, Calm: true, Run: rest,
		Usage: "rest", Help: "Sit down, so that health and mana come back much faster. Walking or fighting ends it.",
	})
	register(Command{
		Name: "stand", Aliases: []string{"wake"}, Group: groupCharacter, Priority: 3, Run: stand,
		Usage: "stand", Help: "Stop resting.",
	})
}

func rest(t *Turn, _ string) Outcome {
	if t.Actor.Vitals.Resting {
		return done(t, "You are already resting. 'Stand' to get up.")
	}
	OfPlayer(t.Actor).setResting(t, true)
	t.TellOthers("$Actor sits down to rest.", t.Actor.Name)
	return done(t, "You sit down to rest.")
}

func stand(t *Turn, _ string) Outcome {
	if !t.Actor.Vitals.Resting {
		return done(t, "You are already on your feet.")
	}
	OfPlayer(t.Actor).setResting(t, false)
	t.TellOthers("$Actor stands up.", t.Actor.Name)
	return done(t, "You stand up.")
}

func (b Being) setResting(t *Turn, resting bool) {
	if b.Resting != resting {
		b.settle(t)
		b.Resting = resting
		b.changed(t)
	}
}

// watchRecovery is the heartbeat of a player who is not fighting.
func watchRecovery(t *Turn, b Being) {
	if b.isWhole() || !b.Resting && !b.Player.WantsData {
		return
	}
	if b.settle(t); b.isWhole() && b.Resting {
		b.Tell(t, "You feel fully rested.")
	}
}
