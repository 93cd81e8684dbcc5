package rules

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "get", Aliases: []string{"take"}, Group: groupItems, Priority: 8, NeedsArg: true, Run: get,
		Usage: "get <item> [from <container>]",
		Help:  "Pick something up, or take it out of a container. Examples: get 2.sword, get all.coin, get all from corpse.",
	})
	register(Command{
		Name: "loot", Group: groupItems, Run: loot,
		Usage: "loot", Help: "Take everything from all the corpses here.",
	})
}

func get(t *Turn, typed string) Outcome {
	what, where, found := cutAt(typed, "from")
	if !found && strings.Contains(typed, " ") {
		// "get all corpse" is a habit, but "get old box" means the box.
		first, last := cutObjects(typed)
		box, _ := findNearby(t, last)
		if named, _ := findNearby(t, typed); box != nil && named == nil && ItemDef(t, box).Container != nil && !isNumber(first) {
			what, where, found = first, last, true
		}
	}
	if !found {
		if !canSee(t, t.Actor) {
			return refuse(t, tooDark)
		}
		if box := boxHolding(t, what); box != nil {
			return takeFrom(t, what, Floor(t).Inside(box), box)
		}
		return takeFrom(t, what, Floor(t), nil)
	}
	box, place := findOpenContainer(t, where)
	if box == nil {
		return Refused
	}
	return takeFrom(t, what, place.Inside(box), box)
}

// boxHolding returns the open container here in which an item lies, if none like it is on the floor.
func boxHolding(t *Turn, what string) *state.Item {
	for _, box := range t.Room.Floor {
		if len(box.Contents) == 0 || isShut(box) || !mayLoot(t, box) {
			continue
		}
		if inside, _ := findItem(t, what, Floor(t).Inside(box)); inside != nil {
			if loose, _ := findItem(t, what, Floor(t)); loose != nil {
				return nil
			}
			return box
		}
	}
	return nil
}

func loot(t *Turn, _ string) Outcome {
	if !canSee(t, t.Actor) {
		return refuse(t, tooDark)
	}
	corpses := slices.DeleteFunc(slices.Clone(t.Room.Floor), func(item *state.Item) bool {
		return item.Corpse == nil || !mayLoot(t, item) || len(item.Contents) == 0 && item.Coins == 0
	})
	if len(corpses) == 0 {
		return refuse(t, "There is no corpse here with anything for you. Try 'look'.")
	}
	for _, corpse := range corpses {
		if takeFrom(t, "all", Floor(t).Inside(corpse), corpse) == Refused || !isHere(t, t.Actor) {
			return Refused
		}
	}
	return Done
}

func mayLoot(t *Turn, box *state.Item) bool {
	return box.Corpse == nil || box.Corpse.Owner == 0 || box.Corpse.Owner == t.Actor.ID
}

// takeFrom moves what the actor names from the floor, or from the inside of box.
func takeFrom(t *Turn, what string, from Place, box *state.Item) Outcome {
	missing := notSeen
	if box != nil {
		if !mayLoot(t, box) {
			return refuse(t, "That belongs to $owner. You could 'tell $owner' where it is.", box.Corpse.Of)
		}
		missing = "You don't see that in there. 'Look' in it to see what it holds."
	}
	wanted, ok := chooseLot(t, what, from, missing)
	if !ok {
		return Refused
	}
	taken, full := lift(t, wanted, from)
	if !isHere(t, t.Actor) {
		return Done
	}
	taken.labels(t, func(label string) {
		if box == nil {
			t.Reply("You get $item.", label)
			t.TellOthers("$Actor gets $item.", t.Actor.Name, label)
			return
		}
		t.Reply("You get $item from $container.", label, itemName(t, box))
		t.TellOthers("$Actor gets $item from $container.", t.Actor.Name, label, itemName(t, box))
	})
	if full {
		refuseHandsFull(t)
	}
	if box != nil && box.Corpse != nil && box.Corpse.Owner == 0 {
		earned(t, t.Actor, taken.coins)
	}
	return Outcome(!taken.isEmpty())
}

// lift moves as much of a lot as the actor can take into its hands, and returns that.
func lift(t *Turn, wanted lot, from Place) (taken lot, full bool) {
	me, hands := t.Actor, OfPlayer(t.Actor).Carried()
	taken = lot{wanted.items[:0], wanted.coins}
	from.Pay(t, wanted.coins, hands)
	var fixed *world.Item
	space := spaceLeft(t, me)
	for _, item := range wanted.items {
		def := ItemDef(t, item)
		switch {
		case interrupted(t, me, func(h *Hooks) bool { return h.Get != nil && h.Get(t, item) }) || !from.Holds(item):
			if !isHere(t, me) {
				return taken, false
			}
		case def.Fixed:
			fixed = def
		case def.Coins > 0:
			from.Destroy(t, item)
			hands.Mint(t, int64(def.Coins))
			taken.coins += int64(def.Coins)
		case from.owner != me && item.Count().Items > space:
			return taken, true
		default:
			space -= item.Count().Items
			from.Move(t, item, hands)
			taken.items = append(taken.items, item)
		}
	}
	if fixed != nil && taken.isEmpty() {
		t.Reply("You can't pick up $item. You can 'look' at it.", fixed.Name)
	}
	return taken, false
}
