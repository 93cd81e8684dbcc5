package sockets

import (
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// MaxPending is how many bytes may wait for a peer, beyond what the kernel holds.
const MaxPending = 1 << 20

const (
	// floodRest is how long a socket that filled a read is left unread. It holds a flood
	// to under a megabyte a second, so that the others do not notice it.
	floodRest = 10 * time.Millisecond
	// closeGrace is how long a closed socket's peer has to take the last words.
	closeGrace = 5 * time.Second
	// maxClosing is how many get that time at once, so that peers who are turned away and
	// never hang up cannot use up the process's descriptors.
	maxClosing = 256
)

// ErrSlowReader is why a socket with more than [MaxPending] bytes waiting is closed.
var ErrSlowReader = errors.New("the peer does not read what is sent to it")

type state uint8

const (
	open    state = iota
	failed        // Broken by output; its loop has yet to report that.
	closing       // Closed by its owner; the last words are on their way.
	gone
)

// Socket is one connection in a [Pool].
type Socket struct {
	// Owner is for the pool's user, to find its own state from an [Event].
	Owner any

	loop *loop
	fd   int

	mu      sync.Mutex // Held across system calls, so that fd is never used once closed.
	pending *outbox    // Nil while there is nothing to send.
	failure error
	state   state
	dirty   bool // It is on the pool's list for the next flush.
	blocked bool // The kernel's buffer is full; the loop writes when there is room.
	resting bool // See floodRest.
}

// Send queues a copy of data for the next [Pool.Flush].
func (s *Socket) Send(data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state != open || len(data) == 0 {
		return
	}
	if s.pending == nil {
		s.pending = newOutbox()
	}
	if len(s.pending.bytes)+len(data) > MaxPending {
		s.fail(ErrSlowReader)
		return
	}
	s.pending.bytes = append(s.pending.bytes, data...)
	s.markDirty()
}

// Close hangs up after what is queued, starting at the next [Pool.Flush]. Nothing more is
// read, but a round that is already on its way to the handler may still name the socket.
func (s *Socket) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.state {
	case open:
		s.state = closing
		if s.loop.pool.closing.Add(1) > maxClosing {
			s.write()
			s.release()
			return
		}
		s.markDirty()
		time.AfterFunc(closeGrace, s.abandon)
	case failed:
		s.release()
	case closing, gone:
	}
}

// Handover returns what a new program needs for [Pool.Inherit], or false if the socket is
// no longer open. The pool must be paused, and nothing more sent. The socket stays as it
// is, so the old program can go on if the new one does not start.
func (s *Socket) Handover() (fd int, unsent []byte, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.write() // What is left is now blocked, so no flush under way can send it twice.
	if s.pending != nil {
		unsent = slices.Clone(s.pending.bytes)
	}
	return s.fd, unsent, s.state == open
}

func (s *Socket) flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dirty = false
	s.write()
}

// unblock is the loop saying that the kernel has room again.
func (s *Socket) unblock() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blocked = false
	s.write()
	if !s.blocked {
		s.watch()
	}
}

// read makes one read into buffer, and says whether the handler should hear of it.
func (s *Socket) read(buffer []byte) (Event, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.state {
	case gone:
		return Event{}, false
	case failed:
		s.release()
		return Event{Socket: s, Closed: true, Err: s.failure}, true
	case open, closing:
	}
	wanted := s.state == open
	n, err := receive(s.fd, buffer)
	switch {
	case wouldBlock(err):
		return Event{}, false
	case err != nil || n == 0:
		s.write() // A peer that closed only its own half still listens.
		s.release()
		return Event{Socket: s, Closed: true, Err: err}, wanted
	case n == len(buffer):
		s.setResting(true)
		time.AfterFunc(floodRest, s.wake)
	}
	return Event{Socket: s, Data: buffer[:n:n]}, wanted
}

func (s *Socket) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.setResting(false)
}

func (s *Socket) abandon() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.release()
}

// The methods below are called with s.mu held.

func (s *Socket) markDirty() {
	if !s.dirty {
		s.dirty = true
		s.loop.pool.markDirty(s)
	}
}

func (s *Socket) write() {
	if s.blocked || s.state == gone {
		return
	}
	if s.pending != nil {
		n, err := send(s.fd, s.pending.bytes)
		if err != nil && !wouldBlock(err) {
			s.fail(err)
			return
		}
		if n < len(s.pending.bytes) {
			s.pending.bytes = s.pending.bytes[max(n, 0):]
			s.blocked = true
			s.watch()
			return
		}
		s.dropPending()
	}
	if s.state == closing {
		// Closing outright with input unread would reset the connection, and the peer
		// could lose the last words. Its own hang-up, or closeGrace, finishes the job.
		_ = unix.Shutdown(s.fd, unix.SHUT_WR)
	}
}

// fail leaves the report to the loop, which the shutdown wakes: the caller may hold the
// handler's lock.
func (s *Socket) fail(why error) {
	if s.state == closing {
		s.release()
		return
	}
	s.state, s.failure = failed, why
	s.dropPending()
	_ = unix.SetsockoptLinger(s.fd, unix.SOL_SOCKET, unix.SO_LINGER, &unix.Linger{Onoff: 1}) // Free the kernel's backlog too.
	_ = unix.Shutdown(s.fd, unix.SHUT_RDWR)
}

func (s *Socket) release() {
	if s.state == gone {
		return
	}
	if s.state == closing {
		s.loop.pool.closing.Add(-1)
	}
	s.state = gone
	s.dropPending()
	s.loop.remove(s.fd)
	_ = unix.Close(s.fd)
}

func (s *Socket) dropPending() {
	if s.pending != nil {
		s.pending.recycle()
		s.pending = nil
	}
}

func (s *Socket) setResting(resting bool) {
	s.resting = resting
	s.watch()
}

func (s *Socket) watch() {
	if s.state != gone {
		s.loop.poller.watch(s.fd, !s.resting, s.blocked)
	}
}

func wouldBlock(err error) bool {
	return err != nil && (errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR))
}
