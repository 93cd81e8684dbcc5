package rules

func init() {
	register(Command{
		Name: "buy", Group: groupTrade, Priority: 5, Calm: true, NeedsArg: true, Run: atShop(buy),
		Usage: "buy [<number>] <item>", Help: "Buy from a shopkeeper. See 'list'.",
	})
}

func buy(t *Turn, keeper Being, typed string) Outcome {
	s, ok := parseSelector(t, typed)
	if !ok {
		return Refused
	}
	if s.count > 0 {
		typed = s.words
	}
	me, def, count := t.Actor, findWare(t, keeper, typed), max(s.count, 1)
	switch {
	case def == nil:
		return refuse(t, "$Keeper does not sell that. Try 'list'.", keeper.Name())
	case !canCarry(t, me, count):
		return refuseHandsFull(t)
	}
	cost := count * price(keeper, def)
	if me.Coins < cost {
		return refuseCost(t, me, cost)
	}
	hands := OfPlayer(me).Carried()
	hands.Spend(t, cost)
	for range count {
		hands.Make(t, def.Ref)
	}
	label := counted(t, def.Name, int(count))
	t.Reply("You buy $item for $coins.", label, coinsLabel(t, cost))
	t.TellOthers("$Actor buys $item.", me.Name, label)
	for _, h := range hooks {
		if h.Paid != nil {
			h.Paid(t, cost-count*max(int64(def.Value), int64(def.Coins), 1))
		}
	}
	return Done
}

func refuseCost(t *Turn, p *Player, cost int64) Outcome {
	t.Tell(p, "That costs $coins and you have $has. 'Sell' something, or 'withdraw' at a bank.", coinsLabel(t, cost), p.Coins)
	return Refused
}
