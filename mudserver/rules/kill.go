package rules

func init() {
	register(Command{
		Name: "kill", Aliases: []string{"k", "attack", "hit", "fight"}, Group: groupFighting, Priority: 8, NeedsArg: true, Run: kill,
		Usage: "kill <target>", Help: "Start a fight, or turn on another enemy. Blows then fall by themselves. 'Consider' it first.",
	})
	register(Command{
		Name: "pvp", Group: groupFighting, Exact: true, Calm: true, Run: setPvP,
		Usage: "pvp [on|off]", Help: "Agree to fight other players who have agreed too. Losing to a player costs nothing.",
	})
}

func kill(t *Turn, whom string) Outcome {
	me, target := OfPlayer(t.Actor), findBeing(t, whom)
	switch {
	case !target.Exists():
		return refuseNobody(t)
	case me.Enemy == target.ID():
		return refuse(t, "You are already fighting $target. Try your 'skills', or 'flee'.", target.Name())
	case !mayAttack(t, target):
		return Refused
	}
	// Only one who was at peace gets the first blow; changing enemies earns none.
	fresh := me.Enemy == 0
	if Engage(t, me, target); fresh && !me.isUnder(t, "stun") {
		strike(t, me, target)
	}
	return Done
}

func setPvP(t *Turn, typed string) Outcome {
	if !toggle(t, &t.Actor.PvP, typed) {
		return Refused
	}
	if t.Actor.PvP {
		return done(t, "Pvp is on: you can attack, and be attacked by, others who have it on.")
	}
	return done(t, "Pvp is off: no player can attack you.")
}
