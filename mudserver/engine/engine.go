// Package engine is what every game stands on: beings that act, places that hold items and
// coins, exits, stats, timers, and the dispatch of commands. It knows no game: hit points,
// levels and the like are scripts, which join in through [Hooks] and [Rules].
//
// Items and coins move only through a [Place], and appear and vanish only through the
// functions in ledger.go, so every change is declared and counted without a rule's help.
package engine

import (
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Player is a character in the world.
type Player = region.Player

// Engine runs the rooms of one region. Whoever builds it adds commands, hooks and rules.
type Engine struct {
	Rules    Rules
	Profiler region.Profiler

	handlers region.Handlers
	hooks    []*Hooks
	builtIn  []Command
	turn     Turn
	edition  edition
}

// edition is what follows from one version of the world's definitions.
type edition struct {
	number      uint64
	commands    map[string]*Command      // By name and by alias.
	owned       [len(scripts.Rules)]bool // The rules in which the game has a say for anyone.
	stats       statTable
	targetVerbs []string
	exitLines   map[string]string // One copy of each line of exits. There are few, so they stay in the cache.
}

// Turn is a rule's view of its room.
type Turn struct {
	*region.Turn
	// Actor is whoever performs the command, or the player to whom the step's message is addressed.
	Actor  Being
	Engine *Engine
	// Hushed is a muted player whose typed words the step serves. What scripts say reaches nobody else.
	Hushed wire.PlayerID
	// Volatile counts the reads of anything that may change while a being's record does not.
	Volatile int
	// Scripts counts the calls of scripts that are under way.
	Scripts int

	depth int // Of commands that scripts have had beings perform.
	// leaving posts, at the end of the step, those who have left, so that what is done to them
	// until then goes along.
	leaving  []func()
	departed []*Player
	names    []any
}

// New returns an engine with no commands.
func New() *Engine {
	e := &Engine{handlers: region.Handlers{}}
	Handle(e, arrival, (*Turn).Arrive)
	Handle(e, announcedArrival, arriveAnnounced)
	Handle(e, doorChanged, mirrorDoor)
	Handle(e, salvaged, receiveSalvage)
	Handle(e, npcArrives, admitNPC)
	Handle(e, slotFreed, freeSlot)
	Handle(e, pulse, runPulse)
	Handle(e, lineFollows, func(t *Turn, line string) { t.Perform(t.Actor, line) })
	Handle(e, region.NewEvent[wire.Profile](wire.TopicEnter), enter)
	Handle(e, region.NewEvent[wire.Profile](wire.TopicResume), resume)
	Handle(e, region.NewEvent[wire.Profile](wire.TopicProfile), setProfile)
	Handle(e, region.NewEvent[struct{}](wire.TopicLeave), func(t *Turn, _ struct{}) { t.LeaveGame() })
	return e
}

// Handle sets the rule for a message or a timer.
func Handle[T any](e *Engine, event region.Event[T], rule func(*Turn, T)) {
	event.Handle(e.handlers, func(_ *region.Turn, payload T) { rule(&e.turn, payload) })
}

// ForRegion returns the engine as a region runs it.
func (e *Engine) ForRegion() region.Rules {
	t := &e.turn
	return region.Rules{
		Handlers: e.handlers,
		Prepare:  e.prepare,
		Command:  func(_ *region.Turn, typed *wire.Command) { answer(t, typed) },
		Finish:   func(*region.Turn) { finish(t) },
		Evict:    func(*region.Turn) { evict(t) },
		Collect:  e.collect,
		Discard:  func(_ *region.Turn, topic string, data []byte) { discard(t, topic, data) },
		Foresee:  foresee,
		Profile:  e.Profiler,
	}
}

func foresee(c *wire.Command) region.Sight {
	switch {
	case c.Verb == "look":
		return region.ThisRoom
	case world.FindDirection(c.Verb) != nil:
		return region.NextRoom
	}
	return region.NoRoom
}

// prepare opens a step, and catches its room up on what happened while nobody looked.
func (e *Engine) prepare(step *region.Turn) {
	t := &e.turn
	t.Turn, t.Engine, t.Actor, t.Hushed, t.depth, t.leaving = step, e, Being{}, 0, 0, t.leaving[:0]
	t.departed, t.Scripts = t.departed[:0], 0
	if step.Actor != nil {
		t.Actor = OfPlayer(step.Actor)
	}
	if e.edition.number != t.Edition() {
		e.edition = edition{stats: newStatTable(t), exitLines: map[string]string{}}
		e.Rules.Redefine(t)
		for rule := range e.edition.owned {
			e.edition.owned[rule] = e.Rules.Owns(t, scripts.Rule(rule), Being{})
		}
		e.edition.number, e.edition.commands = t.Edition(), commandTable(t)
		for _, h := range e.hooks {
			if h.Redefine != nil {
				h.Redefine(t)
			}
		}
	}
	e.Rules.Begin(t)
	for _, h := range e.hooks {
		if h.Begin != nil {
			h.Begin(t)
		}
	}
	if known := &t.Room.Known; known.Def != t.Room.Def || known.Edition != t.Edition() {
		upgradeRoom(t)
		learnRoom(t, t.Room.Def)
	}
	t.Room.Def = t.Room.Known.Own
	for _, p := range t.Arrivals {
		upgradePlayer(t, p)
		noteTimers(t, OfPlayer(p))
	}
	resetIfDue(t)
}

// finish draws the consequences of a step for each player that it concerned.
func finish(t *Turn) {
	for _, h := range t.Hooks() {
		if h.Finish != nil {
			h.Finish(t)
		}
	}
	hasPanes := false
	// Finishing one player may send others away, so the list is searched afresh.
	for i := 0; i < len(t.Room.Players); i++ {
		p := t.Room.Players[i]
		if hasPanes = hasPanes || p.Panes != nil; !p.Stale {
			continue
		}
		present := len(t.Room.Players)
		advanceQuests(t, p)
		if t.IsHere(p) {
			updateClient(t, p)
			outdatePanes(t, p)
		}
		p.Stale = false
		if len(t.Room.Players) != present {
			i = -1
		}
	}
	if hasPanes {
		updatePanes(t)
	}
	for _, post := range t.leaving {
		post()
	}
	schedulePulse(t)
}

// PostLast sends something at the end of the step, after those who have left so far.
func (t *Turn) PostLast(post func()) { t.leaving = append(t.leaving, post) }

// IsHere reports whether a player is still in the room.
func (t *Turn) IsHere(p *Player) bool { return t.Room.Player(p.ID) != nil }

// Numbers returns those of the rules.
func (t *Turn) Numbers() *world.Numbers { return &t.World.Settings.Rules.Numbers }

// Has reports whether the game has one of [world.Features].
func (t *Turn) Has(feature string) bool { return t.World.Settings.Rules.Has(feature) }

// BodyChanged declares a change to a player's body, and has its client and quests brought up
// to date when the step ends.
func (t *Turn) BodyChanged(p *Player) {
	t.Turn.BodyChanged(p)
	p.Stale = true
}

// PackChanged is [Turn.BodyChanged] for what a player carries or has achieved.
func (t *Turn) PackChanged(p *Player) {
	t.Turn.PackChanged(p)
	p.Stale = true
}

// chance is true so many times in a hundred.
func chance(t *Turn, percent int) bool { return t.Rand(100) < percent }
