package rules

import "github.com/kingsgate-mud/kingsgate/world"

func init() {
	register(Command{
		Name: "open", Group: groupMoving, Priority: 5, NeedsArg: true, Run: onLatch(open),
		Usage: "open <door, direction or container>", Help: "Open a door or a container.",
	})
	register(Command{
		Name: "close", Aliases: []string{"shut"}, Group: groupMoving, Priority: 3, NeedsArg: true, Run: onLatch(shut),
		Usage: "close <door, direction or container>", Help: "Close a door or a container.",
	})
}

func open(t *Turn, l latch) Outcome {
	switch l.state {
	case world.Open:
		return refuse(t, "$Thing is already open. Try 'look $word'.", l.name, l.word)
	case world.Locked:
		return refuse(t, "$Thing is locked. With the key you could 'unlock $word'.", l.name, l.word)
	}
	return l.turn(t, world.Open, "You open $thing.", "$Actor opens $thing.")
}

func shut(t *Turn, l latch) Outcome {
	if l.state != world.Open {
		return refuse(t, "$Thing is already closed. Try 'open $word'.", l.name, l.word)
	}
	return l.turn(t, world.Closed, "You close $thing.", "$Actor closes $thing.")
}
