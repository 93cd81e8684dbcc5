package rig

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// gateway holds every player's socket, in a game that has one. What is on its link can be
// delayed for any time, and is lost with the link.
type gateway struct {
	sockets  []*socket
	linked   bool
	up, down []func()
}

// socket is a player's connection at the gateway. To the agent it is a [client.Durable].
type socket struct {
	*Player
	id      uint64
	receipt client.Receipt
	kept    []string // The lines after the receipt.
}

func (g *Game) openSocket(p *Player) {
	gw := &g.gateway
	if !gw.linked {
		g.relink()
	}
	p.socket = &socket{Player: p, id: g.chance.Uint64()}
	gw.sockets = append(gw.sockets, p.socket)
	p.socket.attach()
}

func (s *socket) attach() {
	h := s.game.Core
	if d := s.game.durability; d != nil {
		d.releasing = true
		defer func() { d.releasing = false }()
	}
	if s.Session = h.Sessions.Reattach(s, false); s.Session == nil {
		s.Player.id = 0 // It is nobody until it has logged in again.
		s.Session = h.Sessions.Connect(s)
		s.Session.Greet()
	}
	for _, line := range s.kept {
		s.forward(line)
	}
}

func (s *socket) forward(line string) {
	if gw := &s.game.gateway; gw.linked {
		gw.up = append(gw.up, func() { s.Session.Line(line) })
	}
}

// relink has the gateway look for an agent, and attach all its sockets to the one that it finds.
func (g *Game) relink() {
	gw := &g.gateway
	if gw.linked = true; !g.findsTheAgent() {
		g.fail("the gateway has linked to an agent that was replaced")
	}
	for _, s := range gw.sockets {
		if !s.Closed {
			s.attach()
		}
	}
}

// unlink loses some of what is on its way to the players, and all that is on its way from them.
func (g *Game) unlink() {
	gw := &g.gateway
	for _, arrive := range gw.down[:g.chance.IntN(len(gw.down)+1)] {
		arrive()
	}
	gw.linked, gw.up, gw.down = false, nil, nil
}

// CutGateway breaks the gateway's link to an agent that lives on. It links again by itself.
func (g *Game) CutGateway() {
	if !g.gateway.linked {
		return
	}
	g.unlink()
	for _, s := range g.gateway.sockets {
		if s.Session.Client == s {
			s.Session.Suspend()
		}
	}
}

// gatewayEvents lets any number of things cross the link together, as in a frame.
func (g *Game) gatewayEvents(events []func()) []func() {
	gw := &g.gateway
	if len(gw.sockets) > 0 && !gw.linked {
		return append(events, g.relink)
	}
	for _, queue := range [...]*[]func(){&gw.up, &gw.down} {
		if len(*queue) > 0 {
			events = append(events, func() {
				count := 1 + g.chance.IntN(len(*queue))
				frame := (*queue)[:count]
				*queue = (*queue)[count:]
				for _, arrive := range frame {
					arrive()
				}
			})
		}
	}
	return events
}

// Unanswered returns the lines that the player's gateway still keeps.
func (p *Player) Unanswered() []string { return p.socket.kept }

func (s *socket) send(arrive func()) {
	if gw := &s.game.gateway; gw.linked {
		gw.down = append(gw.down, arrive)
	}
}

// ID implements [client.Durable].
func (s *socket) ID() uint64 { return s.id }

// Receipt implements [client.Durable].
func (s *socket) Receipt() client.Receipt { return s.receipt }

// Answered implements [client.Durable].
func (s *socket) Answered(r client.Receipt) {
	s.send(func() {
		if answered := r.Line - s.receipt.Line; answered > uint64(len(s.kept)) {
			s.game.fail("a receipt for line %d follows one for %d, with %d lines sent since", r.Line, s.receipt.Line, len(s.kept))
		} else {
			s.kept, s.receipt = s.kept[answered:], r
		}
	})
}

// Text implements [client.Client].
func (s *socket) Text(lines *text.Passage) {
	s.checkShown("", lines.Markup())
	markup := string(lines.Markup())
	s.send(func() { s.show(markup) })
}

// Prompt implements [client.Client].
func (s *socket) Prompt(markup []byte, secret bool) {
	markup = slices.Clone(markup)
	s.send(func() { s.Player.Prompt(markup, secret) })
}

// Data implements [client.Client].
func (s *socket) Data(topic string, json []byte) {
	if s.traits.WantsData {
		s.checkShown(topic, json)
		line := eventLine(topic, json)
		s.send(func() { s.lines = append(s.lines, line) })
	}
}

// Close implements [client.Client].
func (s *socket) Close() { s.send(s.Player.Close) }
