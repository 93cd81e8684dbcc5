package script

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Limits on what one call may do, beside its budget of steps and memory.
const (
	maxEffects = 1000
	maxMade    = 100 // Items and NPCs.
	maxNesting = 12  // Calls that set each other off in one room.
	maxHops    = 50  // Rooms through which one cause may be passed on.
)

// outcome is how a call ended.
type outcome int

const (
	failed  outcome = iota
	stopped         // It did not run, since its function has cost the room too much.
	succeeded
	claimed           // It returned True.
	declined          // It returned False.
	declinedInSilence // The same, and it told nobody anything.
)

// event is what a function is called about.
type event struct {
	area                  string // What an id without one belongs to; empty for the room's.
	actor, player, npc    engine.Being
	item                  *state.Item
	text, verb, direction string
	keys                  world.Fields
	fields                []starlark.Tuple // Those that a game's hook adds.

	// Its result is wanted as JSON, or in words. Either comes as bytes.
	keepsResult, showsResult bool
	isGift                   bool // The NPC takes the item unless the function declines.
	// typed says that it follows from words that a player typed, which it may repeat.
	typed bool
	quote *quote // Those words, while they may still be repeated.
	// delayed is set for a timer or a message. One from another room may send only allowance more.
	delayed, forwarded bool
	allowance          int
}

// about returns an event about a being.
func about(b engine.Being) event {
	if b.Player != nil {
		return event{actor: b, player: b}
	}
	return event{actor: b, npc: b}
}

// frame is one call of a script's function. Each has a machine, and so a budget, of its own.
type frame struct {
	event
	tally
	self    object // The event, as the script holds it.
	machine *starbox.Machine
	args    []starlark.Value
}

// tally is what a call has done so far.
type tally struct {
	function *starbox.Function
	ofGame   bool
	readOnly bool
	reader   engine.Being // Who will read what it returns.

	effects, made, timers int
	outbox                []func(allowance int)
	spoke                 bool
}

// failure is a call that failed after it had done something, as the step that is run again is told.
type failure struct {
	call, cost int
	message    string
}

func (h *host) push(e *event, function *starbox.Function) *frame {
	if h.depth == len(h.frames) {
		f := &frame{machine: starbox.NewMachine()}
		f.self = object{kind: eventType, h: h, frame: f}
		f.machine.Host, f.machine.Print = h, h.print
		h.frames = append(h.frames, f)
	}
	f := h.frames[h.depth]
	f.event, f.tally = *e, tally{function: function, ofGame: scripts.IsGame(function.Position().Filename())}
	f.typed = f.typed || f.text != "" || h.top != nil && h.top.typed
	h.noteQuote(f)
	f.machine.Profile, f.machine.Budget = h.profileHere(), starbox.Budget{Steps: starbox.MaxSteps, Bytes: starbox.MaxBytes}
	if f.ofGame {
		f.machine.Budget = scripts.GameBudget
	}
	h.depth, h.top = h.depth+1, f
	h.t.Scripts++
	return f
}

func (h *host) pop() {
	h.t.Scripts--
	if h.depth, h.top = h.depth-1, nil; h.depth > 0 {
		h.top = h.frames[h.depth-1]
	}
}

func (f *frame) run(args []starlark.Value) (starlark.Value, *starbox.Fault) {
	f.args = append(append(f.args[:0], &f.self), args...)
	return f.machine.Call(f.function, f.args...)
}

func (h *host) print(m *starbox.Machine, message string) {
	if f := h.top; f.effects < maxEffects { // Past the limit, it is only a print that is lost.
		f.effects++
		h.t.Notify(wire.TopicFault, wire.Fault{
			File: f.function.Position().Filename(), Message: fmt.Sprintf("%s: %.500s", m.Caller(), message), Printed: true,
		})
	}
}

// call runs a function with an event, and tells the wizards if it fails.
func (h *host) call(e *event, function *starbox.Function, args ...starlark.Value) outcome {
	_, got := h.callFor(e, function, args...)
	return got
}

func (h *host) callFor(e *event, function *starbox.Function, args ...starlark.Value) (starlark.Value, outcome) {
	result, got, why := h.attempt(e, function, args)
	if got == failed {
		h.report(function.Position().Filename(), why+"\nIt ran in "+h.t.Room.Def.Ref+", and nothing that it did took effect.")
	}
	return result, got
}

