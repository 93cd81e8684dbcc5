package agent

import (
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/journal"
)

const (
	// commitSpacing lets the changes of a busy game share a commit. A quiet one commits at once.
	commitSpacing = 5 * time.Millisecond
	// commitInterval is the longest that a change which nobody waits for goes uncommitted.
	commitInterval = 500 * time.Millisecond
)

// commitBuffer is a commit that has been begun, and stays so until the disk takes it.
type commitBuffer struct {
	changes journal.Changes
	begun   bool
}

func (a *Agent) startCommitting() error {
	go func() {
		tick := time.NewTicker(commitInterval)
		defer tick.Stop()
		for {
			select {
			case <-a.running.Done():
				return
			case <-a.commitWanted:
			case <-tick.C:
			}
			began := time.Now()
			pause := commitSpacing
			if err := a.commit(); err != nil && a.running.Err() == nil {
				a.Log.Error().Err(err).Msg("cannot save; players wait until it works")
				pause = commitInterval
			}
			time.Sleep(pause - time.Since(began))
		}
	}()
	return nil
}

// commit stores all that has been applied, and releases the text that waited for it.
// After a failure it first stores the same changes again.
func (a *Agent) commit() error {
	a.commitLock.Lock()
	defer a.commitLock.Unlock()
	if a.uncommitted.begun {
		if err := a.finishCommit(); err != nil {
			return err
		}
	}
	a.lock.Lock()
	a.uncommitted = commitBuffer{a.core.Keeper.BeginCommit(a.uncommitted.changes), true}
	a.lock.Unlock()
	return a.finishCommit()
}

func (a *Agent) finishCommit() error {
	if changes := a.uncommitted.changes; len(changes) > 0 {
		if err := a.store.Commit(changes); err != nil {
			return err
		}
	}
	a.uncommitted.begun = false
	a.do(a.core.Committed)
	return nil
}
