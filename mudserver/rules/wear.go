package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "wear", Aliases: []string{"hold", "equip"}, Group: groupItems, Priority: 5, NeedsArg: true, Run: wearOrWield,
		Usage: "wear <item> | all", Help: "Put on equipment, in place of what you had there. 'Wear all' fills only empty places.",
	})
	register(Command{
		Name: "wield", Group: groupItems, Priority: 5, NeedsArg: true, Run: wear,
		Usage: "wield <weapon>", Help: "Fight with a weapon that you carry.",
	})
	register(Command{
		Name: "remove", Aliases: []string{"unwield"}, Group: groupItems, Priority: 4, NeedsArg: true, Run: remove,
		Usage: "remove <item> | all", Help: "Take off equipment.",
	})
}

// wearOrWield counts as "wield" too if it arms the player, or a tutorial would wait for a
// deed that has been done.
func wearOrWield(t *Turn, what string) Outcome {
	weapon := &world.Item{Wear: world.Wield}
	before, _ := slotFor(t, weapon)
	outcome := wear(t, what)
	if after, _ := slotFor(t, weapon); after != before {
		noteCommand(t, "wield", outcome)
	}
	return outcome
}

func wear(t *Turn, what string) Outcome {
	me := OfPlayer(t.Actor)
	if item, _ := findItem(t, what, me.Carried()); item != nil {
		return putOn(t, item)
	}
	if item, _ := findItem(t, what, me.Worn()); item != nil {
		return done(t, "You are already using $item.", itemName(t, item))
	}
	chosen, ok := chooseLot(t, what, me.Carried(), notCarried)
	if !ok {
		return Refused
	}
	before := len(t.Actor.Worn)
	for _, item := range chosen.items {
		def := ItemDef(t, item)
		if inTheWay, exists := slotFor(t, def); exists && inTheWay == nil && def.Level <= me.Level(t) {
			putOn(t, item)
		}
	}
	if len(t.Actor.Worn) == before {
		return refuse(t, "You have nothing more to wear. To swap something, 'wear' it by name.")
	}
	return Done
}

// slotFor returns whether the rules have a slot for an item, and what must come off first.
func slotFor(t *Turn, def *world.Item) (inTheWay *state.Item, exists bool) {
	free := 0
	for _, slot := range t.World.Settings.Rules.Slots {
		if slot == def.Slot() {
			free++
		}
	}
	exists = free > 0
	for _, worn := range t.Actor.Worn {
		if ItemDef(t, worn).Slot() == def.Slot() {
			inTheWay = cmp.Or(inTheWay, worn)
			free--
		}
	}
	if free > 0 {
		inTheWay = nil
	}
	return inTheWay, exists
}

func putOn(t *Turn, item *state.Item) Outcome {
	me, def := OfPlayer(t.Actor), ItemDef(t, item)
	inTheWay, exists := slotFor(t, def)
	switch {
	case !exists && def.Light:
		return done(t, "$Item gives light as long as you carry it.", def.Name)
	case !exists:
		return refuse(t, "You can't wear or wield $item. 'Look' at it to see what it is for.", def.Name)
	case def.Level > me.Level(t):
		return refuse(t, "You must be level $level to use $item. See 'score'.", def.Level, def.Name)
	case inTheWay != nil:
		takeOff(t, inTheWay)
	}
	me.Carried().Move(t, item, me.Worn())
	if def.Slot() == world.Wield {
		t.TellOthers("$Actor wields $item.", me.Name(), def.Name)
		return done(t, "You wield $item.", def.Name)
	}
	t.TellOthers("$Actor wears $item.", me.Name(), def.Name)
	return done(t, "You wear $item.", def.Name)
}

func remove(t *Turn, what string) Outcome {
	chosen, ok := chooseLot(t, what, OfPlayer(t.Actor).Worn(), "You are not using that. Try 'equipment'.")
	for _, item := range chosen.items {
		takeOff(t, item)
	}
	return Outcome(ok)
}

func takeOff(t *Turn, item *state.Item) {
	me := OfPlayer(t.Actor)
	me.Worn().Move(t, item, me.Carried())
	t.Reply("You stop using $item.", itemName(t, item))
	t.TellOthers("$Actor stops using $item.", me.Name(), itemName(t, item))
}
