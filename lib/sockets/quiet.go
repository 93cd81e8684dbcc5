package sockets

import (
	"io"
	"net"
	"syscall"
)

// quiet is a connection that makes its own system calls.
type quiet struct {
	net.Conn
	raw syscall.RawConn
}

// Quiet returns conn with cheaper reads and writes. The standard ones wake the runtime's
// monitor thread, which then polls for milliseconds. In a process that sleeps and wakes
// hundreds of times a second, that is about a tenth of its time.
func Quiet(conn *net.TCPConn) net.Conn {
	raw, _ := conn.SyscallConn() // It fails only for a connection that was never opened.
	return quiet{conn, raw}
}

func (q quiet) Read(buffer []byte) (int, error) {
	n, err := transfer(q.raw.Read, receive, buffer)
	if n == 0 && err == nil && len(buffer) > 0 {
		err = io.EOF
	}
	return n, err
}

func (q quiet) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = transfer(q.raw.Write, send, data[written:])
		written += n
	}
	return written, err
}

// transfer makes one call that does not fail for having to wait.
func transfer(await func(func(fd uintptr) bool) error, call func(int, []byte) (int, syscall.Errno), bytes []byte) (int, error) {
	if len(bytes) == 0 {
		return 0, nil
	}
	var n int
	var errno syscall.Errno
	err := await(func(fd uintptr) bool {
		n, errno = call(int(fd), bytes)
		return !wouldBlock(errno)
	})
	switch {
	case err != nil:
		return 0, err
	case errno != 0:
		return 0, errno
	}
	return n, nil
}
