package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

const topicSalvage = "room.salvage"

// salvaged carries what lay in a removed room that will not be put back.
var salvaged = region.NewEvent[state.Goods](topicSalvage)

func init() { salvaged.Handle(receiveSalvage) }

// evict clears a room that has been removed from the world.
func evict(t *Turn) {
	if len(t.Room.Players) > 0 {
		t.TellAll("This place fades away around you.")
		Travel(t, t.World.RoomByNum(t.StartRoom()), Appears, slices.Clone(t.Room.Players)...)
	}
	for _, npc := range slices.Clone(t.Room.NPCs) {
		RemoveNPC(t, npc)
	}
	if room := t.Room; room.HasSalvage() {
		salvaged.Send(t, t.StartRoom(), state.Goods{Carried: room.Floor, Coins: room.Coins})
		room.Floor, room.Coins = nil, 0
	}
	// No word of a death reaches a removed room, so if it is put back it starts afresh.
	t.Room.Living = nil
	t.RoomChanged()
}

func receiveSalvage(t *Turn, goods state.Goods) {
	Place{Items: &goods.Carried, Coins: &goods.Coins}.Empty(t, Floor(t))
	t.TellAll("Things from a vanished place tumble out of the air.")
}
