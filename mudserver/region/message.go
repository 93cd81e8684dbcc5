package region

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// maxHops ends a chain of messages that would otherwise never end.
const maxHops = 1000

// maxChain does the same for a chain that widens.
const maxChain = 1_000_000

// posted is a message inside this process, with its payload and players not encoded.
type posted struct {
	wire.Message
	value      any
	travellers []*Player
	awaits     uint64
}

func (t *Turn) post(m *posted) {
	r := t.region
	m.From, m.Hops, t.sent = t.Room.ID, t.hops+1, true
	if m.Hops > maxHops || len(r.local) > maxChain {
		panic(fmt.Sprintf("an endless chain of messages, the last being %q", m.Topic))
	}
	if m.Room == 0 && m.Player == 0 {
		panic(fmt.Sprintf("the message %q has no address", m.Topic))
	}
	local := r.postsInPlace(m)
	if m.value != nil && (!local || r.options.Audit) {
		m.Data, m.value = wire.JSON(m.value), nil
	}
	if local {
		r.local = append(r.local, *m)
		return
	}
	r.postByAgent(m)
}

func (r *Region) postByAgent(m *posted) {
	for _, p := range m.travellers {
		m.Carries = append(m.Carries, p.ID)
		r.players.remove(p)
	}
	if m.Ticket.Seq != 0 {
		r.open.Outputs = append(r.open.Outputs, wire.Output{Kind: wire.Started, Player: m.Ticket.Player, Number: m.Ticket.Seq})
	}
	r.slot(m.Room).detour = r.open.Seq
	r.open.Posts = append(r.open.Posts, m.Message)
}

// postsInPlace decides between the local queue and the agent. Messages to a character
// always take the agent, which alone can keep their order while the character travels,
// and so do those for an instance that it alone can find.
func (r *Region) postsInPlace(m *posted) bool {
	s := r.slot(m.Room)
	return m.Player == 0 && !seeksInstance(&m.Message) && s.owned && s.detour <= r.applied && !r.replaying
}

func (r *Region) beginMessage(room *Room, m *posted, doomed bool) *Turn {
	if m.AwaitsCommit {
		m.awaits = r.open.Seq
		r.open.WantsCommit = true
	}
	room.awaits = max(room.awaits, m.awaits)
	t := r.begin(room, r.now, m.Ticket)
	t.hops, t.From, t.sent = m.Hops, m.From, true
	if r.options.Trace != nil && !doomed {
		r.trace(t, Step{Message: new(m.Message)})
	}
	return t
}

func (r *Region) runMessage(m *posted, doomed bool) {
	if m.IsForClerk() {
		r.runClerk(m, doomed)
		return
	}
	if m.Room.Instance() != 0 && !r.Holds(m.Room) {
		r.passOn(m)
		return
	}
	room := r.room(m.Room)
	t := r.beginMessage(room, m, doomed)
	if m.Room.Template() == 0 && !doomed {
		r.collect(t, m.Topic)
		return
	}
	if room.Def == nowhere && m.Player == 0 && !doomed {
		m.Room, m.Key, m.Ticket, m.Carries = t.StartRoom(), "", t.handOn(), nil
		t.post(m)
		r.end(t)
		return
	}
	for _, p := range m.travellers {
		room.admit(p)
		r.visit(room.ID)
		t.output(wire.Output{Kind: wire.Moved, Player: p.ID, Number: uint64(room.ID)})
	}
	if t.actorID == 0 {
		t.actorID, t.Cause = m.Player, m.Player
	}
	t.Actor, t.Arrivals = room.Player(t.actorID), m.travellers
	if doomed {
		if m.Topic == wire.TopicLeave && t.Actor != nil {
			t.Logout(t.Actor) // No fault in a rule may keep a character in the world for ever.
		}
		r.apologise(t)
		return
	}
	if t.Diverted = diversion(&m.Message); m.Diverted && len(m.travellers) == 0 {
		r.perform(t, func() { r.rules.Discard(t, m.Topic, m.Data) })
		return
	}
	r.perform(t, func() { dispatch(t, m.Topic, m.value, m.Data) })
}

func dispatch(t *Turn, topic string, value any, data []byte) {
	handle := t.region.rules.Handlers[topic]
	if handle == nil {
		panic("no rule for the event " + topic)
	}
	handle(t, value, data)
}
