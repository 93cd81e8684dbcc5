package sockets

import (
	"io"
	"net"
	"sync"
	"syscall"
)

// quiet is a connection that makes its own system calls.
type quiet struct {
	net.Conn
	in, out *direction
}

// Quiet returns conn with cheaper reads and writes. The standard ones wake the runtime's
// monitor thread, which then polls for milliseconds. In a process that sleeps and wakes
// hundreds of times a second, that is about a tenth of its time.
func Quiet(conn *net.TCPConn) net.Conn {
	raw, _ := conn.SyscallConn() // It fails only for a connection that was never opened.
	return &quiet{conn, newDirection(raw.Read, receive), newDirection(raw.Write, send)}
}

func (q *quiet) Read(buffer []byte) (int, error) {
	n, err := q.in.transfer(buffer)
	if n == 0 && err == nil && len(buffer) > 0 {
		err = io.EOF
	}
	return n, err
}

func (q *quiet) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = q.out.transfer(data[written:])
		written += n
	}
	return written, err
}

// direction is the reads or the writes of a connection. It holds the call in progress,
// which as a closure would be allocated each time.
type direction struct {
	await   func(attempt func(fd uintptr) bool) error
	attempt func(fd uintptr) (done bool)

	mu    sync.Mutex
	bytes []byte
	moved int
	errno syscall.Errno
}

func newDirection(await func(func(uintptr) bool) error, call func(int, []byte) (int, syscall.Errno)) *direction {
	d := &direction{await: await}
	d.attempt = func(fd uintptr) bool {
		d.moved, d.errno = call(int(fd), d.bytes)
		return !wouldBlock(d.errno)
	}
	return d
}

// transfer makes one call that does not fail for having to wait.
func (d *direction) transfer(bytes []byte) (int, error) {
	if len(bytes) == 0 {
		return 0, nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bytes = bytes
	err := d.await(d.attempt)
	d.bytes = nil
	switch {
	case err != nil:
		return 0, err
	case d.errno != 0:
		return 0, d.errno
	}
	return d.moved, nil
}
