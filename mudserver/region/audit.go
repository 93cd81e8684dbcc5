package region

import (
	"bytes"
	"fmt"

	"github.com/tinylib/msgp/msgp"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// audit panics if the step changed something without declaring it. Such a change would
// work until the next crash or migration, and then be lost.
func (r *Region) audit(t *Turn) {
	if !t.Room.changed && differs(&t.Room.record, t.Room.saved, new(roomRecord)) {
		panic(fmt.Sprintf("room %s changed without RoomChanged", t.Room.Def.Ref))
	}
	for _, players := range [][]*Player{t.Room.Players, r.open.players} {
		for _, p := range players {
			if !p.bodyChanged && differs(&p.Body, p.saved.Body, new(state.Body)) {
				panic(fmt.Sprintf("%s changed without BodyChanged", p))
			}
			if !p.packChanged && differs(&p.Pack, p.saved.Pack, new(state.Pack)) {
				panic(fmt.Sprintf("%s changed without PackChanged", p))
			}
		}
	}
}

func differs(now msgp.Marshaler, saved []byte, zero msgp.Marshaler) bool {
	if len(saved) == 0 {
		saved = wire.Encode(nil, zero)
	}
	return !bytes.Equal(wire.Encode(nil, now), saved)
}
