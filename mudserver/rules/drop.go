package rules

func init() {
	register(Command{
		Name: "drop", Group: groupItems, Priority: 6, NeedsArg: true, Run: drop,
		Usage: "drop <item>", Help: "Put something on the ground, for anyone to pick up. Examples: drop all.tail, drop 10 coins.",
	})
}

func drop(t *Turn, what string) Outcome {
	me, hands := t.Actor, OfPlayer(t.Actor).Carried()
	chosen, ok := chooseLot(t, what, hands, notCarried)
	if !ok {
		return Refused
	}
	hands.Pay(t, chosen.coins, Floor(t))
	dropped := lot{chosen.items[:0], chosen.coins}
	for _, item := range chosen.items {
		if isHere(t, me) && !interrupted(t, me, func(h *Hooks) bool { return h.Drop != nil && h.Drop(t, item) }) && hands.Holds(item) {
			hands.Move(t, item, Floor(t))
			dropped.items = append(dropped.items, item)
		}
	}
	dropped.labels(t, func(label string) {
		t.Reply("You drop $item.", label)
		t.TellOthers("$Actor drops $item.", me.Name, label)
	})
	return Outcome(!dropped.isEmpty())
}
