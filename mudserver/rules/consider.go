package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

func init() {
	register(Command{
		Name: "consider", Group: groupFighting, Priority: 5, NeedsArg: true, Run: consider,
		Usage: "consider <target>", Help: "Judge how a fight would go, as you both are now, by blows alone.",
	})
}

func consider(t *Turn, whom string) Outcome {
	me, target := OfPlayer(t.Actor), findBeing(t, whom)
	switch {
	case !target.Exists():
		return refuseNobody(t)
	case target == me:
		return done(t, "It would be a draw.")
	case target.NPC != nil && IsProtected(t, target):
		return done(t, "$Who is no enemy of yours. Try 'talk $word'.", target.Name(), handle(target))
	}
	var verdict text.Phrase
	switch odds := roundsToKill(t, target, me) / roundsToKill(t, me, target); {
	case odds >= 4:
		verdict = "$Who (level $level) would be no trouble."
	case odds >= 1.6:
		verdict = "$Who (level $level) should be easy."
	case odds >= 0.9:
		verdict = "$Who (level $level) would be a close fight."
	case odds >= 0.5:
		verdict = "$Who (level $level) would probably beat you."
	default:
		verdict = "$Who (level $level) would kill you."
	}
	return done(t, verdict, target.Name(), target.Level(t))
}

func roundsToKill(t *Turn, attacker, target Being) float64 {
	mine, theirs := attacker.Figures(t), target.Figures(t)
	dice, _ := attacker.blow(t, &mine)
	return float64(100*target.Gauges(t).Health) / float64(max(dice.Mean(), 1)*hitChance(t, &mine, &theirs))
}
