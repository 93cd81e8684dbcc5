package region

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// CloseInstance has the step's instance collected once the step is over, whoever is in it.
func (t *Turn) CloseInstance() {
	t.post(&posted{Message: wire.Message{Room: t.Instance().Anchor(), Topic: wire.TopicClose}})
}

// collect ends an instance in one input, which it can since all of it is here. The rules
// take out of each room what must last. The rest is destroyed, and the host's ledger takes
// over what the instance has given to the world or taken from it.
func (r *Region) collect(anchorStep *Turn, topic string) {
	in, hops := r.instances.byID[anchorStep.Room.ID.Instance()], anchorStep.hops
	rooms := in.rooms()
	r.end(anchorStep)
	if topic != wire.TopicClose && slices.ContainsFunc(rooms, func(room *Room) bool { return len(room.Players) > 0 }) {
		return
	}
	// From here on what is posted to the instance goes to the agent, which diverts it.
	in.anchor.record.collected = true
	host := r.room(in.Host)
	for _, room := range rooms {
		t := r.begin(room, r.now, wire.Ticket{})
		t.hops, room.awaits = hops, max(room.awaits, in.anchor.awaits)
		t.withdrawOverlay()
		if len(room.Players) > 0 {
			r.perform(t, func() { r.rules.Collect(t) })
		} else {
			r.rules.Collect(t)
			r.end(t)
		}
		if len(room.Players) > 0 {
			panic("the rules left a player in an instance that is collected")
		}
		if balance := room.Ledger.Minus(room.Count()); balance.Items != 0 || balance.Coins != 0 {
			r.touchRoom(host)
			host.Ledger, host.changed = host.Ledger.Plus(balance), true
		}
		room.record = roomRecord{collected: true}
		r.reschedule(room)
	}
}

// forget tells the agent that a collected room has no record any more.
func (r *Region) forget(room *Room) {
	r.open.Records = append(r.open.Records, wire.Record{Kind: wire.RoomRecord, ID: uint64(room.ID)})
	if in := r.instances.byID[room.ID.Instance()]; in != nil {
		delete(r.instances.byID, in.ID)
		delete(r.instances.byHost[in.Host], in.ID)
	}
}

// passOn gives the agent a message that was queued here when its instance ended.
func (r *Region) passOn(m *posted) {
	if m.value != nil {
		m.Data = wire.JSON(m.value)
	}
	m.AwaitsCommit = m.awaits > r.durable
	r.postByAgent(m)
}
