package rules

import (
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func init() {
	register(Command{
		Name: "trade", Group: groupTrade, Priority: 2, Calm: true, Run: trade,
		Usage: "trade <player> | offer <item or coins> | remove <item> | accept | cancel",
		Help: "Swap safely with a player here. Both type 'trade' and the other's name, make offers, and accept. " +
			"Nothing moves until both accept, and then it all does. Any change takes back both acceptances. 'Trade' alone shows the offers.",
	})
}

func trade(t *Turn, typed string) Outcome {
	me := t.Actor
	verb, what := text.CutWord(typed)
	partner := tradePartner(t, me)
	switch {
	case typed != "" && !isOneOf(verb, "offer", "add", "remove", "accept", "cancel"):
		return proposeTrade(t, dropWord(typed, "with"))
	case me.Offer != nil && isOneOf(verb, "cancel"):
		cancelTrade(t, me)
		return Done
	case partner == nil:
		return refuse(t, "You are not trading. Both of you must type 'trade' and the other's name.")
	case isOneOf(verb, "offer", "add"):
		return addToOffer(t, what, partner)
	case isOneOf(verb, "remove"):
		return removeFromOffer(t, what, partner)
	case isOneOf(verb, "accept"):
		return acceptTrade(t, partner)
	}
	showOffers(t, me, partner)
	return Done
}

// tradePartner returns the player here with whom p has an open trade, or nil.
func tradePartner(t *Turn, p *Player) *Player {
	if p.Offer == nil {
		return nil
	}
	if other := t.Room.Player(p.Offer.With); other != nil && other.Offer != nil && other.Offer.With == p.ID {
		return other
	}
	return nil
}

func proposeTrade(t *Turn, whom string) Outcome {
	me, other := t.Actor, findOtherPlayer(t, whom)
	if other == nil {
		return Refused
	}
	if partner := tradePartner(t, me); partner != nil {
		return refuse(t, "You are already trading with $who. 'Trade offer', 'trade accept' or 'trade cancel'.", partner.Name)
	}
	me.Offer = &state.Offer{With: other.ID}
	bodyChanged(t, me)
	if tradePartner(t, me) == nil {
		t.Tell(other, "$Actor wants to trade. Type 'trade $actor' to begin.", me.Name)
		return done(t, "You ask $who to trade.", other.Name)
	}
	const opened text.Phrase = "You are trading with $who. Use 'trade offer <item or coins>', then 'trade accept'."
	t.Tell(other, opened, me.Name)
	return done(t, opened, other.Name)
}

// cancelTrade ends any trade of a player's. Nothing has moved, so nothing is to return.
func cancelTrade(t *Turn, p *Player) {
	if p.Offer == nil {
		return
	}
	for _, side := range []*Player{tradePartner(t, p), p} {
		if side != nil {
			side.Offer = nil
			bodyChanged(t, side)
			t.Tell(side, "The trade is off.")
		}
	}
}

func acceptTrade(t *Turn, partner *Player) Outcome {
	me := t.Actor
	mine, theirs := offered(me), offered(partner)
	if me.Offer.Seal != seal(mine) || partner.Offer.Seal != seal(theirs) {
		const changed text.Phrase = "Something on offer is no longer as it was shown. Check again, then 'trade accept'."
		t.Reply(changed)
		t.Tell(partner, changed)
		reviseOffer(t, mine, partner)
		return Refused
	}
	gained := theirs.items.Count().Items - mine.items.Count().Items
	if !canCarry(t, me, gained) || !canCarry(t, partner, -gained) {
		return refuse(t, "One of you can't carry that much. 'Trade remove' or 'drop' something.")
	}
	if !partner.Offer.Accepted {
		me.Offer.Accepted = true
		bodyChanged(t, me)
		t.Tell(partner, "$Actor accepts. Type 'trade accept' to complete the trade.", me.Name)
		return done(t, "You accept, and wait for $who.", partner.Name)
	}
	a, b := OfPlayer(me), OfPlayer(partner)
	a.Carried().hand(t, mine, b.Carried())
	b.Carried().hand(t, theirs, a.Carried())
	announceGift(t, a, mine, b)
	announceGift(t, b, theirs, a)
	for _, side := range []*Player{me, partner} {
		side.Offer = nil
		bodyChanged(t, side)
		t.Tell(side, "The trade is done.")
	}
	return Done
}
