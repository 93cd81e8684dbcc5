// Package direct lets region servers carry clients' sockets while the agent orders their
// sessions. A [Stream] numbers one session's input and output, so that its path can change
// at any moment with nothing lost or repeated. The [Board] chooses the paths and issues
// the tickets. It is pure, and belongs to its hub's lock. docs/direct.md has the protocol.
package direct

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/resume"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// reviewEvery is how often paths are looked over. Looking costs players who have no stream
// nothing, which following every step that anyone takes would not.
const reviewEvery = 250 * time.Millisecond

// Board is all streams, and the servers that offer to carry them.
type Board struct {
	hub       *hub.Hub
	door      *resume.Door
	streams   []*Stream
	parked    map[string]*Stream // By key.
	tickets   map[string]*link
	carriers  map[*keeper.Server]*carrier
	due       []*carrier // With parcels to send.
	addresses atomic.Pointer[[]string]
	parcel    wire.Parcel // Scratch, to keep each from the heap.
}

// carrier is a server that takes clients' sockets.
type carrier struct {
	*keeper.Server
	links map[uint64]*link // By the server's number for the socket.
	frame []byte
}

// Install adds direct connections to a hub.
func Install(h *hub.Hub, door *resume.Door) *Board {
	b := &Board{
		hub: h, door: door,
		parked: map[string]*Stream{}, tickets: map[string]*link{}, carriers: map[*keeper.Server]*carrier{},
	}
	b.listAddresses()
	h.Hooks.ServerJoined = append(h.Hooks.ServerJoined, b.serverJoined)
	h.Hooks.ServerLeft = append(h.Hooks.ServerLeft, b.serverLeft)
	h.Hooks.Connected = append(h.Hooks.Connected, func(session *hub.Session) {
		if s, ok := session.Client.(*Stream); ok {
			s.session = session
		}
	})
	return b
}

// Addresses returns the URLs that live servers advertise. It alone needs no lock.
func (b *Board) Addresses() []string { return *b.addresses.Load() }

// Carried returns how many clients' sockets a server carries.
func (b *Board) Carried(server *keeper.Server) int {
	if c := b.carriers[server]; c != nil {
		return len(c.links)
	}
	return 0
}

func (b *Board) listAddresses() {
	var all []string
	for server := range b.carriers {
		all = append(all, server.Direct)
	}
	slices.Sort(all)
	b.addresses.Store(&all)
}

func (b *Board) serverJoined(server *keeper.Server) {
	if server.Direct != "" {
		b.carriers[server] = &carrier{Server: server, links: map[uint64]*link{}}
		b.listAddresses()
	}
}

func (b *Board) serverLeft(server *keeper.Server) {
	c := b.carriers[server]
	if c == nil {
		return
	}
	delete(b.carriers, server)
	b.listAddresses()
	for _, s := range b.streams {
		for _, l := range [...]*link{s.offered, s.retired, s.current} {
			if l != nil && l.carrier == c {
				s.lose(l)
			}
		}
	}
}

func (b *Board) add(s *Stream) {
	if b.streams = append(b.streams, s); len(b.streams) == 1 {
		b.hub.After(reviewEvery, b.review)
	}
}

func (b *Board) review() {
	for _, s := range b.streams {
		if !s.ended {
			s.review()
		}
	}
	if b.streams = slices.DeleteFunc(b.streams, func(s *Stream) bool { return s.ended }); len(b.streams) > 0 {
		b.hub.After(reviewEvery, b.review)
	}
}

// Receive takes a relay frame from a server. One that breaks the protocol is dropped.
func (b *Board) Receive(server *keeper.Server, frame []byte) {
	c := b.carriers[server]
	if c == nil {
		return // It has been dropped since the frame was read.
	}
	err := wire.EachParcel(frame, func(p *wire.Parcel) {
		switch l := c.links[p.Socket]; {
		case p.Kind == wire.SocketOpened:
			b.admit(c, p)
		case l == nil: // The agent has closed it meanwhile.
		case p.Kind == wire.SocketInput:
			l.stream.take(&p.Typed)
		case p.Kind == wire.SocketClosed:
			l.stream.lose(l)
		}
	})
	if err != nil {
		b.hub.Drop(server, err)
	}
}

func (b *Board) post(c *carrier, kind wire.ParcelKind, socket uint64, data []byte) {
	if len(c.frame) == 0 {
		b.due = append(b.due, c)
	}
	b.parcel = wire.Parcel{Kind: kind, Socket: socket, Data: data}
	c.frame = b.parcel.AppendTo(c.frame)
}

// Flush sends each server one frame with all that is for its clients. Call it after the hub's.
func (b *Board) Flush() {
	for _, c := range b.due {
		c.Relay(c.frame)
		c.frame = c.frame[:0]
	}
	b.due = b.due[:0]
}
