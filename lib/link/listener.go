package link

import (
	"context"
	"crypto/tls"
	"net"
	"sync"
	"time"
)

// acceptRetry is the pause after a failure such as running out of file descriptors.
const acceptRetry = 50 * time.Millisecond

// Listener accepts links. Handshakes run side by side, so a silent peer delays no other.
type Listener struct {
	// Refused, if set before the first Accept, hears of each peer that failed the
	// handshake. It may be called from several goroutines at once.
	Refused func(peer net.Addr, why error)

	tcp      net.Listener
	config   *tls.Config
	version  int
	start    sync.Once
	accepted chan *Conn
	open     context.Context //nolint:containedctx // The listener's own lifetime.
	shut     context.CancelFunc
}

// Listen listens on a TCP address for peers with the same key and protocol version.
func Listen(address string, key Key, version int) (*Listener, error) {
	config, err := tlsConfig(key)
	if err != nil {
		return nil, err
	}
	tcp, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	l := &Listener{tcp: tcp, config: config, version: version, accepted: make(chan *Conn)}
	l.open, l.shut = context.WithCancel(context.Background())
	return l, nil
}

// Addr is the address that the listener got.
func (l *Listener) Addr() *net.TCPAddr { return l.tcp.Addr().(*net.TCPAddr) }

// Accept waits for a peer that passes the handshake. It fails only with [net.ErrClosed].
func (l *Listener) Accept() (*Conn, error) {
	l.start.Do(func() { go l.acceptAll() })
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

// Close stops listening. Links that were accepted stay open.
func (l *Listener) Close() error {
	l.shut()
	return l.tcp.Close()
}

func (l *Listener) acceptAll() {
	for l.open.Err() == nil {
		raw, err := l.tcp.Accept()
		if err != nil {
			time.Sleep(acceptRetry)
			continue
		}
		go l.admit(raw)
	}
}

func (l *Listener) admit(raw net.Conn) {
	conn, err := handshake(l.open, raw, tls.Server, l.config, l.version)
	if err != nil {
		if l.Refused != nil && l.open.Err() == nil {
			l.Refused(raw.RemoteAddr(), err)
		}
		return
	}
	select {
	case l.accepted <- conn:
	case <-l.open.Done():
		_ = conn.Close()
	}
}
