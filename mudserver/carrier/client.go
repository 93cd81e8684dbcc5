package carrier

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/kingsgate-mud/kingsgate/lib/eventsocket"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// What one client may send. The bursts hold twice as much as the game lets a player type ahead.
const (
	framesPerSecond, frameBurst = 500, 4000
	bytesPerSecond, byteBurst   = 128 << 10, 1 << 20
	maxTicket, maxOrigin        = 64, 300
)

var (
	errNoJoin   = errors.New("The first frame must be Direct.Join, with a ticket.")
	errNotInput = errors.New("A server takes only Input. Send other events to the agent.")
)

// serve is one client's socket, from the upgrade to the hang-up. The agent judges its origin, with its ticket.
func (c *Carrier) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Connection", "close") // An upgrade replaces this.
	relay, origin := c.relay.Load(), r.Header.Get("Origin")
	if relay == nil {
		http.Error(w, noAgent, http.StatusServiceUnavailable)
	} else if len(origin) > maxOrigin {
		http.Error(w, "That is no origin.", http.StatusForbidden)
	} else if socket, err := eventsocket.Accept(w, r); err == nil {
		socket.Finish(relay.carry(socket, origin))
	}
}

// carry passes a socket's input up until it ends, or returns why it must end.
func (r *Relay) carry(socket *eventsocket.Socket, origin string) error {
	ctx, cancel := context.WithTimeout(context.Background(), joinWithin)
	frame, err := socket.Next(ctx)
	cancel()
	if err != nil {
		return nil
	}
	var join struct {
		Ticket string `json:"ticket"`
		Seen   uint64 `json:"seen"`
	}
	if topic, body, _ := eventsocket.Parse(frame); topic != "Direct.Join" || json.Unmarshal(body, &join) != nil || len(join.Ticket) > maxTicket {
		return errNoJoin
	}
	number, ok := r.add(socket)
	if !ok {
		return errors.New(noAgent)
	}
	r.pass(&wire.Parcel{Kind: wire.SocketOpened, Socket: number, Origin: origin, Data: []byte(join.Ticket), Typed: wire.Typed{Seen: join.Seen}})
	defer r.pass(&wire.Parcel{Kind: wire.SocketClosed, Socket: number})
	return r.read(socket, number)
}

func (r *Relay) read(socket *eventsocket.Socket, number uint64) error {
	frames, bytes := rate.NewLimiter(framesPerSecond, frameBurst), rate.NewLimiter(bytesPerSecond, byteBurst)
	for input := (wire.Parcel{Kind: wire.SocketInput, Socket: number}); ; r.pass(&input) {
		frame, err := socket.Next(context.Background())
		if err != nil {
			return nil
		}
		if now := time.Now(); !frames.AllowN(now, 1) || !bytes.AllowN(now, len(frame)) {
			return eventsocket.ErrFlooding
		}
		topic, body, err := eventsocket.Parse(frame)
		switch input.Typed = (wire.Typed{}); {
		case err != nil:
			return err
		case topic != "Input":
			return errNotInput
		case json.Unmarshal(body, &input.Typed) != nil:
			return eventsocket.ErrBadBody
		}
	}
}
