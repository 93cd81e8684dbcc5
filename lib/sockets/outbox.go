package sockets

import "sync"

// Outboxes start with room for a usual reply. One that grew large is left to the
// collector, so that a burst does not stay in memory.
const (
	newOutboxBytes  = 512
	keptOutboxBytes = 16 << 10
)

// outbox is the bytes that wait for one socket, which holds it only while there are some.
type outbox struct{ bytes []byte }

var outboxes = sync.Pool{New: func() any { return &outbox{bytes: make([]byte, 0, newOutboxBytes)} }}

func newOutbox() *outbox { return outboxes.Get().(*outbox) }

func (o *outbox) recycle() {
	if size := cap(o.bytes); size >= newOutboxBytes && size <= keptOutboxBytes {
		o.bytes = o.bytes[:0]
		outboxes.Put(o)
	}
}
