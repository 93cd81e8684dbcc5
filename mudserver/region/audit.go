package region

import (
	"bytes"
	"fmt"

	"github.com/tinylib/msgp/msgp"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// audit panics if the step changed something without declaring it. Such a change would
// work until the next crash or migration, and then be lost.
func (r *Region) audit(t *Turn) {
	if !t.Room.changed && differs(&t.Room.record, t.Room.saved) {
		panic(fmt.Sprintf("room %s changed without RoomChanged", t.Room.Def.Ref))
	}
	for _, players := range [][]*Player{t.Room.Players, r.open.players} {
		for _, p := range players {
			if !p.bodyChanged && differs(&p.Body, p.saved.Body) {
				panic(fmt.Sprintf("%s changed without BodyChanged", p))
			}
			if !p.packChanged && differs(&p.Pack, p.saved.Pack) {
				panic(fmt.Sprintf("%s changed without PackChanged", p))
			}
		}
	}
}

// differs compares what the two would load as, since a list that was emptied and one that
// never was filled have different bytes.
func differs[T any, P interface {
	*T
	msgp.Marshaler
	msgp.Unmarshaler
}](now P, saved []byte) bool {
	reloaded := func(record []byte) []byte {
		v := P(new(T))
		mustReload(decode(record, v))
		return wire.Encode(nil, v)
	}
	current := wire.Encode(nil, now)
	return !bytes.Equal(current, saved) && !bytes.Equal(reloaded(current), reloaded(saved))
}
