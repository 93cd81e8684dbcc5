package link

import (
	"crypto/tls"
	"errors"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// carrier is the TCP connection beneath TLS. It gathers TLS records into one write, and
// times out on silence rather than on the length of a transfer.
type carrier struct {
	net.Conn
	silence atomic.Int64 // A time.Duration; zero waits for ever.

	// peeking makes Read fail in a way that TLS survives, so that TLS gives up only what
	// it has already received. It belongs to the reader.
	peeking bool

	// mu guards gathering, because TLS may write an alert from the reader's goroutine.
	mu        sync.Mutex
	gathering bool
	gathered  []byte
}

func (c *carrier) Read(buffer []byte) (int, error) {
	if c.peeking {
		return 0, os.ErrDeadlineExceeded
	}
	_ = c.SetReadDeadline(c.deadline()) // If it is closed, Read says so.
	return c.Conn.Read(buffer)
}

func (c *carrier) Write(record []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.gathering {
		return c.Conn.Write(record)
	}
	c.gathered = append(c.gathered, record...)
	return len(record), nil
}

// gather encrypts plain and writes all its records together.
func (c *carrier) gather(secure *tls.Conn, plain []byte) error {
	c.mu.Lock()
	c.gathering = true
	c.mu.Unlock()
	_, err := secure.Write(plain)
	c.mu.Lock()
	rest := c.gathered
	c.gathering, c.gathered = false, reuse(c.gathered)
	c.mu.Unlock()
	if err != nil {
		return err
	}
	for {
		_ = c.SetWriteDeadline(c.deadline())
		n, err := c.Conn.Write(rest)
		if n == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
			return err
		}
		rest = rest[n:]
	}
}

func (c *carrier) deadline() time.Time {
	if silence := c.silence.Load(); silence > 0 {
		return time.Now().Add(time.Duration(silence))
	}
	return time.Time{}
}
