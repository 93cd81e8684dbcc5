package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

// lot is items and coins that a player has pointed at.
type lot struct {
	items state.Items
	coins int64
}

func (l lot) isEmpty() bool { return len(l.items) == 0 && l.coins == 0 }

// chooseLot returns what typed points at in a place. If that is nothing, it tells the
// actor: with the phrase missing, unless it knows better. Coins in the actor's own hand go
// only by number or by name, never with a plain "all".
func chooseLot(t *Turn, typed string, from Place, missing text.Phrase) (chosen lot, ok bool) {
	s, ok := parseSelector(t, typed)
	if !ok {
		return chosen, false
	}
	chosen.items = selectFrom(s, *from.Items, itemMatcher(t))
	purse, own := *from.Coins, from.shelf == inHand
	if s.meansCoins() && purse > 0 && (s.count > 0 || len(chosen.items) == 0 || isOneOf(s.words, "coins")) {
		if s.count > purse {
			t.Reply("There aren't that many. The most is '$count coins'.", purse)
			return lot{}, false
		}
		if own && s.count == 0 && !s.all {
			t.Reply("How many? Say '10 coins', or 'all coins'.")
			return lot{}, false
		}
		return lot{coins: cmp.Or(s.count, purse)}, true
	}
	if s.all && !own && (s.words == "" || s.meansCoins()) {
		chosen.coins = purse
	}
	if !chosen.isEmpty() {
		return chosen, true
	}
	if own && s.words != "" && len(selectFrom(s, t.Actor.Worn, itemMatcher(t))) > 0 {
		t.Reply("You don't have that free: you are using it. Try 'remove $item'.", s.words)
	} else {
		t.Reply(missing)
	}
	return chosen, false
}

const (
	notCarried text.Phrase = "You don't have that. Try 'inventory'."
	notSeen    text.Phrase = "You don't see that here. Try 'look'."
)

// labels calls tell with a name for each kind of thing in the lot.
func (l lot) labels(t *Turn, tell func(label string)) {
	var few [4]kind
	for _, k := range tally(few[:0], l.items) {
		tell(k.label(t))
	}
	if l.coins > 0 {
		tell(coinsLabel(t, l.coins))
	}
}

// canCarry reports whether a player has room for so many more items.
func canCarry(t *Turn, p *Player, more int64) bool { return more <= 0 || more <= spaceLeft(t, p) }

func spaceLeft(t *Turn, p *Player) int64 { return int64(numbers(t).CarryLimit) - p.Goods.Count().Items }

func refuseHandsFull(t *Turn) Outcome {
	return refuse(t, "You can't carry that much. 'Drop' or 'sell' something first.")
}
