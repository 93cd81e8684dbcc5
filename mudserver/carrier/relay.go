package carrier

import (
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/kingsgate-mud/kingsgate/lib/eventsocket"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	// gatherTime is how often input is sent under load, to share a frame and a turn of the agent.
	// It goes by the wall clock, so that the servers of one game tend to share that turn too.
	gatherTime = 8 * time.Millisecond
	// A relay is under load when it has had busyParcels in a loadWindow.
	loadWindow  = 100 * time.Millisecond
	busyParcels = 50

	noAgent = "This server has no agent."
)

// Relay is the sockets that are carried for one link to the agent. They end with it.
type Relay struct {
	send func(frame []byte)

	mu         sync.Mutex
	sockets    map[uint64]*client // Nil once closed.
	lastSocket uint64
	frame      []byte
	timer      *time.Timer
	load       gauge
}

// client is a socket whose ticket has been sent to the agent.
type client struct {
	*eventsocket.Socket
	admitted bool // The agent has written to it, and not closed it.
}

// Relay starts taking clients for a link. Send must neither block nor keep the frame.
func (c *Carrier) Relay(send func(frame []byte)) *Relay {
	r := &Relay{send: send, sockets: map[uint64]*client{}}
	r.timer = time.AfterFunc(time.Hour, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.flush()
	})
	c.relay.Store(r)
	return r
}

// Close sends every client back to the agent.
func (r *Relay) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer.Stop()
	for _, socket := range r.sockets {
		socket.End(websocket.StatusGoingAway, noAgent)
	}
	r.sockets = nil
}

// Receive takes a relay frame from the agent.
func (r *Relay) Receive(frame []byte) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return wire.EachParcel(frame, func(p *wire.Parcel) {
		c := r.sockets[p.Socket]
		if c == nil {
			return
		}
		switch c.admitted = p.Kind == wire.SocketOutput; {
		case c.admitted:
			c.Send(p.Data)
		case len(p.Data) > 0:
			c.Refuse(string(p.Data))
		default:
			c.End(websocket.StatusNormalClosure, "")
		}
	})
}

// add numbers a socket, unless the link has closed.
func (r *Relay) add(socket *eventsocket.Socket) (number uint64, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sockets == nil {
		return 0, false
	}
	r.lastSocket++
	r.sockets[r.lastSocket] = &client{Socket: socket}
	return r.lastSocket, true
}

// pass sends a parcel up the link: at once if the server is quiet, or else with others.
func (r *Relay) pass(p *wire.Parcel) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch c := r.sockets[p.Socket]; {
	case c == nil:
		return
	case p.Kind == wire.SocketClosed:
		delete(r.sockets, p.Socket)
	case p.Kind == wire.SocketInput && !c.admitted: // A stranger costs the agent one parcel, whatever it sends.
		c.Refuse("Input must wait for Direct.Ready.")
		return
	}
	first := len(r.frame) == 0
	r.frame = p.AppendTo(r.frame)
	if now := time.Now(); !r.load.busy(now) {
		r.flush()
	} else if first {
		r.timer.Reset(gatherTime - time.Duration(now.UnixNano())%gatherTime)
	}
}

func (r *Relay) flush() {
	if len(r.frame) > 0 {
		r.send(r.frame)
		r.frame = r.frame[:0]
	}
}

// gauge counts parcels in this window and the last.
type gauge struct {
	count, last int
	windowEnds  time.Time
}

// busy counts one more, and says whether that makes a load.
func (g *gauge) busy(now time.Time) bool {
	if late := now.Sub(g.windowEnds); late > loadWindow {
		*g = gauge{windowEnds: now.Add(loadWindow)}
	} else if late > 0 {
		*g = gauge{last: g.count, windowEnds: now.Add(loadWindow)}
	}
	g.count++
	return max(g.count, g.last) > busyParcels
}
