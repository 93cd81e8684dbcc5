package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "list", Aliases: []string{"shop"}, Group: groupTrade, Priority: 4, Run: atShop(listWares),
		Usage: "list", Help: "See what a shopkeeper here sells.",
	})
}

// hasShop reports whether a room's definition puts a shopkeeper in it.
func hasShop(t *Turn, room *world.Room) bool {
	return slices.ContainsFunc(room.NPCs, func(slot world.Spawn) bool {
		def := t.World.NPC(slot.NPC)
		return def != nil && def.Shop != nil
	})
}

func shopkeeper(t *Turn) Being {
	for _, npc := range t.Room.NPCs {
		if b := OfNPC(t, npc); b.Def.Shop != nil {
			return b
		}
	}
	return Being{}
}

// atShop makes a command of a rule that needs an open shop.
func atShop(rule func(t *Turn, keeper Being, typed string) Outcome) func(*Turn, string) Outcome {
	return func(t *Turn, typed string) Outcome {
		keeper := shopkeeper(t)
		if !keeper.Exists() {
			return refuse(t, "There is no shop here. The 'map' marks shops with a $$.")
		}
		if hours := keeper.Def.Shop.Hours; len(hours) == 2 && hours[0] != hours[1] && !isBetween(Hour(t), hours[0], hours[1]) {
			return refuse(t, "$Keeper trades from $opens:00 to $closes:00. See 'time'.", keeper.Name(), hours[0], hours[1])
		}
		return rule(t, keeper, typed)
	}
}

func wares(t *Turn, keeper Being) (stock []*world.Item) {
	for _, proto := range keeper.Def.Shop.Sells {
		if def := t.World.Item(proto); def != nil {
			stock = append(stock, def)
		}
	}
	return stock
}

func findWare(t *Turn, keeper Being, typed string) *world.Item {
	def, _ := selectOne(typed, wares(t, keeper), func(def *world.Item, f fit, words string) bool {
		return f.names(words, def.Name, def.Keywords...)
	})
	return def
}

func price(keeper Being, def *world.Item) int64 {
	return max(int64(def.Value)*int64(cmp.Or(keeper.Def.Shop.Markup, 100))/100, int64(def.Coins), 1)
}

// bid returns what a shop pays for an item: never more than it would charge.
func bid(t *Turn, keeper Being, def *world.Item) int64 {
	shop := keeper.Def.Shop
	if def.Value <= 0 || !slices.Contains(shop.Buys, "anything") && !slices.Contains(shop.Buys, def.Kind()) {
		return 0
	}
	return min(max(int64(def.Value)*int64(cmp.Or(shop.Pays, numbers(t).ShopPays))/100, 1), price(keeper, def))
}

func listWares(t *Turn, keeper Being, _ string) Outcome {
	var rows [][]string
	for _, def := range wares(t, keeper) {
		rows = append(rows, []string{def.Name, coinsLabel(t, price(keeper, def)), itemTraits(t, def)})
	}
	if len(rows) == 0 {
		return done(t, "$Keeper has nothing for sale, but you could 'sell' something.", keeper.Name())
	}
	showTable(t, "For sale:", rows, "")
	return done(t, "You have $coins. Type 'buy <item>'.", coinsLabel(t, t.Actor.Coins))
}
