package sockets

import (
	"maps"
	"slices"
	"sync"
)

const (
	// readLimit is the most that one socket may say in a round.
	readLimit = 8 << 10
	// roundBytes and roundSockets bound one call of the handler.
	roundBytes   = 128 << 10
	roundSockets = 1024
)

// readiness is what a poller found out about one socket.
type readiness struct {
	fd                 int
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
	sockets map[int]*Socket
}

func newLoop(pool *Pool) (*loop, error) {
	poller, err := newPoller()
	if err != nil {
		return nil, err
	}
	return &loop{pool: pool, poller: poller, input: make([]byte, roundBytes), sockets: make(map[int]*Socket)}, nil
}

// round serves each ready socket once, and says whether any may have more to read.
func (l *loop) round(ready []readiness) (more bool) {
	l.pool.reading.RLock()
	defer l.pool.reading.RUnlock()
	free := l.input
	for _, r := range ready {
		s := l.find(r.fd)
		if s == nil {
			continue
		}
		if r.writable {
			s.unblock()
		}
		if !r.readable {
			continue
		}
		if len(free) < readLimit {
			l.deliver()
			free = l.input
		}
		if event, ok := s.read(free[:readLimit]); ok {
			l.events = append(l.events, event)
			free = free[len(event.Data):]
		}
		more = more || r.unusual
	}
	l.deliver()
	return more
}

func (l *loop) deliver() {
	if len(l.events) == 0 {
		return
	}
	l.pool.handle(l.events)
	clear(l.events)
	l.events = l.events[:0]
}

func (l *loop) add(s *Socket) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.poller.add(s.fd); err != nil {
		return err
	}
	l.sockets[s.fd] = s
	return nil
}

func (l *loop) remove(fd int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.poller.remove(fd)
	delete(l.sockets, fd)
}

func (l *loop) find(fd int) *Socket {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.sockets[fd]
}

func (l *loop) all() []*Socket {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.sockets))
}
