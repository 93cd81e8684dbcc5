package rules

import "github.com/kingsgate-mud/kingsgate/mudserver/state"

// reset stocks a room when it is first seen.
func reset(t *Turn) {
	if t.Room.Stocked || len(t.Room.Def.Items) == 0 {
		return
	}
	t.Room.Stocked = true
	for _, slot := range t.Room.Def.Items {
		t.Room.Floor = append(t.Room.Floor, state.Item{ID: t.NewID(), Proto: slot.Item})
		t.Room.Ledger.Items++
	}
}
