package rules

import (
	"hash/fnv"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// offered returns as much of a player's offer as it still carries.
func offered(p *Player) lot {
	goods := lot{coins: min(p.Offer.Coins, p.Coins)}
	for _, item := range p.Carried {
		if slices.Contains(p.Offer.Items, item.ID) {
			goods.items = append(goods.items, item)
		}
	}
	return goods
}

// seal is a digest of goods, by which a trade tells that a bag was emptied after it was shown.
func seal(goods lot) uint64 {
	if goods.isEmpty() {
		return 0
	}
	digest := fnv.New64a()
	// JSON, in which a bag that was emptied reads the same before and after it is stored.
	digest.Write(wire.JSON(&state.Goods{Carried: goods.items, Coins: goods.coins}))
	return digest.Sum64()
}

func addToOffer(t *Turn, what string, partner *Player) Outcome {
	me, goods := t.Actor, offered(t.Actor)
	rest := slices.DeleteFunc(slices.Clone(me.Carried), func(item *state.Item) bool { return slices.Contains(goods.items, item) })
	more, ok := chooseLot(t, what, Place{Items: &rest, Coins: new(me.Coins - goods.coins), shelf: inHand},
		"You have no more of that to offer. Try 'inventory'.")
	if ok {
		reviseOffer(t, lot{append(goods.items, more.items...), goods.coins + more.coins}, partner)
	}
	return Outcome(ok)
}

func removeFromOffer(t *Turn, what string, partner *Player) Outcome {
	goods := offered(t.Actor)
	less, ok := chooseLot(t, what, Place{Items: &goods.items, Coins: &goods.coins}, "You have not offered that. Try 'trade'.")
	if ok {
		goods.items = slices.DeleteFunc(goods.items, func(item *state.Item) bool { return slices.Contains(less.items, item) })
		reviseOffer(t, lot{goods.items, goods.coins - less.coins}, partner)
	}
	return Outcome(ok)
}

// reviseOffer sets the actor's offer, takes back both acceptances and shows both sides to both.
func reviseOffer(t *Turn, mine lot, partner *Player) {
	setOffer(t, t.Actor, mine)
	setOffer(t, partner, offered(partner))
	showOffers(t, t.Actor, partner)
	showOffers(t, partner, t.Actor)
}

func setOffer(t *Turn, p *Player, goods lot) {
	p.Offer = &state.Offer{With: p.Offer.With, Coins: goods.coins}
	for _, item := range goods.items {
		p.Offer.Items = append(p.Offer.Items, item.ID)
	}
	p.Offer.Seal = seal(offered(p))
	bodyChanged(t, p)
}

func showOffers(t *Turn, viewer, partner *Player) {
	t.Write(viewer.ID, func(lines []byte) []byte {
		lines = appendOffer(t, t.Line(lines, "You offer:"), offered(viewer))
		return appendOffer(t, t.Line(lines, "$Who offers:", partner.Name), offered(partner))
	})
}

func appendOffer(t *Turn, lines []byte, goods lot) []byte {
	lines = listGoods(t, lines, goods.items, goods.coins)
	for _, item := range goods.items {
		if len(item.Contents) > 0 || item.Coins > 0 {
			lines = appendOffer(t, t.Line(lines, "In $container:", itemName(t, item)), lot{item.Contents, item.Coins})
		}
	}
	return lines
}
