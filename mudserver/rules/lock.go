package rules

import "github.com/kingsgate-mud/kingsgate/world"

func init() {
	register(Command{
		Name: "lock", Group: groupMoving, NeedsArg: true, Run: onLatch(lock),
		Usage: "lock <door, direction or container>", Help: "Lock something with a key that you carry.",
	})
	register(Command{
		Name: "unlock", Group: groupMoving, Priority: 3, NeedsArg: true, Run: onLatch(unlock),
		Usage: "unlock <door, direction or container>", Help: "Unlock something with a key that you carry.",
	})
	register(Command{
		Name: "pick", Group: groupMoving, NeedsArg: true, Run: pickVerb,
		Usage: "pick <door, direction or container>", Help: "Open a lock without its key, if you have the skill.",
	})
}

func lock(t *Turn, l latch) Outcome {
	switch {
	case l.state == world.Open:
		return refuse(t, "$Thing is open. Try 'close $word' first.", l.name, l.word)
	case l.state == world.Locked:
		return refuse(t, "$Thing is already locked. Try 'unlock $word'.", l.name, l.word)
	case !l.hasKey(t):
		return refuseKey(t, l)
	}
	return l.turn(t, world.Locked, "You lock $thing.", "$Actor locks $thing.")
}

func unlock(t *Turn, l latch) Outcome {
	switch {
	case l.state != world.Locked:
		return refuseUnlocked(t, l)
	case !l.hasKey(t):
		return refuseKey(t, l)
	}
	return l.turn(t, world.Closed, "You unlock $thing.", "$Actor unlocks $thing.")
}

func refuseUnlocked(t *Turn, l latch) Outcome {
	return refuse(t, "$Thing is not locked. Try 'open $word'.", l.name, l.word)
}

func refuseKey(t *Turn, l latch) Outcome {
	if l.key == "" {
		return refuse(t, "$Thing has no keyhole. 'Look' about for another way.", l.name)
	}
	return refuse(t, "You don't have the key to $thing. Try 'inventory'.", l.name)
}

func pickVerb(t *Turn, typed string) Outcome {
	if what := dropWord(typed, "up"); what != typed {
		return get(t, what)
	}
	if !knows(t, t.Actor, "pick") {
		return refuse(t, "You don't know how to pick locks. See 'skills'.")
	}
	return onLatch(pickLock)(t, typed)
}

func pickLock(t *Turn, l latch) Outcome {
	switch {
	case l.state != world.Locked:
		return refuseUnlocked(t, l)
	case l.pickproof:
		return refuse(t, "The lock of $thing is beyond picking. 'Look' about for another way.", l.name)
	}
	return l.turn(t, world.Closed, "You pick the lock of $thing.", "$Actor picks the lock of $thing.")
}
