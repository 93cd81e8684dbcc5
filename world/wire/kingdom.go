package wire

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

//msgp:ignore Kingdom Citizen Payment Victory Vacated

// The shared tables that rules read kingdoms from.
const (
	// KingdomTable holds each [Kingdom] under its [world.KingdomKey].
	KingdomTable = "kingdom"
	// CitizenTable holds each [Citizen] under its player's ID, in decimal.
	CitizenTable = "citizen"
)

// Kingdom is what every server knows of a kingdom. The treasury is not in it: only the
// agent may judge what that can pay for.
type Kingdom struct {
	Name   string    `json:"name"`
	Tax    int       `json:"tax,omitempty"` // In percent.
	Shrine world.Ref `json:"shrine,omitempty"`
	// Friends are the kingdoms that it has offered an alliance, and Foes those that it has
	// declared war on.
	Friends  []string   `json:"friends,omitempty"`
	Foes     []string   `json:"foes,omitempty"`
	Banished []PlayerID `json:"banished,omitempty"`
}

// Key returns the word that stands for the kingdom.
func (k *Kingdom) Key() string { return world.KingdomKey(k.Name) }

// String returns the name, for phrases.
func (k *Kingdom) String() string { return k.Name }

// AlliedWith reports an alliance, which takes both. The other may be nil.
func (k *Kingdom) AlliedWith(other *Kingdom) bool {
	return other != nil && slices.Contains(k.Friends, other.Key()) && slices.Contains(other.Friends, k.Key())
}

// AtWarWith reports a war, which takes only one. The other may be nil.
func (k *Kingdom) AtWarWith(other *Kingdom) bool {
	return other != nil && (slices.Contains(k.Foes, other.Key()) || slices.Contains(other.Foes, k.Key()))
}

// Citizen is a character's place in a kingdom.
type Citizen struct {
	Kingdom string `json:"kingdom"` // Its key.
	Rank    string `json:"rank,omitempty"`
	Rules   bool   `json:"rules,omitempty"`
}

// Standing returns the place of the citizen's rank among the rules' ranks. Only the ruler
// has the last, however the ranks are edited.
func (c *Citizen) Standing(rules *world.KingdomRules) int {
	top := len(rules.Ranks) - 1
	if c.Rules {
		return top
	}
	return min(rules.RankIndex(c.Rank), max(top-1, 0))
}

// Coins pass between a purse and a treasury as a [Payment], in the same commit as the step
// that took or will give them.
const (
	// TopicCharge asks the rules to take a payment from the actor.
	TopicCharge = "kingdom.charge"
	// TopicPaid hands the agent coins that the rules have taken.
	TopicPaid = "kingdom.paid"
	// TopicPayOut gives the actor coins: a withdrawal, or a payment that the agent declined.
	TopicPayOut = "kingdom.payout"
)

// What a payment is for.
const (
	ForFounding = "founding"
	ForGift     = "gift"
	ForTax      = "tax"
	ForProfit   = "profit"
)

// Payment is coins on their way to or from a treasury.
type Payment struct {
	For     string   `json:"for,omitempty"`
	Kingdom string   `json:"kingdom,omitempty"` // Its name.
	From    PlayerID `json:"from,omitempty"`
	Coins   int64    `json:"coins"` // In a charge, zero is all that the actor carries.
}

// TopicVictory tells the agent of a [Victory].
const TopicVictory = "kingdom.victory"

// Victory is the defeat of a citizen or guard of one kingdom by a citizen of its enemy.
type Victory struct {
	Winner string `json:"winner"` // The kingdoms' keys.
	Loser  string `json:"loser"`
	Hero   string `json:"hero"` // Names, as markup.
	Fallen string `json:"fallen"`
}

const (
	// TopicBuilt has the actor's room take up its new definition at once.
	TopicBuilt = "kingdom.built"
	// TopicVacate asks the rules to walk the actor out of a dead end, if nothing else is in it.
	TopicVacate = "kingdom.vacate"
	// TopicVacated tells the agent that they have, with a [Vacated].
	TopicVacated = "kingdom.vacated"
)

// Vacated is a room that can be filled in with nothing lost.
type Vacated struct {
	Room world.Ref `json:"room"`
}
