// Package script runs the Starlark of a game and a world over the engine.
//
// A script is a rule like any other: it sees one room, and its variables and timers are in
// that room's records, or those of the player, NPC or item that they belong to. What it does
// takes effect at once. If it then fails, the step is run again without it.
package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Turn is a rule's view of its room.
type Turn = engine.Turn

// host runs the scripts of one region.
type host struct {
	*catalogue
	t           *Turn
	room, world *object

	frames []*frame // Those from depth on are spare.
	depth  int
	top    *frame
	step   step
	// deriving is how many of the frames work out a stat or an attribute, which may be remembered.
	deriving int

	found    []listener // A stack: each event gathers its own on top.
	values   []any
	elements []starlark.Value // Of the last list that was read.
	phrases  map[string]*phrase
	dice     map[string]world.Dice
	profiler profiler
}

// step is what the host knows of the step that is running.
type step struct {
	calls     int // Begun so far, which numbers them.
	failures  []failure
	free      int // Steps that are not yet charged to the room.
	spent     int
	extraHops int // Those of a survey, which count against no limit.
	variables []*variables
}

// Install makes scripts the engine's rules.
func Install(e *engine.Engine) {
	h := &host{phrases: map[string]*phrase{}, dice: map[string]world.Dice{}}
	h.room, h.world = &object{kind: roomType, h: h}, &object{kind: worldType, h: h}
	e.Rules, e.Profiler = h, h.profiler.obey
	e.Extend(h.hooks())
	engine.Handle(e, delayedCall, h.resume)
	engine.Handle(e, surveyed, h.visit)
	engine.Handle(e, region.NewEvent[wire.Finding](wire.TopicFind), h.takeFinding)
	h.installValues(e)
	h.installSchedules(e)
	e.Add(h.wizardsCommands()...)
}

// Redefine loads the scripts that an edit has changed.
func (h *host) Redefine(t *Turn) { h.t, h.catalogue = t, newCatalogue(t, h.catalogue) }

// Begin forgets the last step, which may have ended in a panic.
func (h *host) Begin(t *Turn) {
	h.depth, h.top, h.deriving, h.found = 0, nil, 0, h.found[:0]
	clear(h.step.variables)
	h.step = step{free: freeSteps, variables: h.step.variables[:0]}
	for _, note := range t.Notes() {
		if f, ours := note.(failure); ours {
			// What failed inside it no longer runs, and its number goes to another.
			h.step.failures = append(slices.DeleteFunc(h.step.failures, func(inner failure) bool { return inner.call > f.call }), f)
		}
	}
}

// Library implements [scripts.Runtime].
func (h *host) Library() *scripts.Library { return h.library }

// report tells the wizards who look after a file.
func (h *host) report(file, message string) {
	h.t.Notify(wire.TopicFault, wire.Fault{File: file, Message: message})
}
