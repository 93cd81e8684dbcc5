package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	register(Command{Verb: wire.Verb{Name: "get", Usage: "get <item>", Help: "Pick something up."}, Run: get})
	register(Command{Verb: wire.Verb{Name: "drop", Usage: "drop <item>", Help: "Put something down."}, Run: drop})
}

func get(t *Turn, what string) {
	name, found := shift(t, what, &t.Room.Floor, &t.Actor.Carried)
	if !found {
		t.Reply("You don't see that here. Try 'look'.")
		return
	}
	t.Reply("You get $item.", name)
	t.TellOthers("$Actor gets $item.", t.Actor, name)
}

func drop(t *Turn, what string) {
	name, found := shift(t, what, &t.Actor.Carried, &t.Room.Floor)
	if !found {
		t.Reply("You don't have that. Try 'inventory'.")
		return
	}
	t.Reply("You drop $item.", name)
	t.TellOthers("$Actor drops $item.", t.Actor, name)
}

func shift(t *Turn, keyword string, from, to *state.Items) (name string, found bool) {
	for i, item := range *from {
		if def := t.World.Item(item.Proto); slices.Contains(def.Keywords, keyword) {
			*from, *to = slices.Delete(*from, i, i+1), append(*to, item)
			t.RoomChanged()
			t.PackChanged(t.Actor)
			return def.Name, true
		}
	}
	return "", false
}
