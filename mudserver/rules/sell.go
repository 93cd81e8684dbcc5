package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

func init() {
	register(Command{
		Name: "sell", Group: groupTrade, Priority: 4, Calm: true, NeedsArg: true, Run: atShop(sell),
		Usage: "sell <item>", Help: "Sell to a shopkeeper, for good. Examples: sell sword, sell all.tail.",
	})
	register(Command{
		Name: "value", Group: groupTrade, NeedsArg: true, Run: atShop(appraise),
		Usage: "value <item>", Help: "Ask what a shopkeeper would pay.",
	})
}

// saleable returns what the shop would take of the things that the actor names, and the
// total; or else says why it takes none.
func saleable(t *Turn, keeper Being, typed string) (goods lot, total int64) {
	chosen, ok := chooseLot(t, typed, OfPlayer(t.Actor).Carried(), notCarried)
	if !ok {
		return lot{}, 0
	}
	why := text.Phrase("$Keeper does not buy that. Try another shop.")
	for _, item := range chosen.items {
		switch offered := bid(t, keeper, ItemDef(t, item)); {
		case offered == 0:
		case len(item.Contents) > 0 || item.Coins > 0:
			why = "$Keeper will not buy it with things inside. 'Get all from' it first."
		default:
			goods.items = append(goods.items, item)
			total += offered
		}
	}
	if total == 0 {
		t.Reply(why, keeper.Name())
	}
	return goods, total
}

func sell(t *Turn, keeper Being, typed string) Outcome {
	goods, total := saleable(t, keeper, typed)
	hands := OfPlayer(t.Actor).Carried()
	for _, k := range tally(nil, goods.items) {
		t.Reply("You sell $item for $coins.", k.label(t), coinsLabel(t, int64(k.count)*bid(t, keeper, ItemDef(t, k.first))))
		t.TellOthers("$Actor sells $item.", t.Actor.Name, k.label(t))
	}
	for _, item := range goods.items {
		hands.Destroy(t, item)
	}
	hands.Mint(t, total)
	earned(t, t.Actor, total)
	return total > 0
}

func appraise(t *Turn, keeper Being, typed string) Outcome {
	if _, total := saleable(t, keeper, typed); total > 0 {
		return done(t, "$Keeper would pay $coins for that.", keeper.Name(), coinsLabel(t, total))
	}
	return Refused
}
