// Package agent is the process that players connect to. It is a thin shell of sockets,
// links, a clock and a disk around the pure [core.Core], which it enters under one lock.
package agent

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/core"
	"github.com/kingsgate-mud/kingsgate/agent/features/arrivals"
	"github.com/kingsgate-mud/kingsgate/agent/features/characters"
	"github.com/kingsgate-mud/kingsgate/agent/features/damage"
	"github.com/kingsgate-mud/kingsgate/agent/gateway"
	"github.com/kingsgate-mud/kingsgate/agent/remote"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/lib/link"
	"github.com/kingsgate-mud/kingsgate/lib/relaunch"
	"github.com/kingsgate-mud/kingsgate/lib/store"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Environment is what the program gives the agent beside its flags.
type Environment struct {
	Log zerolog.Logger
	// Out takes the few lines that are meant for whoever started the agent.
	Out io.Writer
	// StarterWorld is copied for a game that names no world. Defaults lies under every world.
	StarterWorld, Defaults fs.FS
	// CheckRecord is how a server would read a stored record.
	CheckRecord damage.RecordCheck
	// Contents finds the items and NPCs in records.
	Contents wire.Contents
	// Records is how an admin is shown a character, and puts one back.
	Records characters.Records
	// ReadPlayers is how those of another game are imported.
	ReadPlayers arrivals.Reader
}

// Agent is a running agent.
type Agent struct {
	Environment
	config     Config
	key        link.Key
	hasher     *account.Hasher
	store      *store.Store
	shared     *shared // Nil with SQLite.
	folderLock *os.File
	front      gateway.Front

	// depose ends the agent with nothing more saved or said, since the game is no longer its own.
	depose context.CancelCauseFunc
	// running ends when the agent begins to stop.
	running  context.Context
	cleanups []func()

	gossipPort string
	takeover   takeover
	audit      *auditLog

	commitLock   sync.Mutex // One commit at a time. It is taken before lock.
	commitWanted chan struct{}
	roundEnded   chan struct{} // Tells a commit that waits for the end of a round of reads.
	gatewayLinks atomic.Int32
	uncommitted  commitBuffer

	lock     sync.Mutex // Guards the core and all below.
	core     *core.Core
	browsers browsers
	gateways *remote.Gateways
	sessions map[*session.Session]struct{}
	alarm    *time.Timer
	alarmDue time.Time // Zero if the alarm is not set.
	restarts restarts
	sealed   bool // No more batches are applied.
}

// Run serves a game until ctx ends, and then stops with everything saved.
func Run(ctx context.Context, config Config, environment Environment) error {
	if note, ok := relaunch.OnTrial(); ok {
		return standTrial(config, environment, note)
	}
	running, stop := context.WithCancelCause(ctx)
	a := &Agent{
		Environment:  environment,
		config:       config,
		running:      running,
		depose:       stop,
		commitWanted: make(chan struct{}, 1),
		roundEnded:   make(chan struct{}),
		sessions:     map[*session.Session]struct{}{},
	}
	defer func() {
		stop(nil)
		for _, cleanup := range slices.Backward(a.cleanups) {
			cleanup()
		}
	}()
	openGate := a.front.Gate.Shut()
	for _, step := range []func() error{
		a.arrive,
		a.config.check,
		a.openStore,
		a.openCore,
		a.mirrorWorld,
		a.addAuditCommand,
		a.addRestartCommand,
		a.openTelnet,
		a.openWeb,
		a.openCluster,
		a.openConsole,
		a.startCommitting,
		a.startBackups,
		a.watchWorld,
	} {
		if err := step(); errors.Is(err, context.Canceled) {
			return nil // A standby was stopped.
		} else if err != nil {
			return a.takeover.retreat(err)
		}
	}
	a.do(a.takeOver)
	openGate()
	a.do(a.announceWhenReady)
	if <-running.Done(); ctx.Err() == nil {
		return context.Cause(running)
	}
	return a.shutDown()
}

// onStop adds to what is undone, last first, when the agent stops or fails to start.
func (a *Agent) onStop(cleanup func()) { a.cleanups = append(a.cleanups, cleanup) }

// do runs f inside the core, and then sends whatever that has made due.
func (a *Agent) do(f func()) {
	a.lock.Lock()
	a.core.Advance(time.Now())
	f()
	a.core.Flush()
	a.gateways.Flush()
	a.setAlarm()
	wanted := a.core.Keeper.CommitWanted()
	a.lock.Unlock()
	if wanted {
		select {
		case a.commitWanted <- struct{}{}:
		default:
		}
	}
	a.front.Pool.Flush()
}

// setAlarm makes sure of a turn when the core next has work. A millisecond's delay lets
// replies in between the pieces of a long backlog.
func (a *Agent) setAlarm() {
	due, pending := a.core.NextDue()
	if !pending || a.running.Err() != nil {
		return
	}
	if soonest := a.core.Clock.Now.Add(time.Millisecond); due.Before(soonest) {
		due = soonest
	}
	if a.alarmDue.IsZero() || due.Before(a.alarmDue) {
		a.alarmDue = due
		a.alarm.Reset(due.Sub(a.core.Clock.Now))
	}
}
