package region

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Event is a kind of message or timer with a payload of type T. The payload must survive
// JSON, and the sender must not touch it again. The topic is stored, so it never changes.
type Event[T any] struct{ topic string }

// Handlers holds each topic's rule. It takes the payload as a value or else as JSON.
type Handlers map[string]func(t *Turn, value any, data []byte)

// NewEvent names an event.
func NewEvent[T any](topic string) Event[T] { return Event[T]{topic} }

// Handle sets the event's rule.
func (e Event[T]) Handle(handlers Handlers, rule func(*Turn, T)) {
	if handlers[e.topic] != nil {
		panic("two rules for the event " + e.topic)
	}
	handlers[e.topic] = func(t *Turn, value any, data []byte) {
		payload, local := value.(T)
		if !local {
			payload = e.decode(data)
		}
		rule(t, payload)
	}
}

func (e Event[T]) decode(data []byte) (payload T) {
	if len(data) > 0 {
		if err := json.Unmarshal(data, &payload); err != nil {
			panic(fmt.Errorf("event %s: %w", e.topic, err))
		}
	}
	return payload
}

// Send posts the event to a room. Events keep their order between one pair of rooms.
func (e Event[T]) Send(t *Turn, to world.RoomID, payload T) {
	t.post(&posted{Message: wire.Message{Room: to, Topic: e.topic}, value: payload})
}

// Continue is [Event.Send], and the actor's prompt waits for the step that it causes.
func (e Event[T]) Continue(t *Turn, to world.RoomID, payload T) {
	t.post(&posted{Message: wire.Message{Room: to, Topic: e.topic, Ticket: t.handOn()}, value: payload})
}

// Carry takes players out of this room and posts them, together, with the event. If the
// actor is among them its command goes along. An arrival never fails.
func (e Event[T]) Carry(t *Turn, to world.RoomID, payload T, players ...*Player) {
	e.CarryAt(t, Address{Room: to}, payload, players...)
}

// CarryAt is [Event.Carry] to an address.
func (e Event[T]) CarryAt(t *Turn, to Address, payload T, players ...*Player) {
	m := posted{Message: to.message(t, e.topic), value: payload}
	r := t.region
	r.travellers = append(r.travellers, players...) // They may be the room's own list.
	m.travellers = slices.Clip(r.travellers[len(r.travellers)-len(players):])
	for _, p := range m.travellers {
		if p.room != t.Room && p.room != nil {
			panic("carrying a player who is not here")
		}
		r.touchPlayer(p)
		p.stepOut()
		if p.ID == t.ticket.Player {
			m.Ticket = t.handOn()
		}
	}
	t.post(&m)
}

// Detach takes a player out of the room, for an [Event.Carry] later in the same step.
func (t *Turn) Detach(p *Player) {
	t.region.touchPlayer(p)
	p.stepOut()
}

// SendTo posts the event to a character, who is the actor of the step that it causes. It
// follows the character anywhere, and waits while the character is offline.
func (e Event[T]) SendTo(t *Turn, to wire.PlayerID, payload T) {
	t.post(&posted{Message: wire.Message{Player: to, Topic: e.topic}, value: payload})
}

// After sets a timer in this room. It moves with the room and survives a crash.
func (e Event[T]) After(t *Turn, delay time.Duration, payload T) {
	t.setTimer(timer{Due: t.Now.Add(max(delay, time.Millisecond)), Topic: e.topic, Data: wire.JSON(payload)})
}

// Pending returns how many timers this room has for the event.
func (e Event[T]) Pending(t *Turn) int {
	count := 0
	for _, timer := range t.Room.record.Timers {
		if timer.Topic == e.topic {
			count++
		}
	}
	return count
}

// Waiting returns this room's timers for the event, earliest first, and when each is due.
func (e Event[T]) Waiting(t *Turn) iter.Seq2[wire.Time, T] {
	return func(yield func(wire.Time, T) bool) {
		for _, timer := range t.Room.record.Timers {
			if timer.Topic == e.topic && !yield(timer.Due, e.decode(timer.Data)) {
				return
			}
		}
	}
}

// Cancel removes those of this room's timers for the event whose payload is unwanted.
func (e Event[T]) Cancel(t *Turn, unwanted func(T) bool) {
	t.Room.record.Timers = slices.DeleteFunc(t.Room.record.Timers, func(timer timer) bool {
		return timer.Topic == e.topic && unwanted(e.decode(timer.Data))
	})
	t.RoomChanged()
	t.region.reschedule(t.Room)
}
