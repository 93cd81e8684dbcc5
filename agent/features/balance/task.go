package balance

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/plan"
)

// A task is one plan and its moves. Tasks run one at a time, each from a fresh survey.
type task struct {
	kind, reason string
	draft        func(*survey, *plan.Planner) error // Runs outside the hub.
	dryRun       bool
	repeatable   bool                 // The same load gives the same plan, so that a dry run foretells it.
	unasked      bool                 // It follows from a server's leaving: see lasting.
	done         func([]*move, error) // With the moves that were made.
}

func (b *Balancer) enqueue(t *task) {
	if b.tasks = append(b.tasks, t); len(b.tasks) == 1 {
		b.begin(t)
	}
}

func (b *Balancer) begin(t *task) {
	finish := func(made []*move, err error) {
		if b.tasks = b.tasks[1:]; len(b.tasks) > 0 {
			b.begin(b.tasks[0])
		}
		t.done(made, err)
	}
	var moves []*move
	b.study(b.env.Background, func(s *survey) error {
		if slices.Contains(s.Owner, s.index(nil)) {
			return errUnplaced
		}
		if t.repeatable {
			s.seed = 1
		}
		p := plan.New(s.State, s.seed)
		err := t.draft(s, p)
		if err == nil {
			moves = s.moves(p)
		}
		return err
	}, func(err error) {
		switch {
		case errors.Is(err, errUnplaced) && slices.ContainsFunc(b.keeper.Servers(), b.open):
			b.env.Clock.After(10*time.Millisecond, func() { b.begin(t) })
		case err != nil || t.dryRun:
			finish(moves, err)
		default:
			b.carryOut(t, slices.DeleteFunc(moves, func(m *move) bool { return m.from == nil }), 0, finish)
		}
	})
}

var errUnplaced = errors.New("no server is free to hold the world: start one with kingsgate server")

// carryOut makes the moves from the i-th on, and stops at the first that fails.
func (b *Balancer) carryOut(t *task, moves []*move, i int, finish func([]*move, error)) {
	if i == len(moves) {
		finish(moves, nil)
		return
	}
	m, began := moves[i], b.env.Clock.Now
	b.shift(m, m.batches, func(err error) {
		m.Took = milliseconds(b.env.Clock.Now.Sub(began))
		if err != nil {
			m.Error = err.Error()
		}
		b.record(m, t.kind, t.reason)
		if save := func() { b.layout.save(b.keeper, m.numbers()) }; t.unasked {
			b.env.Clock.After(lasting, save)
		} else {
			save()
		}
		if err != nil {
			finish(moves[:i], err)
		} else {
			b.carryOut(t, moves, i+1, finish)
		}
	})
}

func (b *Balancer) shift(m *move, batches [][]world.RoomID, done func(error)) {
	switch {
	case len(batches) == 0:
		done(nil)
	case !m.from.Alive():
		done(fmt.Errorf("%s left during the move, and its rooms went to other servers", m.from.Name))
	case !b.open(m.to):
		done(fmt.Errorf("%s left before it had all the rooms: the rest stay on %s", m.to.Name, m.from.Name))
	default:
		paused := b.env.Clock.Now
		batch := slices.DeleteFunc(slices.Clone(batches[0]), func(room world.RoomID) bool { return b.keeper.Owner(room) != m.from })
		b.keeper.Move(batch, m.to, func(err error) {
			if m.Pause = max(m.Pause, milliseconds(b.env.Clock.Now.Sub(paused))); err != nil {
				done(err)
			} else {
				b.shift(m, batches[1:], done)
			}
		})
	}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// evacuate empties a server that is closed, planning again if a taker dies on the way.
func (b *Balancer) evacuate(s *keeper.Server, reason string, made []*move, tries int, done func([]*move, error)) {
	b.enqueue(&task{
		kind: "drain", reason: reason, unasked: s.Draining,
		draft: func(_ *survey, p *plan.Planner) error { return p.Evacuate(true) },
		done: func(moves []*move, err error) {
			made = append(made, moves...)
			switch {
			case s.Rooms == 0:
				done(made, nil)
			case tries > 1 && !errors.Is(err, plan.ErrLastServer):
				b.evacuate(s, reason, made, tries-1, done)
			case err == nil:
				done(made, errors.New("it keeps being given rooms"))
			default:
				done(made, err)
			}
		},
	})
}

const drainTries = 5

// stopping drains a server that has been told to stop, and then lets it go. The last one
// goes with its rooms, whose state the agent holds.
func (b *Balancer) stopping(s *keeper.Server) {
	b.anyOpen()
	b.evacuate(s, s.Name+" was told to stop", nil, drainTries, func(_ []*move, err error) { b.env.Servers.Drop(s, err) })
}

// honourPins moves pinned areas to their servers, if any are elsewhere.
func (b *Balancer) honourPins() {
	if len(b.pinned()) == 0 {
		return
	}
	b.enqueue(&task{
		kind: "pin", reason: "the area belongs on that server", done: func([]*move, error) {},
		draft: func(s *survey, p *plan.Planner) error {
			s.bringHome(p)
			return nil
		},
	})
}
