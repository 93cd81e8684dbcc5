package simulation

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// erased is what characters had, and what was on its way back to them, when an admin deleted them.
type erased map[wire.PlayerID]state.Ledger

func (e erased) note(id wire.PlayerID, h keeper.Holdings) {
	for _, c := range h.Characters {
		if c.ID == id {
			pack := decode[state.Pack](c.Pack)
			e[id] = pack.Count()
		}
	}
	for _, m := range h.Messages {
		if m.Player == id {
			inside, _ := engine.Census(m.Topic, m.Data) // The check has read it before, or comes out short.
			e[id] = e[id].Plus(inside)
		}
	}
}

// checkConservation requires that the items and coins in rooms, on characters and inside
// messages are exactly those that the rules made and did not destroy.
func checkConservation(r *run) error {
	h := r.game.Core.Keeper.Holdings()
	var made, found state.Ledger
	for id, goods := range r.erased {
		if r.game.Core.Accounts.ByID(id) == nil { // A power failure may have brought it back.
			found = found.Plus(goods)
		}
	}
	for _, record := range h.Rooms {
		room, err := region.DecodeRoom(record.Data)
		if err != nil {
			return err
		}
		made, found = made.Plus(room.Ledger), found.Plus(room.Count())
	}
	for _, c := range h.Characters {
		pack := decode[state.Pack](c.Pack)
		found = found.Plus(pack.Count())
	}
	for _, m := range h.Messages {
		inside, err := engine.Census(m.Topic, m.Data)
		if err != nil {
			return err
		}
		found = found.Plus(inside)
	}
	if err := checkIDsAreUnique(h); err != nil {
		return err
	}
	if made != found || made.Items == 0 {
		return fmt.Errorf("%+v were made, but there are %+v", made, found)
	}
	return nil
}
