package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// Hooks is how scripts and kingdoms take part in the rules. Any field may be nil. A hook
// that returns true has taken the matter over, and has told the player so.
//
// A hook may do anything a rule may, including sending players away; the rules check
// afterwards who and what is still there.
type Hooks struct {
	// Verb sees each line before any command does. Word is as typed, in lower case; verb is
	// the command that it stands for, or word again.
	Verb func(t *Turn, word, verb, rest string) bool
	// Cast is offered what follows "cast" when that names no spell in the rules.
	Cast func(t *Turn, rest string) bool
	// Spells gives the rows that those spells add to a player's skills: name, cost and description.
	Spells func(t *Turn, p *Player) [][]string

	Login func(t *Turn, p *Player)
	Level func(t *Turn, p *Player, level int)
	// Enter follows an arrival, after the room is shown.
	Enter func(t *Turn, p *Player)
	// Leave can stop a player who is about to take an exit on foot.
	Leave func(t *Turn, p *Player, exit *world.Exit) bool

	// These concern the actor. Say follows the speech; the rest come before the deed.
	Say  func(t *Turn, words string)
	Talk func(t *Turn, npc *state.NPC, topic string) bool
	Get  func(t *Turn, item *state.Item) bool
	Drop func(t *Turn, item *state.Item) bool
	Use  func(t *Turn, item *state.Item) bool
	// Give is offered an item that the actor still carries, and moves it if it is wanted.
	Give func(t *Turn, npc *state.NPC, item *state.Item) bool

	// Fight precedes an NPC's blow in each round.
	Fight func(t *Turn, npc *state.NPC, enemy Being)
	// Death precedes the corpse, and cannot prevent it. The killer may be nobody.
	Death func(t *Turn, victim, killer Being)
	// Beats asks for heartbeats in a room that has players. It runs after every step, so it
	// must be cheap and change nothing.
	Beats     func(t *Turn) bool
	Heartbeat func(t *Turn)

	// Home may name another room for a player's recall and return from death.
	Home func(t *Turn, p *Player) *world.Room
	// Hostile says whether an NPC marked as a guard attacks a player. It changes nothing.
	Hostile func(t *Turn, guard *state.NPC, p *Player) bool
	// Paid follows a purchase; the coins have already left the world. Profit is how many more
	// they were than the goods are worth.
	Paid func(t *Turn, profit int64)
	// Earned follows a player's getting coins from a corpse, a sale or a reward.
	Earned func(t *Turn, p *Player, coins int64)
	// Describe appends lines about a player to its score and to a look at it.
	Describe func(t *Turn, lines []byte, p *Player) []byte
}

var hooks []*Hooks

// Extend adds hooks. Call it from init.
func Extend(h Hooks) { hooks = append(hooks, &h) }

// anyHook asks each set of hooks until one says yes.
func anyHook(ask func(*Hooks) bool) bool { return slices.ContainsFunc(hooks, ask) }

// interrupted is anyHook for a deed of p's, which also ends if a hook sent p away.
func interrupted(t *Turn, p *Player, ask func(*Hooks) bool) bool {
	return anyHook(func(h *Hooks) bool { return ask(h) || !isHere(t, p) })
}
