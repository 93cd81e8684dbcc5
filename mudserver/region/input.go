package region

import (
	"fmt"
	"runtime/debug"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// input is what sets off a chain of steps: one of a command, a delivery, a room's next
// timer or the eviction of a removed room.
type input struct {
	command   *wire.Command
	delivery  *wire.Delivery
	timer     world.RoomID
	evict     world.RoomID
	isolation wire.Isolation
	redos     []redo
}

func (in *input) String() string {
	switch {
	case in.command != nil:
		// What follows the verb may be private.
		return fmt.Sprintf("command %q of player %d", in.command.Verb, in.command.Ticket.Player)
	case in.delivery != nil:
		m := in.delivery.Message
		return fmt.Sprintf("message %q to room %d, player %d", m.Topic, m.Room, m.Player)
	case in.timer != 0:
		return fmt.Sprintf("timer in room %d", in.timer)
	}
	return fmt.Sprintf("eviction of room %d", in.evict)
}

func (in *input) attempt() wire.Attempt {
	switch {
	case in.command != nil:
		return wire.Attempt{Command: in.command.Ticket}
	case in.delivery != nil:
		return wire.Attempt{Delivery: in.delivery.ID}
	}
	return wire.Attempt{Timer: in.timer}
}

// runInputs runs the waiting inputs in order. A suspect runs between batches of its own,
// so that if it kills this process too the agent knows what did.
func (r *Region) runInputs() {
	start := 0
	for i := range r.inputs {
		if isolation := r.inputs[i].isolation; isolation != wire.Suspect && isolation != wire.Accused {
			continue
		}
		r.runTogether(r.inputs[start:i])
		r.open.Trying = r.inputs[i].attempt()
		r.SendBatch()
		r.runTogether(r.inputs[i : i+1])
		r.SendBatch()
		start = i + 1
	}
	r.runTogether(r.inputs[start:])
	clear(r.inputs)
	r.inputs = r.inputs[:0]
}

// runTogether runs inputs under one checkpoint. If one panics, all is undone, and done
// again with an apology in its place, or with the note that it left for [Turn.Redo].
func (r *Region) runTogether(inputs []input) {
	for len(inputs) > 0 {
		ran := r.try(inputs)
		if ran < len(inputs) {
			r.rollback()
			r.runTogether(inputs[:ran])
		} else {
			r.checkpoint()
		}
		inputs = inputs[ran:]
	}
}

// try returns how many inputs ran before one panicked.
func (r *Region) try(inputs []input) (ran int) {
	defer func() {
		if ran == len(inputs) || inputs[ran].isolation == wire.Doomed {
			return // No rule ran, so a panic now is the runtime's own.
		}
		in, cause := &inputs[ran], recover()
		if again, asked := cause.(redo); asked && len(in.redos) < maxRedos {
			in.redos = append(in.redos, again)
		} else if cause != nil {
			in.isolation = wire.Doomed
			r.options.Failed(in.String(), cause, debug.Stack())
		}
	}()
	for ; ran < len(inputs); ran++ {
		if ran%lookAheadEvery == 0 && len(inputs) > 1 {
			r.lookAhead(inputs[ran:])
		}
		r.run(&inputs[ran])
	}
	return ran
}

// run takes one input and the whole local chain that it sets off, so that between inputs
// nothing is on its way anywhere except through the agent.
func (r *Region) run(in *input) {
	doomed := in.isolation == wire.Doomed
	r.running, r.steps = in, 0
	switch {
	case in.command != nil:
		r.runCommand(in.command, doomed)
	case in.delivery != nil:
		r.runDelivery(in.delivery, doomed)
	case in.timer != 0:
		r.runTimer(r.room(in.timer), doomed)
	case !doomed:
		t := r.begin(r.room(in.evict), r.now, wire.Ticket{})
		r.perform(t, func() { r.rules.Evict(t) })
	}
	for i := 0; i < len(r.local); i++ {
		r.runMessage(&r.local[i], false) // If the step grows the queue, this one stays where it is.
	}
	clear(r.local)
	clear(r.travellers)
	r.local, r.travellers = r.local[:0], r.travellers[:0]
}

func (r *Region) runCommand(c *wire.Command, doomed bool) {
	p := r.players.get(c.Ticket.Player)
	if p == nil {
		return
	}
	t := r.begin(p.room, r.now, c.Ticket)
	if doomed {
		r.apologise(t)
		return
	}
	if r.options.Trace != nil {
		r.trace(t, Step{Command: new(*c)})
	}
	r.perform(t, func() { r.rules.Command(t, c) })
}

func (r *Region) runDelivery(d *wire.Delivery, doomed bool) {
	m := posted{Message: d.Message}
	if m.Player != 0 {
		p := r.players.get(m.Player)
		if p == nil {
			return
		}
		m.Room = p.room.ID
	}
	if !r.slot(m.Room).owned {
		return
	}
	for _, c := range d.Characters {
		p, err := newPlayer(c)
		if err != nil {
			// Its records stay with the agent as they are.
			r.options.Failed(fmt.Sprintf("records of player %d", c.ID), err, nil)
			r.open.Outputs = append(r.open.Outputs, wire.Output{Kind: wire.Left, Player: c.ID})
			doomed = true
			continue
		}
		r.players.add(p)
		r.touchPlayer(p)
		m.travellers = append(m.travellers, p)
	}
	r.open.Consumed = append(r.open.Consumed, d.ID)
	r.runMessage(&m, doomed)
}
