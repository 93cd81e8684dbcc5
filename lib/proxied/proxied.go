// Package proxied takes the PROXY protocol's header off a connection and nothing more, so
// that the connection can then be served like any other.
package proxied

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/sys/unix"
)

// Source reads a header of version 1 or 2, and returns the address of the proxy's client.
// For a connection of the proxy's own, such as a health check, that is the proxy's address.
func Source(conn *net.TCPConn, patience time.Duration) (netip.Addr, error) {
	if err := conn.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return netip.Addr{}, err
	}
	ahead := &peeker{conn: conn}
	buffered := bufio.NewReader(ahead)
	header, err := proxyproto.Read(buffered)
	if err != nil {
		return netip.Addr{}, err
	}
	source, _, known := header.TCPAddrs()
	if !known || header.Command.IsLocal() {
		source, _ = conn.RemoteAddr().(*net.TCPAddr)
	}
	err = errors.Join(ahead.take(ahead.seen-buffered.Buffered()), conn.SetReadDeadline(time.Time{}))
	return source.AddrPort().Addr().Unmap(), err
}

// peeker reads without taking. It takes what it showed last only when asked for more.
type peeker struct {
	conn *net.TCPConn
	seen int
}

func (p *peeker) Read(buffer []byte) (n int, err error) {
	if err := p.take(p.seen); err != nil {
		return 0, err
	}
	raw, err := p.conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	waitErr := raw.Read(func(fd uintptr) bool {
		n, _, err = unix.Recvfrom(int(fd), buffer, unix.MSG_PEEK)
		return !errors.Is(err, unix.EAGAIN)
	})
	switch {
	case waitErr != nil:
		return 0, waitErr
	case err != nil:
		return 0, err
	case n == 0:
		return 0, io.EOF
	}
	p.seen = n
	return n, nil
}

func (p *peeker) take(n int) error {
	p.seen = 0
	_, err := io.CopyN(io.Discard, p.conn, int64(n))
	return err
}
