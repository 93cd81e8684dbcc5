package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

func init() {
	register(Command{
		Name: "deposit", Group: groupTrade, NeedsArg: true, Usage: "deposit <coins> | all",
		Help: "Put coins in the bank, where death cannot touch them.",
		Run: func(t *Turn, typed string) Outcome {
			return bankTransfer(t, typed, &t.Actor.Coins, &t.Actor.Bank, "You deposit $coins. Your balance is $balance.")
		},
	})
	register(Command{
		Name: "withdraw", Group: groupTrade, NeedsArg: true, Usage: "withdraw <coins> | all",
		Help: "Take coins out of the bank, at any branch.",
		Run: func(t *Turn, typed string) Outcome {
			return bankTransfer(t, typed, &t.Actor.Bank, &t.Actor.Coins, "You withdraw $coins. Your balance is $balance.")
		},
	})
	register(Command{
		Name: "balance", Group: groupTrade, Usage: "balance", Help: "See what you have in the bank.",
		Run: func(t *Turn, _ string) Outcome {
			return done(t, "You carry $coins and have $banked in the bank.", coinsLabel(t, t.Actor.Coins), t.Actor.Bank)
		},
	})
}

func bankTransfer(t *Turn, typed string, from, to *int64, receipt text.Phrase) Outcome {
	if !t.Room.Def.Bank {
		return refuse(t, "There is no bank here. The 'map' marks banks with a B.")
	}
	word, unit := text.CutWord(typed)
	coins, ok := readAmount(word)
	if isOneOf(word, "all") {
		coins, ok = *from, true
	}
	switch {
	case !ok || unit != "" && !(selector{words: unit}).meansCoins():
		return refuseAmount(t)
	case *from == 0:
		return refuse(t, "There are no coins to move. See 'balance'.")
	case coins > *from:
		return refuse(t, "There aren't that many. The most is '$count coins'.", *from)
	}
	*from -= coins
	*to += coins
	packChanged(t, t.Actor)
	return done(t, receipt, coinsLabel(t, coins), t.Actor.Bank)
}
