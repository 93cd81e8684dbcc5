package script

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// listener is a function, and the NPC or item by which it hears.
type listener struct {
	*binding
	targeted bool // Otherwise it hears everywhere, and has none of these.
	area     string
	npc      engine.Being
	item     *state.Item
	holder   engine.Being // In place of the event's player, if anyone.
}

// audience gathers who hears an event before any runs, since each may change the room.
// The nearest come first: items, NPCs, the room, its area, the world, the game.
type audience struct {
	h     *host
	b     *bindings
	first int // Where its listeners start on the host's stack.
}

// mayHear rules out, at a glance, most events that nothing listens for. The bindings may be nil.
func (h *host) mayHear(b *bindings, subject engine.Being) bool {
	return b != nil && (b.forAll || b.bits&h.met(subject) != 0 || b.byRoomKeys && len(h.t.Room.Def.Keys) > 0)
}

func (h *host) gather(b *bindings) audience { return audience{h, b, len(h.found)} }

func (a audience) add(kind scripts.Kind, ref world.Ref, l listener) {
	for _, l.binding = range a.b.byTarget[scripts.Target{Kind: kind, Ref: ref}] {
		l.area, _ = world.SplitRef(ref)
		l.targeted = true
		a.h.found = append(a.h.found, l)
	}
}

func (a audience) items(holder engine.Being, items ...*state.Item) audience {
	if !a.b.onItems {
		return a
	}
	for _, item := range items {
		for def := a.h.t.ItemDef(item); def != nil && def.Ref != ""; def = a.h.t.World.Item(def.Based) {
			a.add(scripts.Item, def.Ref, listener{item: item, holder: holder})
		}
	}
	return a
}

func (a audience) npcs(npcs ...*state.NPC) audience {
	if !a.b.onNPCs {
		return a
	}
	for _, npc := range npcs {
		if npc == nil {
			continue
		}
		b := a.h.t.OfNPC(npc)
		for def := npc.Def; def != nil && def.Ref != ""; def = a.h.t.World.NPC(def.Based) {
			a.add(scripts.NPC, def.Ref, listener{npc: b})
		}
	}
	return a
}

// belongings adds what a being wears and carries, with a player as the event's.
func (a audience) belongings(b engine.Being) audience {
	holder := about(b).player
	return a.items(holder, b.Goods().Worn...).items(holder, b.Goods().Carried...)
}

// present adds all that lies or stands in the room.
func (a audience) present() audience {
	return a.items(engine.Being{}, a.h.t.Room.Floor...).npcs(a.h.t.Room.NPCs...)
}

// surroundings adds the room, its area, the world and the game.
func (a audience) surroundings(subject engine.Being) audience {
	h, room := a.h, a.h.t.Room.Def
	if a.b.onRooms {
		a.add(scripts.Room, room.Ref, listener{})
	}
	if a.b.onAreas {
		a.add(wholeArea, room.Area, listener{})
	}
	for _, b := range a.b.everywhere {
		if b.applies(h, subject) {
			h.found = append(h.found, listener{binding: b})
		}
	}
	return a
}

// everyone adds all that can notice what a being does.
func (a audience) everyone(b engine.Being) audience {
	if a.b.onItems || a.b.onNPCs {
		a = a.belongings(b).present()
	}
	return a.surroundings(b)
}

func (b *binding) applies(h *host, subject engine.Being) bool {
	if subject.NPC != nil && !b.Anyone || !h.meets(subject, &b.having) {
		return false
	}
	for _, key := range b.Where {
		if !h.t.Room.Def.Keys.Get(key).IsZero() {
			return true
		}
	}
	return len(b.Where) == 0
}

func (a audience) isEmpty() bool { return len(a.h.found) == a.first }

// disperse is for an audience that is only counted.
func (a audience) disperse() { a.h.found = a.h.found[:a.first] }

// until runs the listeners in order, and stops at the first whose outcome is one of these.
func (a audience) until(e *event, outcomes ...outcome) (got outcome, ended bool) {
	h := a.h
	for i, end := a.first, len(h.found); i < end && !ended; i++ {
		l, heard := &h.found[i], e
		if l.targeted {
			own := *e
			own.area, own.npc, own.player, own.item = l.area, cmp.Or(l.npc, e.npc), cmp.Or(l.holder, e.player), cmp.Or(l.item, e.item)
			heard = &own
		}
		if l.Hook == scripts.Turn && l.When != scripts.Always && len(h.t.Room.Players) == 0 ||
			!l.applies(h, e.actor) || i > a.first && h.isPast(heard) {
			continue
		}
		got = h.call(heard, l.Run)
		ended = slices.Contains(outcomes, got)
	}
	a.disperse()
	return got, ended
}

// isPast reports whether an earlier listener has taken away something that the event is about.
func (h *host) isPast(e *event) bool {
	if e.item != nil && (!h.t.Holds(engine.Thing{Item: e.item}) || e.isGift && !e.player.Carried().Holds(e.item)) {
		return true
	}
	return e.player.Exists() && !e.player.IsHere(h.t) || e.npc.Exists() && !e.npc.IsHere(h.t)
}

// hear runs the listeners, and reports whether one stopped the deed or dealt with it, as far as
// the hook's mode lets it. A guard that the room's budget has stopped keeps the way shut.
func (a audience) hear(e *event) bool {
	if a.isEmpty() {
		return false
	}
	var got outcome
	var ended bool
	switch a.b.mode {
	case scripts.Refuses:
		if got, ended = a.until(e, declined, declinedInSilence, stopped); ended && got != declined {
			e.actor.Tell(a.h.t, "Something stops you.")
		}
	case scripts.Takes:
		_, ended = a.until(e, succeeded, claimed)
	case scripts.Claims:
		_, ended = a.until(e, claimed)
	default:
		a.until(e)
	}
	return ended
}
