package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "put", Group: groupItems, Priority: 6, NeedsArg: true, Run: put,
		Usage: "put <item> in <container>", Help: "Put something you carry in a container.",
	})
}

const (
	usualCapacity = 20
	maxNesting    = 5
)

func put(t *Turn, typed string) Outcome {
	what, where := cutObjects(typed, "in", "into")
	if where == "" {
		return refuse(t, "Put it in what? Try 'put $item in <container>'.", what)
	}
	hands := OfPlayer(t.Actor).Carried()
	chosen, ok := chooseLot(t, what, hands, notCarried)
	if !ok {
		return Refused
	}
	box, place := findOpenContainer(t, where)
	if box == nil {
		return Refused
	}
	if len(chosen.items) == 1 && chosen.items[0] == box {
		// With two bags, "put bag in bag" means the other one.
		if other, _ := findNearby(t, "2."+what); other != nil && hands.Holds(other) {
			chosen.items[0] = other
		}
	}
	def := ItemDef(t, box)
	chosen.items = slices.DeleteFunc(chosen.items, func(item *state.Item) bool { return item == box })
	space := max(cmp.Or(def.Container.Holds, usualCapacity)-len(box.Contents), 0)
	switch {
	case box.Corpse != nil:
		return refuse(t, "Let the dead be. You can 'drop' it instead.")
	case chosen.isEmpty():
		return refuse(t, "You can't put $item inside itself. Name something else to put in it.", def.Name)
	case nesting(chosen.items) >= maxNesting:
		return refuse(t, "That is too many containers inside one another. 'Get' some out first.")
	case space == 0 && chosen.coins == 0:
		return refuse(t, "$Item is full. 'Get' something from it first.", def.Name)
	}
	overflows := len(chosen.items) > space
	chosen.items = chosen.items[:min(space, len(chosen.items))]
	hands.hand(t, chosen, place.Inside(box))
	chosen.labels(t, func(label string) {
		t.Reply("You put $item in $container.", label, def.Name)
		t.TellOthers("$Actor puts $item in $container.", t.Actor.Name, label, def.Name)
	})
	if overflows {
		t.Reply("The rest does not fit.")
	}
	return Done
}

// nesting returns how many levels deep some items go.
func nesting(items state.Items) (depth int) {
	for _, item := range items {
		depth = max(depth, 1+nesting(item.Contents))
	}
	return depth
}

func isShut(box *state.Item) bool { return box.Lid != "" && box.Lid != world.Open }

// findOpenContainer returns the container that the actor names, or says why it is of no use.
func findOpenContainer(t *Turn, typed string) (*state.Item, Place) {
	box, place := findNearby(t, typed)
	switch {
	case box == nil:
		t.Reply("You don't see a container like that. Try 'look' or 'inventory'.")
	case ItemDef(t, box).Container == nil:
		t.Reply("$Item is not a container. Name a bag, a chest or the like.", itemName(t, box))
	case isShut(box):
		t.Reply("$Item is closed. Try 'open $word'.", itemName(t, box), typed)
	default:
		return box, place
	}
	return nil, Place{}
}
