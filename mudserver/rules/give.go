package rules

func init() {
	register(Command{
		Name: "give", Group: groupItems, Priority: 5, NeedsArg: true, Run: give,
		Usage: "give <item> to <someone>", Help: "Hand something over. To swap safely, use 'trade'. Example: give 10 coins to bob.",
	})
}

func give(t *Turn, typed string) Outcome {
	what, whom := cutObjects(typed, "to")
	if whom == "" {
		return refuse(t, "Give it to whom? Try 'give $item to <someone>'.", what)
	}
	me := OfPlayer(t.Actor)
	gift, ok := chooseLot(t, what, me.Carried(), notCarried)
	if !ok {
		return Refused
	}
	switch to := findBeing(t, whom); {
	case !to.Exists():
		return refuseNobody(t)
	case to == me:
		return refuse(t, "You have it already. Name someone else.")
	case to.NPC != nil:
		return giveToNPC(t, gift, to)
	case !canCarry(t, to.Player, gift.items.Count().Items):
		return refuse(t, "$Who can't carry that much. You could 'drop' it instead.", to.Name())
	default:
		me.Carried().hand(t, gift, to.Carried())
		announceGift(t, me, gift, to)
		return Done
	}
}

func announceGift(t *Turn, from Being, gift lot, to Being) {
	gift.labels(t, func(label string) {
		from.Tell(t, "You give $item to $who.", label, to.Name())
		to.Tell(t, "$Actor gives you $item.", from.Name(), label)
		tellBystanders(t, from, to, "$Actor gives $item to $who.", from.Name(), label, to.Name())
	})
}

// giveToNPC hands over only what a quest or a script wants, so nothing is lost by a slip.
func giveToNPC(t *Turn, gift lot, to Being) Outcome {
	me, wanted := t.Actor, false
	for _, item := range gift.items {
		if !isHere(t, me) || !to.IsHere(t) || !OfPlayer(me).Carried().Holds(item) {
			continue
		}
		wanted = deliver(t, to, item.Proto) ||
			interrupted(t, me, func(h *Hooks) bool { return h.Give != nil && h.Give(t, to.NPC, item) }) || wanted
	}
	if !wanted {
		return refuse(t, "$Who does not want that. Try 'talk' or 'quest'.", to.Name())
	}
	return Done
}
