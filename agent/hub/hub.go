// Package hub puts the agent's pure parts together and gives them their turns. The shell and the
// tests drive it alike: [Hub.Advance] to the present, hand its parts what has happened, then
// [Hub.Flush].
//
// No feature is given the hub. Each lists the parts that it uses in its own Env, and package
// core fills those in.
package hub

import (
	"math/rand/v2"
	"time"

	"github.com/rs/zerolog"

	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/clock"
	"github.com/kingsgate-mud/kingsgate/agent/guard"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/render"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Options are the hub's ties to the outside.
type Options struct {
	Log        zerolog.Logger
	Passwords  account.Passwords
	Background Background
	// Seed starts the agent's own dice.
	Seed uint64
	// Audit is for tests: see [guard.Guard].
	Audit bool
}

// Background runs slow work outside the hub, and later runs what it returns inside. Work that a
// player on a gateway sets off first waits for a commit: see [session.Registry.StartOutside].
type Background func(work func() (then func()))

// Hub is not safe for concurrent use, and nor is any of its parts.
type Hub struct {
	Options
	Guard       *guard.Guard
	Clock       *clock.Clock
	Keeper      *keeper.Keeper
	World       *world.World
	Render      *render.Renderer
	Accounts    *account.Book
	Sessions    *session.Registry
	Logins      *session.Logins
	Commands    *session.Commands
	Servers     *Servers
	Definitions *Definitions
	// AtOnce is Background for work that is harmless to repeat, and so need not wait for the disk.
	AtOnce Background

	gameTimeAtStart wire.Time
	gathering       gathering
}

// New returns a hub over a keeper that has been loaded.
func New(k *keeper.Keeper, now time.Time, options Options) *Hub {
	g := &guard.Guard{Log: options.Log, Audit: options.Audit}
	h := &Hub{
		Options: options, Guard: g, Clock: clock.New(now, g), Keeper: k, World: k.World,
		Render: render.New(), Accounts: account.Open(k, options.Passwords), gameTimeAtStart: k.GameTime,
	}
	h.Sessions, h.Logins, h.Commands = session.New(session.Env{
		Log: options.Log, Guard: g, Clock: h.Clock, Keeper: k, Render: h.Render, Accounts: h.Accounts,
		Rand: rand.New(rand.NewPCG(options.Seed, 0)),
	})
	h.AtOnce = options.Background
	h.Background = func(work func() func()) { h.Sessions.StartOutside(func() { options.Background(work) }) }
	h.Servers, h.Definitions = &Servers{hub: h}, &Definitions{hub: h}
	return h
}

// Start opens the game, once every feature is installed and the world is defined. See
// [session.Registry.Start] for linger.
func (h *Hub) Start(linger time.Duration) error {
	if err := h.Keeper.Damage(); err != nil {
		return err
	}
	h.Sessions.Start(linger)
	h.Servers.pauseIfAlone(joinGrace)
	return nil
}

// Advance moves real time and game time on, and rings the alarms that are due.
func (h *Hub) Advance(now time.Time) {
	c, k := h.Clock, h.Keeper
	c.Advance(now)
	k.GameTime = h.gameTimeAtStart.Add(time.Duration(float64(c.Now.Sub(c.Started)) * k.ClockSpeed))
	h.Sessions.MeasureLoad()
	c.Ring()
}

// Flush runs the lines that are ready, then sends each server whose orders are due one frame, and
// each client whose text is due one write. Call it after each round of events.
func (h *Hub) Flush() {
	h.Sessions.RunInput()
	h.flushOrders()
	h.Sessions.WriteDue()
}

// FlushAll is [Hub.Flush] with no text or order left waiting to share a write.
func (h *Hub) FlushAll() {
	h.gathering = gathering{}
	h.Flush()
	h.Sessions.WriteAll()
}

// Committed says that the commit last begun at the keeper is on disk.
func (h *Hub) Committed() {
	h.Keeper.EndCommit()
	h.Sessions.ReleaseCommitted()
}

// NextDue returns when the hub next has work of its own, if it has any.
func (h *Hub) NextDue() (due time.Time, pending bool) {
	due, pending = h.Clock.NextDue()
	if g := &h.gathering; g.waiting && (!pending || g.until.Before(due)) {
		due, pending = g.until, true
	}
	if at, waits := h.Sessions.NextWrite(); waits && (!pending || at.Before(due)) {
		due, pending = at, true
	}
	return due, pending
}
