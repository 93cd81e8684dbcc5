package rules

import (
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// What scripts use of the rules, beside the methods of Being and Place.

// FindBeing returns whom the actor points at, or nobody.
func FindBeing(t *Turn, typed string) Being { return findBeing(t, typed) }

// IsClosedTo reports whether a room is in a draft that the player may not enter.
func IsClosedTo(t *Turn, p *Player, to *world.Room) bool { return isClosedTo(t, p, to) }

// HandOver has an NPC take for good an item that the actor has in a place. What was in
// it stays with the actor.
func HandOver(t *Turn, from Place, item *state.Item, to Being) {
	me := OfPlayer(t.Actor)
	announceGift(t, me, lot{items: state.Items{item}}, to)
	from.Inside(item).Empty(t, me.Carried())
	from.Destroy(t, item)
}

// Discard destroys an item, and leaves what was in it with its wearer or in its place.
func (pl Place) Discard(t *Turn, item *state.Item) {
	spill := pl
	for _, b := range Beings(t) {
		if pl.Items == b.Worn().Items {
			spill = b.Carried()
		}
	}
	pl.Inside(item).Empty(t, spill)
	pl.Destroy(t, item)
}

// WalkNPC takes an NPC through an exit, if NPCs may go that way.
func WalkNPC(t *Turn, npc Being, exit *world.Exit) {
	if npcDestination(t, exit) != nil {
		walkNPC(t, npc, exit, "$Actor leaves $way.")
	}
}
