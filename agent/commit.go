package agent

import (
	"errors"
	"runtime"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/features/staff"
	"github.com/kingsgate-mud/kingsgate/agent/gateway"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/lib/journal"
	"github.com/kingsgate-mud/kingsgate/lib/store"
)

const (
	// commitSpacing lets the changes of a busy game share a commit. A quiet one commits at once.
	commitSpacing = 5 * time.Millisecond
	// Each spacingBytes in a commit add a millisecond, up to mostSpacing, so that a game near
	// its limit spends less of its time on each commit's fixed cost. A large commit after a
	// rest, such as a wizard's edit, is no sign of that.
	spacingBytes = 1536
	mostSpacing  = 22 * time.Millisecond
	// busyBytes in one commit show that gateways are busy.
	busyBytes = 2 << 10
	// commitInterval is the longest that a change which nobody waits for goes uncommitted.
	commitInterval = 500 * time.Millisecond
	// stuckAfter is how long a commit may take before the disk counts as failing.
	stuckAfter = 5 * time.Second
)

var errDiskStuck = errors.New("the store does not answer: check it, and its disk")

// commitBuffer is a commit that has been begun, and stays so until the disk takes it.
type commitBuffer struct {
	changes journal.Changes
	begun   time.Time // Zero once it has ended.
}

func (a *Agent) startCommitting() error {
	a.do(a.watchDisk)
	go func() {
		tick := time.NewTicker(commitInterval)
		defer tick.Stop()
		for {
			free := time.Now()
			select {
			case <-a.running.Done():
				return
			case <-a.commitWanted:
			case <-tick.C:
			}
			a.awaitOrders()
			began := time.Now()
			size, err := a.commit()
			pause := spacingAfter(size, began.Sub(free), a.gatewayLinks.Load() > 0)
			if errors.Is(err, store.ErrLeaseLost) {
				a.depose(err)
			}
			if err != nil && a.running.Err() == nil {
				a.do(func() { a.setDiskTrouble(err) })
				pause = commitInterval
			}
			time.Sleep(pause - time.Since(began))
		}
	}()
	return nil
}

// spacingAfter returns how long after the start of a commit the next may begin. The commit had
// so many bytes, and followed so long a rest.
func spacingAfter(size int, rest time.Duration, hasGateways bool) time.Duration {
	switch {
	case hasGateways && size > busyBytes:
		// Busy gateways send in rounds, and one commit serves a round. Most of their replies
		// await a commit, so a longer wait would make them all late.
		return gateway.GatherTime
	case rest > mostSpacing:
		return commitSpacing
	}
	return min(commitSpacing+time.Duration(size/spacingBytes)*time.Millisecond, mostSpacing)
}

// awaitOrders lets the next round's orders go first, if the agent is behind with its input. On
// one core the agent stands still while the disk works, and that way a server has the time.
func (a *Agent) awaitOrders() {
	a.lock.Lock()
	wait := a.core.Gathering()
	a.lock.Unlock()
	if wait <= 0 {
		return
	}
	select {
	case <-a.roundEnded:
		runtime.Gosched() // For the links' senders.
	case <-time.After(wait):
	}
}

// commit stores all that has been applied, and releases the text that waited for it.
// After a failure it first stores the same changes again. It returns how many bytes they took.
func (a *Agent) commit() (size int, err error) {
	a.commitLock.Lock()
	defer a.commitLock.Unlock()
	for retry := !a.uncommitted.begun.IsZero(); ; retry = false {
		if !retry {
			a.lock.Lock()
			a.beginCommit()
			a.lock.Unlock()
		}
		if err := a.storeCommit(); err != nil {
			return 0, err
		}
		if a.do(a.endCommit); !retry {
			return len(a.uncommitted.changes), nil
		}
	}
}

// The three parts of a commit all need commitLock, and the first and last the core too.

func (a *Agent) beginCommit() {
	a.uncommitted = commitBuffer{a.core.Keeper.BeginCommit(a.uncommitted.changes), time.Now()}
}

func (a *Agent) storeCommit() error {
	if a.shared != nil {
		return a.storeShared()
	}
	_ = a.audit.save() // So that an action is on record before it is confirmed. The game goes on without.
	return a.store.Commit(a.uncommitted.changes)
}

func (a *Agent) endCommit() {
	if len(a.uncommitted.changes) > 0 {
		a.browsers.recorder.Committed(time.Since(a.uncommitted.begun))
	}
	a.uncommitted.begun = time.Time{}
	a.setDiskTrouble(nil)
	a.core.Committed()
}

// watchDisk notices a commit that neither ends nor fails, and tells those who log in
// during trouble why they wait.
func (a *Agent) watchDisk() {
	h, k := a.core.Hub, a.core.Keeper
	last, looks := k.Durable(), 0
	h.Clock.Every(time.Second, func() {
		// Looks are counted, not time, which also passes while the whole process is stopped.
		if looks++; k.Durable() != last {
			last, looks = k.Durable(), 0
		} else if looks > int(stuckAfter/time.Second) && h.Keeper.DiskTrouble == nil {
			a.setDiskTrouble(errDiskStuck)
		}
	})
	h.Sessions.OnAttached.Add(func(p *session.Player) {
		if h.Keeper.DiskTrouble != nil {
			a.noticeDiskTrouble(p)
		}
	})
}

// setDiskTrouble tells everyone when saving stops working, and when it works again.
func (a *Agent) setDiskTrouble(err error) {
	h := a.core.Hub
	was := h.Keeper.DiskTrouble
	h.Keeper.DiskTrouble = err
	switch {
	case was == nil && err != nil:
		a.Log.Error().Err(err).Msg("cannot save; players wait until it works")
		for p := range h.Sessions.Players() {
			a.noticeDiskTrouble(p)
		}
	case was != nil && err == nil:
		a.Log.Warn().Msg("saving works again")
		for p := range h.Sessions.Players() {
			p.Session().Notice("The game is saving again.")
		}
	}
}

func (a *Agent) noticeDiskTrouble(p *session.Player) {
	p.Session().Notice("The game cannot save just now. You will see what you do as soon as it can.")
	staff.AlertIfAdmin(p, a.core.Keeper.DiskTrouble)
}
