package sockets

import (
	"slices"
	"sync"

	"github.com/kingsgate-mud/kingsgate/lib/dense"
	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
)

const (
	// readLimit is the most that one socket may say in a round.
	readLimit = 8 << 10
	// roundSockets is the most that one look at the poller finds.
	roundSockets = 1024
	// handlerBytes and handlerEvents bound one call of the handler, so that what it works on
	// stays in the processor's cache.
	handlerBytes  = 128 << 10
	handlerEvents = 128
)

// readiness is what a poller found out about one socket.
type readiness struct {
	fd                 int
	socket             *Socket // Set by the loop; nil if it has gone.
	readable, writable bool
	// unusual is a hang-up, an error or urgent data, which one read may stop short of.
	unusual bool
}

// loop reads one share of a pool's sockets.
type loop struct {
	pool   *Pool
	poller *poller
	input  []byte
	events []Event

	mu      sync.Mutex
	sockets []*Socket // By descriptor.
}

func newLoop(pool *Pool) (*loop, error) {
	poller, err := newPoller()
	if err != nil {
		return nil, err
	}
	return &loop{pool: pool, poller: poller, input: make([]byte, handlerBytes)}, nil
}

// round serves each ready socket once.
func (l *loop) round(ready []readiness) {
	l.pool.reading.RLock()
	defer l.pool.reading.RUnlock()
	free := l.input
	l.find(ready)
	for i, r := range ready {
		if i+1 < len(ready) {
			prefetch.Value(ready[i+1].socket) // It arrives during this one's system call.
		}
		s := r.socket
		if s == nil {
			continue
		}
		if r.writable {
			s.unblock()
		}
		if !r.readable {
			continue
		}
		if len(free) < readLimit || len(l.events) == handlerEvents {
			l.deliver(true)
			free = l.input
		}
		if event, ok := s.read(free[:readLimit]); ok {
			l.events = append(l.events, event)
			free = free[len(event.Data):]
		}
		if r.unusual {
			s.watchAgain()
		}
	}
	l.deliver(false)
}

func (l *loop) deliver(more bool) {
	if len(l.events) == 0 {
		return
	}
	l.pool.handle(l.events, more)
	clear(l.events)
	l.events = l.events[:0]
}

func (l *loop) add(s *Socket) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.poller.add(s.fd); err != nil {
		return err
	}
	*dense.At(&l.sockets, s.fd) = s
	return nil
}

func (l *loop) remove(fd int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.poller.remove(fd)
	l.sockets[fd] = nil
}

func (l *loop) find(ready []readiness) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := range ready {
		ready[i].socket = l.sockets[ready[i].fd]
	}
}

func (l *loop) all() []*Socket {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.sockets), func(s *Socket) bool { return s == nil })
}
