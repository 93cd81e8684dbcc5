package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func init() {
	register(Command{
		Name: "equipment", Aliases: []string{"eq"}, Group: groupItems, Priority: 3, Run: showEquipment,
		Usage: "equipment", Help: "List what you wear and wield.",
	})
}

func showEquipment(t *Turn, _ string) Outcome {
	if len(t.Actor.Worn) == 0 {
		return done(t, "You are not using any equipment. 'Wear' or 'wield' something you carry.")
	}
	return show(t, func(lines []byte) []byte {
		return appendEquipment(t, t.Line(lines, "You are using:"), t.Actor.Worn)
	})
}

// appendEquipment lists worn items in the order of the rules' slots.
func appendEquipment(t *Turn, lines []byte, worn state.Items) []byte {
	position := func(item *state.Item) int { return slices.Index(t.World.Settings.Rules.Slots, ItemDef(t, item).Slot()) }
	worn = slices.Clone(worn)
	slices.SortStableFunc(worn, func(a, b *state.Item) int { return position(a) - position(b) })
	var rows [][]string
	for _, item := range worn {
		def := ItemDef(t, item)
		rows = append(rows, []string{translated(t, def.Slot()), def.Name})
	}
	return appendTable(lines, rows)
}
