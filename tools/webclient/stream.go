package webclient

import (
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	acknowledgeWithin = 2 * time.Second
	acknowledgeEvery  = 32
)

// stream is the state of a numbered session. It belongs to the client's lock.
type stream struct {
	key                       string
	open                      bool // The agent has answered this socket's hello.
	typed, seen, acknowledged uint64
	unconfirmed               []wire.Typed
	acknowledging             *time.Timer
	current                   *link
	lastClosed                uint64 // No link up to this one may be used.
}

// link is a direct connection.
type link struct {
	Number uint64 `json:"link"`
	URL    string `json:"url"`
	Ticket string `json:"ticket"`
	socket *websocket.Conn
}

// Path returns the URL of the server that carries the session, or nothing if the agent does.
func (c *Client) Path() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == nil {
		return ""
	}
	return c.current.URL
}

func (c *Client) number(line string) {
	c.typed++
	input := wire.Typed{N: c.typed, Line: line}
	c.unconfirmed = append(c.unconfirmed, input)
	c.transmit(input)
}

func (c *Client) transmit(input wire.Typed) {
	if !c.open {
		return
	}
	if c.acknowledging != nil {
		c.acknowledging.Stop()
	}
	input.Seen, c.acknowledged = c.seen, c.seen
	if c.current != nil {
		write(c.current.socket, "Input", &input)
	} else {
		write(c.agent, "Input", &input)
	}
}

// usePath moves input to a link, or with none to the agent, and repeats what may have been lost.
func (c *Client) usePath(l *link) {
	if old := c.current; old != nil {
		go old.socket.CloseNow() //nolint:errcheck // Its reader has nothing more to do.
	}
	if c.current = l; len(c.unconfirmed) == 0 {
		c.transmit(wire.Typed{})
	}
	for _, input := range c.unconfirmed {
		c.transmit(input)
	}
}

// pause keeps what is typed until the agent is back.
func (c *Client) pause() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open = false
	c.usePath(nil)
}

// unwrap acts on the protocol's own events, and returns the game's that are new.
func (c *Client) unwrap(events []Event, from *link) (fresh []Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, event := range events {
		switch {
		case from != nil && !c.open:
		case event.Is("Output"):
			fresh = append(fresh, c.output(event)...)
		case event.Is("Stream"):
			var key string
			if event.Decode(&key); c.key != "" && key != c.key {
				c.open = false // The session is gone.
				c.Close()
				return nil
			}
			c.key, c.open, c.lastClosed = key, true, 0
			c.usePath(nil)
		case event.Is("Direct.Offer"):
			if l := new(link); event.Decode(l) {
				go c.follow(l, c.agent, c.seen)
			}
		case event.Is("Direct.Ready") && from.Number > c.lastClosed:
			c.usePath(from)
		case event.Is("Direct.Close"):
			if event.Decode(&c.lastClosed) && c.current != nil && c.current.Number <= c.lastClosed {
				c.usePath(nil)
			}
		}
	}
	return fresh
}

func (c *Client) output(event Event) []Event {
	var output struct {
		N, Taken uint64
		Events   []Event
	}
	if !event.Decode(&output) || output.N <= c.seen {
		return nil
	}
	c.unconfirmed = slices.DeleteFunc(c.unconfirmed, func(input wire.Typed) bool { return input.N <= output.Taken })
	switch c.seen = output.N; {
	case c.seen-c.acknowledged >= acknowledgeEvery:
		c.transmit(wire.Typed{})
	case c.acknowledging == nil:
		c.acknowledging = time.AfterFunc(acknowledgeWithin, c.acknowledge)
	case c.seen == c.acknowledged+1:
		c.acknowledging.Reset(acknowledgeWithin)
	}
	return output.Events
}

func (c *Client) acknowledge() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.transmit(wire.Typed{})
}

// follow takes up an offer that came on a socket to the agent, and tells it when the link has ended.
func (c *Client) follow(l *link, agent *websocket.Conn, seen uint64) {
	var err error
	if l.socket, err = c.dial(c.ctx, l.URL); err == nil {
		write(l.socket, "Direct.Join", map[string]any{"ticket": l.Ticket, "seen": seen})
		_ = c.read(l.socket, l)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == nil || c.current.Number <= l.Number {
		write(agent, "Direct.Close", l.Number)
	}
	if c.current == l {
		c.usePath(nil)
	}
}
