// Package floor answers the town's commands with fixed text. It has no rooms, no second process
// and no disk, so what it costs is the kernel's part of a command, which no game can go below.
package floor

import (
	"bytes"
	"context"
	"net"
	"slices"
	"strings"
	"sync"

	"github.com/kingsgate-mud/kingsgate/lib/sockets"
)

const prompt = "\r\n> "

// room is as long as one of the town's, and answers a name, a look and a step.
var room = []byte(strings.Repeat("x", 280) + "\r\nExits: north east south west" + prompt)

var replies = map[string][]byte{
	"say":       []byte("You say: something" + prompt),
	"tell":      []byte("You tell Somebody: something" + prompt),
	"get":       []byte("You get a stone." + prompt),
	"drop":      []byte("You drop a stone." + prompt),
	"inventory": []byte("You are carrying: nothing" + prompt),
}

// Command runs until it is stopped.
type Command struct {
	Listen string `arg:"" help:"The address to listen on."`
}

func (c *Command) Run(ctx context.Context) error {
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return err
	}
	return serve(ctx, listener)
}

type floor struct {
	pool *sockets.Pool

	mu      sync.Mutex
	players []*sockets.Socket
}

func serve(ctx context.Context, listener net.Listener) (err error) {
	defer listener.Close()
	f := new(floor)
	if f.pool, err = sockets.NewPool(f.answer); err != nil {
		return err
	}
	defer f.pool.Close()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	for err == nil {
		var conn net.Conn
		if conn, err = listener.Accept(); err == nil {
			err = f.greet(conn.(*net.TCPConn))
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (f *floor) greet(conn *net.TCPConn) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	player, err := f.pool.Adopt(conn)
	if err != nil {
		return err
	}
	f.players = append(f.players, player)
	player.Send([]byte("Name: "))
	f.pool.Flush()
	return nil
}

// answer takes each read for one line, since the load has one command in flight for each player.
func (f *floor) answer(events []sockets.Event, _ bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, event := range events {
		verb, rest, _ := bytes.Cut(bytes.TrimSpace(event.Data), []byte(" "))
		switch reply := replies[string(verb)]; {
		case event.Closed:
			f.players = slices.DeleteFunc(f.players, func(s *sockets.Socket) bool { return s == event.Socket })
		case reply != nil:
			event.Socket.Send(reply)
		case string(verb) == "chat":
			line := []byte("[chat] Somebody: " + string(rest) + prompt)
			for _, player := range f.players {
				player.Send(line)
			}
		default:
			event.Socket.Send(room)
		}
	}
	f.pool.Flush()
}
