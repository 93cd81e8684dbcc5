package load

import (
	"context"
	"net"

	"github.com/kingsgate-mud/kingsgate/lib/sockets"
)

// A transport carries the crowd's connections. It hands what arrives to Crowd.receive,
// inside Crowd.round.
type transport interface {
	// connect dials the game, and calls Crowd.seat before anything is received for p.
	connect(ctx context.Context, p *player) error
	// flush writes what has been sent on any connection.
	flush()
	close()
}

// A connection is one player's. Neither method blocks, and Send copies.
type connection interface {
	Send([]byte)
	Close()
}

// plainTCP is clients that negotiate nothing, all read by one loop.
type plainTCP struct {
	crowd *Crowd
	pool  *sockets.Pool
}

func newPlainTCP(c *Crowd) (transport, error) {
	pool, err := sockets.NewPool(func(events []sockets.Event, _ bool) {
		c.round(func() {
			for _, event := range events {
				c.receive(event.Socket.Owner.(*player), event.Data, event.Closed)
			}
		})
	})
	return &plainTCP{c, pool}, err
}

func (t *plainTCP) connect(ctx context.Context, p *player) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", t.crowd.options.Address)
	if err != nil {
		return err
	}
	return t.crowd.seat(p, func() (connection, error) {
		socket, err := t.pool.Adopt(conn.(*net.TCPConn))
		if err != nil {
			return nil, err
		}
		socket.Owner = p
		return socket, nil
	})
}

func (t *plainTCP) flush() { t.pool.Flush() }
func (t *plainTCP) close() { t.pool.Close() }
