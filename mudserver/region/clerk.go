package region

import (
	"bytes"
	"cmp"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// clerkID is the number of the hidden room that writes world-wide values: see [wire.ClerkHost].
// It is a room of its own so that its host's text does not wait for what it writes.
const clerkID world.RoomID = world.MaxRoomID + 1

// Update queues something that embeds an [wire.Update]. When the step ends, all of its updates go to the
// clerk in one message, which takes the command's ticket if no other has. The actor's next
// command waits for them in any case, or without an actor that player's.
func (t *Turn) Update(update any, player wire.PlayerID) {
	t.updates, t.updater = append(t.updates, update), cmp.Or(t.actorID, t.updater, player)
	t.changes++
	t.Valuable()
}

func (t *Turn) postUpdates() {
	ticket := cmp.Or(t.handOn(), wire.Ticket{Player: t.updater})
	t.post(&posted{Message: wire.Message{Room: wire.ClerkHost, Topic: wire.TopicUpdate, Data: wire.JSON(t.updates), Ticket: ticket}})
}

// runClerk is the step for a message to the clerk, whose room is never stored.
func (r *Region) runClerk(m *posted, doomed bool) {
	if r.clerk == nil {
		r.clerk = r.newRoom(clerkID)
	}
	t := r.beginMessage(r.clerk, m, doomed)
	if doomed {
		r.apologise(t)
	} else {
		r.perform(t, func() { dispatch(t, m.Topic, m.value, m.Data) })
	}
	if r.clerk.changed {
		panic("a rule changed the clerk's room")
	}
}

// SetValue sets a world-wide value, or with no JSON removes it. Only the clerk may.
func (t *Turn) SetValue(collection, key string, encoded []byte) {
	r := t.region
	if t.Room != r.clerk {
		panic("a room other than the clerk set a world-wide value")
	}
	if old := cmp.Or(t.Values(collection).Get(key), &Value{}); bytes.Equal(old.JSON, encoded) {
		return
	}
	v := wire.Value{Collection: collection, Key: key, JSON: encoded}
	r.values.writes = append(r.values.writes, write{v, r.putValue(v)})
	r.values.version++
	t.Valuable()
}

// ValuesSize returns how many world-wide values there are, and their bytes.
func (t *Turn) ValuesSize() (keys, bytes int) { return t.region.values.keys, t.region.values.bytes }