// attempt runs a function. If it fails, nothing that it did is left, and why is its traceback.
func (h *host) attempt(e *event, function *starbox.Function, args []starlark.Value) (result starlark.Value, got outcome, why string) {
	t, number := h.t, h.step.calls
	h.step.calls++
	for _, f := range h.step.failures {
		if f.call == number {
			h.charge(e, function, 0, f.cost)
			return nil, failed, f.message
		}
	}
	if len(t.Debtor().Debts) > 0 && h.isStopped(e, function) {
		return nil, stopped, ""
	}
	if h.depth >= maxNesting {
		return nil, failed, starbox.At(function.Position(), function.Name()+": hooks keep setting each other off").Traceback()
	}
	before := t.Effects()
	f := h.push(e, function)
	result, fault := f.run(args)
	if fault == nil {
		result, fault = h.conclude(f, result)
	}
	steps, extra := f.machine.Steps()+f.machine.Bytes()/bytesPerStep, (len(f.outbox)+f.timers)*delayedCost
	h.pop()
	// A call inside another shares its variables, so it may have changed them unseen.
	if fault != nil && (t.Effects() != before || h.depth > 0 && len(h.step.variables) > 0) {
		t.Redo(failure{number, steps + extra + redoCost, fault.Traceback()})
	}
	if h.depth == 0 {
		h.step.variables = h.step.variables[:0]
	}
	spoke := f.spoke
	h.charge(e, function, steps, extra)
	switch {
	case fault != nil:
		return nil, failed, fault.Traceback()
	case result == starlark.True:
		return result, claimed, ""
	case result != starlark.False:
		return result, succeeded, ""
	case spoke:
		return result, declined, ""
	}
	return result, declinedInSilence, ""
}

// conclude does what waits for a function to return, some of which can still fail.
func (h *host) conclude(f *frame, result starlark.Value) (_ starlark.Value, fault *starbox.Fault) {
	var err error
	if f.keepsResult {
		var encoded []byte
		encoded, err = h.encode(result, maxKept)
		result = starlark.Bytes(encoded)
	} else if f.showsResult {
		if err = f.machine.ChargeFor(result); err == nil {
			result = starlark.Bytes(result.String())
		}
	}
	if err != nil {
		return nil, new(starbox.At(f.function.Position(), f.function.Name()+": what it returns: "+err.Error()))
	}
	if fault = h.saveVariables(f); fault != nil {
		return nil, fault
	}
	for _, post := range f.outbox {
		post((f.messages() - len(f.outbox)) / len(f.outbox))
	}
	return result, nil
}

// inspect runs a function that may change nothing, and returns nil if it fails.
func (h *host) inspect(f *frame, run func() (starlark.Value, *starbox.Fault)) starlark.Value {
	f.readOnly = true
	var result starlark.Value
	fault := new(starbox.Fault)
	if h.depth > 3*maxNesting {
		*fault = starbox.At(f.function.Position(), f.function.Name()+": it depends on itself")
	} else {
		result, fault = run()
	}
	if h.pop(); fault != nil {
		h.reportRule(f.function, fault.Traceback())
		return nil
	}
	return result
}

func (h *host) reportRule(function *starbox.Function, why string) {
	h.t.Volatile++
	h.report(function.Position().Filename(), why+"\nIt ran in "+h.t.Room.Def.Ref+", and the usual answer was used.")
}

var errReadOnly = errors.New("this function only works something out, and may change nothing and roll no dice")

// act counts something that the running call does against its limit.
func (h *host) act() error {
	f := h.top
	if f.effects++; f.effects > maxEffects && !f.ofGame {
		return fmt.Errorf("one run may do at most %d things", maxEffects)
	}
	return f.machine.ChargeSteps(effectSteps)
}

// makes counts new items or NPCs against the call's limit, and against the most that may
// be where there are already so many.
func (h *host) makes(count, already, most int) error {
	if h.top.made += count; h.top.made > maxMade {
		return fmt.Errorf("one run may make at most %d things", maxMade)
	}
	if already+count > most {
		return fmt.Errorf("there are %d there already, and scripts stop at %d", already, most)
	}
	return nil
}

// mayPassOn refuses to send anything further once scripts have passed it through many rooms.
func (h *host) mayPassOn() error {
	if h.t.Hops()-h.step.extraHops >= maxHops {
		return fmt.Errorf("scripts have passed this on through %d rooms; are two sending it back and forth?", maxHops)
	}
	return nil
}

// area returns what the running script's ids belong to.
func (h *host) area() string { return cmp.Or(h.top.area, h.t.Room.Def.Area) }
