package session

import (
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/pace"
)

// outgoing is the work that the next flushes have to do.
type outgoing struct {
	runnable []*Session // With input that may be ready to run.
	holding  []*Session // With output that waits for the disk.
	pacer    pace.Pacer[*Session]
	awaits   uint64 // The commit that the output being passed on waits for.
	// awaitsIfDurable is the same for durable sessions, which also wait for changes that are not valuable.
	awaitsIfDurable uint64
	speaker         *Player // Whose command or answer the features are running, if anyone's.

	outside   []outsideWork
	spareHeld spareLists
}

// MeasureLoad is called whenever the clock has moved. Under load, text waits to share writes.
func (all *Registry) MeasureLoad() { all.out.pacer.MeasureLoad(all.env.Clock.Now) }

// RunInput runs the lines that are ready.
func (all *Registry) RunInput() {
	out := &all.out
	all.lookAheadOfInput(out.runnable)
	for i := 0; i < len(out.runnable); i++ {
		out.runnable[i].run()
	}
	clear(out.runnable)
	out.runnable = out.runnable[:0]
}

// WriteDue gives each client whose text is due one write.
func (all *Registry) WriteDue() { all.out.pacer.WriteDue(all.env.Clock.Now) }

// WriteAll leaves no text waiting to share a write.
func (all *Registry) WriteAll() { all.out.pacer.WriteAll(all.env.Clock.Now) }

// NextWrite returns when the next text that waits to share a write is due, if any does.
func (all *Registry) NextWrite() (due time.Time, pending bool) { return all.out.pacer.NextWrite() }

// ReleaseCommitted delivers the text that waited for a commit which is now on disk.
func (all *Registry) ReleaseCommitted() {
	lookAheadOfRelease(all.out.holding)
	all.out.holding = slices.DeleteFunc(all.out.holding, (*Session).releaseHeld)
	all.startCommittedWork()
}
