package rig

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// server is a region and both ways of its link.
type server struct {
	*keeper.Server
	region  *region.Region
	down    [][]byte
	up      []sent
	stopped bool // Its process is dead, though the agent may not know yet.
}

// sent is a batch on its way to the agent.
type sent struct {
	frame  []byte
	trying bool
}

// Send implements [keeper.Link].
func (s *server) Send(frame []byte) { s.down = append(s.down, slices.Clone(frame)) }

// Close implements [keeper.Link]. Batches already sent may still be read.
func (s *server) Close() { s.stopped = true }

func (g *Game) startServer() {
	s := &server{}
	s.region = region.New(rules.Game(), region.Options{
		Emit: func(b *wire.Batch) {
			s.up = append(s.up, sent{frame: wire.Encode(nil, b), trying: b.Trying != wire.Attempt{}})
		},
		Failed:     func(input string, cause any, stack []byte) { g.fail("%s: %v\n%s", input, cause, stack) },
		Audit:      true,
		HandTimers: true,
	})
	g.started++
	var err error
	if s.Server, err = g.Core.Join(wire.Hello{Name: fmt.Sprint("s", g.started), Verbs: rules.Verbs()}, s); err != nil {
		g.fail("%v", err)
		return
	}
	g.servers = append(g.servers, s)
	g.placeOrphans()
}

func (g *Game) obey(s *server) {
	var orders wire.Orders
	_, err := orders.UnmarshalMsg(s.down[0])
	s.down = s.down[1:]
	if err = errors.Join(err, s.region.Obey(&orders)); err != nil {
		g.fail("%s: %v", s.Name, err)
	}
	// Sometimes, as under load, the batch stays open for the next frame too.
	if len(s.down) == 0 || g.chance.IntN(2) == 0 {
		s.region.Flush()
	}
}

// receive gives the agent a server's next batch. One that announces a suspect comes with
// the one that clears it: a kill in between would be taken for the suspect's doing.
func (g *Game) receive(s *server) {
	for more := true; more; {
		next, wasAlive := s.up[0], s.Alive()
		s.up, more = s.up[1:], next.trying
		g.Core.Receive(s.Server, next.frame)
		if wasAlive && !s.Alive() && !s.Draining {
			g.fail("the agent refused a batch from %s", s.Name)
		}
	}
}
