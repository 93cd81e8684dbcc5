package region

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

var errRoomNumber = fmt.Errorf("a room's number is above %d", world.MaxRoomID)

// highestRoom returns the number that the region's table would grow to fit, to take an input.
func highestRoom(in *wire.Input) (highest world.RoomID) {
	note := func(ids ...world.RoomID) {
		for _, id := range ids {
			highest = max(highest, id)
		}
	}
	if in.Delivery != nil {
		note(in.Delivery.Message.Room)
	}
	if in.Release != nil {
		note(in.Release.Rooms...)
	}
	if g := in.Grant; g != nil {
		note(g.Rooms...)
		for i := range g.Records {
			note(world.RoomID(g.Records[i].ID))
		}
		for i := range g.Characters {
			note(g.Characters[i].Room)
		}
		for i := range g.Deliveries {
			note(g.Deliveries[i].Message.Room)
		}
	}
	return highest
}
