// Package sockets serves many TCP connections without a goroutine or a buffer for each.
// A few loops read whichever sockets are ready and hand over each round of input in one
// call; output is queued and then written with one system call for each socket.
//
// Everything is safe for concurrent use, and nothing blocks on the network.
package sockets

import (
	"errors"
	"fmt"
	"net"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kingsgate-mud/kingsgate/lib/prefetch"
)

const (
	maxLoops = 4
	// flushShare is the fewest writes that are worth waking another core for.
	flushShare = 32
)

// KeepAlive notices a peer that vanished without a word in about two minutes.
var KeepAlive = net.KeepAliveConfig{Enable: true, Idle: time.Minute, Interval: 15 * time.Second, Count: 4}

// Event is input from a socket, or its end.
type Event struct {
	Socket *Socket
	Data   []byte // Valid until the handler returns.
	// InputEnded says that the peer sends no more, and may still listen. See [Socket.AllowHalfClose].
	InputEnded bool
	Closed     bool  // The connection is gone. This is the socket's last event.
	Err        error // Why it closed; nil if the peer hung up.
}

// Pool is a set of sockets and the loops that read them.
type Pool struct {
	handle  func(events []Event, more bool)
	loops   []*loop
	running sync.WaitGroup
	closing atomic.Int32 // How many sockets wait for their peers to take the last words.
	reading sync.RWMutex // Loops share it for a round; Pause takes it whole.

	mu          sync.Mutex
	next, spare outbox // For the next flush, and one to swap in.
}

// NewPool starts the loops. They call handle with each round of reads; a large one comes in
// parts, with more set while sockets remain to be read. With several cores there are several
// calls at a time, but one socket's events always come in order. No method of a pool or
// socket calls handle, so it may take a lock that their callers hold.
func NewPool(handle func(events []Event, more bool)) (*Pool, error) {
	p := &Pool{handle: handle}
	for range min(runtime.GOMAXPROCS(0), maxLoops) {
		l, err := newLoop(p)
		if err != nil {
			p.Close()
			return nil, fmt.Errorf("cannot watch sockets: %w", err)
		}
		p.loops = append(p.loops, l)
		p.running.Go(func() { l.poller.run(l.round) })
	}
	return p, nil
}

// Adopt takes over conn, which is closed whether or not that works. Input may arrive at
// once: call it, and set [Socket.Owner], under the lock that the handler takes.
func (p *Pool) Adopt(conn *net.TCPConn) (*Socket, error) {
	defer conn.Close()
	if err := optional(conn.SetKeepAliveConfig(KeepAlive)); err != nil {
		return nil, err
	}
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil, err
	}
	var fd int
	var dupErr error
	if err := raw.Control(func(own uintptr) { fd, dupErr = unix.FcntlInt(own, unix.F_DUPFD_CLOEXEC, 0) }); err != nil {
		return nil, err
	}
	if dupErr != nil {
		return nil, dupErr
	}
	return p.Inherit(fd, nil)
}

// Inherit is [Pool.Adopt] for what [Socket.Handover] returned in an earlier program. The
// unsent bytes go out with the next [Pool.Flush].
func (p *Pool) Inherit(fd int, unsent []byte) (*Socket, error) {
	s := &Socket{fd: fd, loop: p.loops[fd%len(p.loops)]}
	err := configure(fd)
	if err == nil {
		err = s.loop.add(s)
	}
	if err != nil {
		_ = unix.Close(fd)
		return nil, err
	}
	s.Send(unsent)
	return s, nil
}

func configure(fd int) error {
	unix.CloseOnExec(fd)
	if err := unix.SetNonblock(fd, true); err != nil {
		return err
	}
	// Telnet marks Ctrl-C with an urgent byte, which would otherwise drop out of the stream.
	if err := optional(unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_OOBINLINE, 1)); err != nil {
		return err
	}
	return optional(limitRetransmission(fd))
}

// optional forgives a socket for lacking an option. Go listens with Multipath TCP, which has
// no urgent data and, depending on the kernel, few of TCP's other options.
func optional(err error) error {
	if errors.Is(err, unix.EOPNOTSUPP) || errors.Is(err, unix.ENOPROTOOPT) {
		return nil
	}
	return err
}

// Flush writes all that is queued. What a socket cannot take now follows when it can.
func (p *Pool) Flush() {
	p.mu.Lock()
	out := p.next
	dirty := out.sockets
	if len(dirty) == 0 {
		p.mu.Unlock()
		return
	}
	p.next, p.spare = p.spare, outbox{}
	p.mu.Unlock()

	if workers := min(len(p.loops), len(dirty)/flushShare); workers > 1 {
		var writers sync.WaitGroup
		for share := range slices.Chunk(dirty, len(dirty)/workers+1) {
			writers.Go(func() { flushEach(share) })
		}
		writers.Wait()
	} else {
		flushEach(dirty)
	}

	p.mu.Lock()
	p.spare = out.emptied()
	p.mu.Unlock()
}

func flushEach(sockets []*Socket) {
	for i, s := range sockets {
		if i+1 < len(sockets) {
			prefetch.Value(sockets[i+1])
		}
		s.mu.Lock()
		s.write()
		s.mu.Unlock()
	}
}

// list has the next flush visit s. See [outbox.add].
func (p *Pool) list(s *Socket, data []byte) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.next.add(s, data)
}

// Pause stops reading, and returns once the handler has had all that was read. Further
// input waits in the kernel. The caller must not hold a lock that the handler takes.
func (p *Pool) Pause() { p.reading.Lock() }

// Resume undoes [Pool.Pause].
func (p *Pool) Resume() { p.reading.Unlock() }

// Close writes what the sockets can take at once, closes them and stops the loops. The
// pool must not be paused, and the caller must not hold a lock that the handler takes.
func (p *Pool) Close() {
	p.Flush()
	for _, l := range p.loops {
		l.poller.close()
	}
	p.running.Wait()
	for _, l := range p.loops {
		for _, s := range l.all() {
			s.abandon()
		}
	}
}
