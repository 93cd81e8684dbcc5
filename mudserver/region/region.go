// Package region is a server's runtime: rooms as actors, their timers, and the batches
// that report what they did. It is pure: the shell or a test hands it orders and the time,
// and takes batches.
//
// A step runs one rule on one room through a [Turn]. What the rule posts is queued here
// when the target is local and goes through the agent when it is not, and the rule cannot
// tell which.
package region

import (
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/dense"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Rules is the game.
type Rules struct {
	// Handlers answer messages and timers.
	Handlers Handlers
	// Prepare opens every step: the place to catch up on time that passed unobserved.
	Prepare func(*Turn)
	// Command answers a typed line.
	Command func(*Turn, *wire.Command)
	// Finish closes every step.
	Finish func(*Turn)
	// Evict sends everyone out of a room that an edit has removed.
	Evict func(*Turn)
	// Collect takes all players, and whatever else must last, out of a room whose instance is
	// ending. Unless there are players, that is the whole step: nothing is prepared or finished.
	Collect func(*Turn)
	// Discard disposes of a message without players whose instance is gone.
	Discard func(t *Turn, topic string, data []byte)
	// Foresee guesses what a command will show, so that it can be loaded early.
	Foresee func(*wire.Command) Sight
	// Profile starts, stops or reads the timing of scripts.
	Profile Profiler
}

// Options are the region's ties to the outside.
type Options struct {
	// Emit takes each batch, and may not keep it. The agent must be sure to get a batch
	// that is trying something before Emit returns.
	Emit func(*wire.Batch)
	// Failed is told of each input that was dropped, with the panic's stack.
	Failed func(input string, cause any, stack []byte)
	// Stopwatch gives real time since any fixed moment.
	Stopwatch func() time.Duration
	// TimerSlice is how long timers may run before commands have their turn. Zero is no limit.
	TimerSlice time.Duration
	// Audit, for tests, checks after each step that the rule declared all its changes,
	// and sends even local messages through their encoding.
	Audit bool
	// HandTimers, for tests, leaves timers to [Region.FireTimer], so that those of several
	// servers can be fired one at a time.
	HandTimers bool
	// Trace, for tests, is told of each step.
	Trace func(Step)
}

// Region holds the rooms that one link has granted. When the link closes it is thrown away.
type Region struct {
	rules   Rules
	options Options

	world   *world.World
	phrases *text.Phrasebook
	shared  map[sharedKey]*sharedValue
	edition uint64 // Counts the edits of the world.
	seed    uint64
	now     wire.Time

	slots   []slot // By room number.
	players playerIndex
	timers  timerHeap

	behind   bool      // Timers are due that the last slice had no time for.
	earliest wire.Time // No timer runs at a time before this.

	instances instances
	values    values
	clerk     *Room // Nil until it first runs here.

	inputs     []input   // Waiting to be run.
	local      []posted  // The chain of messages that the running input has set off.
	travellers []*Player // Those whom its messages carry, end to end.
	open       openBatch
	turn       Turn

	running *input
	steps   int    // How many the running input has begun.
	traced  []Step // Since the last checkpoint.

	applied, durable uint64    // The agent's progress through our batches.
	awaits           uint64    // The batch whose commit every room's text awaits.
	suspectUntil     wire.Time // Timers due by then may have killed their last owner.
	doomedTimer      world.RoomID
	replaying        bool
}

// slot is what a server knows of any room, its own or not.
type slot struct {
	room  *Room // Nil until the room is first touched.
	owned bool
	// detour is the last batch that sent the room something through the agent. Until that
	// has come back, posting in place could overtake it.
	detour uint64
}

// New returns a region with no rooms and no world.
func New(rules Rules, options Options) *Region {
	r := &Region{
		rules:   rules,
		options: options,
		world:   world.New(),
		phrases: text.NewPhrasebook(nil),
		shared:  map[sharedKey]*sharedValue{},
		values:  values{collections: map[string]*collection{}},
	}
	r.open.Seq = 1
	return r
}

// Obey runs one frame of orders, and keeps what its inputs point to. An error means that
// the agent sent what cannot be read, and the link is of no more use.
func (r *Region) Obey(orders *wire.Orders) error {
	r.durable = orders.Durable
	if r.behind && len(r.timers) > 0 { // A slice for each frame would leave the frames behind too.
		r.now = max(r.now, orders.Now)
	} else {
		r.Advance(orders.Now)
	}
	for i := range orders.Inputs {
		if err := r.take(&orders.Inputs[i]); err != nil {
			return err
		}
	}
	r.runInputs()
	r.applied = orders.Applied
	return nil
}

func (r *Region) take(in *wire.Input) error {
	switch {
	case highestRoom(in) > world.MaxRoomID:
		return errRoomNumber
	case in.Delivery != nil:
		r.inputs = append(r.inputs, input{delivery: in.Delivery, isolation: in.Delivery.Isolation})
	case in.Grant != nil:
		r.runInputs()
		return r.accept(in.Grant)
	case in.Release != nil:
		r.runInputs()
		r.release(in.Release)
	case in.Patch != nil && in.Patch.Values != nil:
		r.takeValues(in.Patch.Values)
	case in.Patch != nil:
		r.runInputs()
		return r.patch(in.Patch)
	case in.Profiling != nil:
		r.runInputs()
		r.profile(in.Profiling)
	default:
		r.inputs = append(r.inputs, input{command: &in.Command, isolation: in.Command.Isolation})
	}
	return nil
}

// Holds says whether the room has been granted and not released.
func (r *Region) Holds(id world.RoomID) bool { return r.slot(id).owned }

func (r *Region) slot(id world.RoomID) *slot {
	if id.Instance() != 0 {
		return r.instanceSlot(id)
	}
	return dense.At(&r.slots, int(id))
}
