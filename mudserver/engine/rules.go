package engine

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// Rules is the game, as the engine consults it. Where a hook is heard by all who declared one,
// a rule has one owner and returns a value. Only Answer and Ring change anything.
type Rules interface {
	// Redefine follows each edit of the world, and Begin opens each step.
	Redefine(t *Turn)
	Begin(t *Turn)

	// Commands are the game's own, each in place of any of the engine's with its name.
	Commands() []Command
	// Owns reports whether the game has a rule that applies to a being, which may be nobody.
	Owns(t *Turn, rule scripts.Rule, subject Being) bool
	// Consult returns a string, an int64 or a bool, as the rule's row says, or nil for the usual.
	Consult(t *Turn, rule scripts.Rule, subject Being, args ...any) any

	// Derive works out a stat that the game does not store, and reports whether it is one.
	Derive(t *Turn, of Thing, stat *Stat) (Figure, bool)
	// EffectBonus returns what all effects of a name add to stats.
	EffectBonus(name string) world.Fields
	// Wakes returns for which reasons a being wants turns.
	Wakes(t *Turn, b Being) Wakes

	// Answer hands a line to the call that asked for it, and Ring makes one that has fallen due.
	Answer(t *Turn, call []byte, line string)
	Ring(t *Turn, owner Thing, call []byte)
	// Invoke calls one of the game's methods of a being with beings, items, text or numbers.
	// It returns a string, an int64, a bool or nil, and whether there is such a method.
	Invoke(t *Turn, b Being, method string, args ...any) (any, bool)
	// RoomTimers returns the calls that wait in the room itself, and Describe names the function of any.
	RoomTimers(t *Turn) []state.Timer
	Describe(call []byte) string
}

// Owns reports whether the game has a say in a rule, for a being.
func (t *Turn) Owns(rule scripts.Rule, subject Being) bool {
	return t.Engine.edition.owned[rule] && t.Engine.Rules.Owns(t, rule, subject)
}

// Consult returns the game's answer to a rule about a being, or else the usual one.
func Consult[T string | int64 | bool](t *Turn, usual T, rule scripts.Rule, subject Being, args ...any) T {
	if t.Owns(rule, subject) {
		if answer, given := t.Engine.Rules.Consult(t, rule, subject, slices.Clone(args)...).(T); given {
			return answer
		}
	}
	return usual
}

// IsBusy reports whether the game keeps a being from something, and tells the listener why.
// Doing is "command", "follow" or "talk".
func (t *Turn) IsBusy(b Being, doing string, listener Being) bool {
	if !t.Owns(scripts.Busy, b) {
		return false
	}
	why := Consult(t, "", scripts.Busy, b, doing)
	if why != "" {
		listener.Tell(t, "$text", why)
	}
	return why != ""
}

// Traits returns what the game says that an item is good for, so that players can compare.
func (t *Turn) Traits(item *state.Item) string { return Consult(t, "", scripts.Traits, t.Actor, item) }

// Slot returns where an item is worn, or nothing.
func (t *Turn) Slot(item *state.Item) string {
	return cmp.Or(t.ItemDef(item).Wear, Consult(t, "", scripts.Slot, Being{}, item))
}

// Kind sorts an item into one of the kinds that a shop may buy.
func (t *Turn) Kind(item *state.Item) string {
	usual := "other"
	if def := t.ItemDef(item); def.Container != nil {
		usual = "container"
	} else if def.Light {
		usual = "light"
	}
	return Consult(t, usual, scripts.ItemKind, Being{}, item, usual)
}
