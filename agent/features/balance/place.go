package balance

import (
	"maps"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/plan"
)

// How long the first placement waits, after the first server, for others: when it cannot
// know how many will come, when it does and players may be waiting, and in a new game
// whose servers have been started with it.
const (
	gatherBlind = time.Second
	gatherKnown = 5 * time.Second
	gatherNew   = time.Minute
)

// lasting is how long the outcome of a server's leaving must stand before it is stored.
// When a whole cluster is stopped the servers drain into each other, and that is not the
// layout to start from next time.
const lasting = 5 * time.Second

// placement is the state of giving owners to rooms that have none. It does not queue
// behind moves: those rooms' players are waiting.
type placement struct {
	gathering, gathered bool // The first server has come; the wait for the others is over.
	opened              bool // The first placement is made.
	placing, again      bool
	waiting             []func()
}

func (b *Balancer) joined(s *keeper.Server) {
	b.servers[s] = &standing{wants: slices.Clone(s.Areas)}
	for _, area := range s.Areas {
		if b.env.World.Area(area) == nil {
			var known []string
			for _, a := range b.env.World.Areas() {
				known = append(known, a.ID)
			}
			b.env.Log.Warn().Str("server", s.Name).Err(admin.Unknown("area", area, known)).Msg("a server asks for an unknown area")
		}
	}
	if !b.gathered {
		b.gather()
	}
	b.placeOrphans()
	if b.opened {
		b.honourPins()
	}
}

func (b *Balancer) gather() {
	missing := b.layout.names()
	known := b.Expect > 0 || len(missing) > 0
	wait := gatherBlind
	if len(missing) > 0 {
		wait = gatherKnown
	} else if known {
		wait = gatherNew
	}
	maps.DeleteFunc(missing, func(name string, _ bool) bool { return b.keeper.Server(name) != nil })
	if b.Expect > 0 {
		b.gathered = len(b.keeper.Servers()) >= b.Expect
	} else {
		b.gathered = known && len(missing) == 0
	}
	if b.gathering || b.gathered {
		return
	}
	b.gathering = true
	b.env.Clock.After(wait, func() {
		b.gathered = true
		b.placeOrphans()
	})
}

// placeOrphans finds owners for the rooms that have none.
func (b *Balancer) placeOrphans() {
	k := b.keeper
	if b.again = b.placing; b.placing || k.OrphanCount() == 0 || !b.anyOpen() {
		return
	}
	b.placing = true
	saved, gathered := maps.Collect(b.layout.All()), b.gathered
	var moves []*move
	var recovered bool
	b.study(b.env.AtOnce, func(s *survey) (err error) {
		moves, recovered, err = s.place(saved, gathered)
		return err
	}, func(err error) {
		b.placing = false
		for _, m := range moves {
			if !b.open(m.to) {
				b.again = true
				continue
			}
			b.grant(m, recovered)
		}
		if err != nil {
			b.env.Clock.After(time.Second, b.placeOrphans)
		} else if b.again {
			b.placeOrphans()
		}
		if !b.opened && k.OrphanCount() == 0 {
			b.opened = true
			b.honourPins()
			for _, then := range b.waiting {
				then()
			}
		}
	})
}

// anyOpen says whether any server may be given rooms. If none may, it calls drained ones
// back: better that than a world without a server.
func (b *Balancer) anyOpen() bool {
	if !slices.ContainsFunc(b.keeper.Servers(), b.open) {
		for _, standing := range b.servers {
			standing.drained = false
		}
	}
	return slices.ContainsFunc(b.keeper.Servers(), b.open)
}

// WhenPlaced calls then as soon as every room has had its first owner.
func (b *Balancer) WhenPlaced(then func()) {
	if b.opened {
		then()
	} else {
		b.waiting = append(b.waiting, then)
	}
}

func (b *Balancer) grant(m *move, recovered bool) {
	for _, batch := range m.batches {
		b.keeper.Grant(m.to, batch)
		b.keeper.SendOrders(m.to) // A frame for each, so that no frame grows with the world.
	}
	rooms := m.numbers()
	switch {
	case !b.opened:
		b.record(m, "place", "the agent started")
	case recovered:
		b.record(m, "recover", "their server left")
		b.env.Clock.After(lasting, func() { b.layout.save(b.keeper, rooms) })
		return
	}
	b.layout.save(b.keeper, rooms)
}

// place plans owners for orphans. They go back to a server of the name that had them if it
// is idle, else together to a spare, else to their neighbours. Until the servers have
// gathered, only the first applies. Recovered says that some had an owner before.
func (s *survey) place(saved map[string]*areaLayout, gathered bool) (moves []*move, recovered bool, err error) {
	nobody := s.index(nil)
	held := holders(saved, s.atlas)
	isNew := !slices.ContainsFunc(held, func(name string) bool { return name != "" }) // Also in an old game's data folder.
	if isNew && !slices.ContainsFunc(s.Owner, func(owner int32) bool { return owner != nobody }) {
		p := plan.New(s.State, 1) // The same world is always spread alike.
		if gathered {
			p.Place(s.pins)
		}
		return s.moves(p), false, nil
	}

	busy := map[string]bool{} // By name, and within an area.
	for v, owner := range s.Owner {
		if owner != nobody {
			busy[s.live[owner].Name], busy[s.live[owner].Name+"/"+s.rooms[v].Area] = true, true
		}
	}
	var names []string
	groups := map[string][]int32{}
	for v, name := range held {
		if s.Owner[v] != nobody || name == "" {
			continue
		}
		if busy[name] && !busy[name+"/"+s.rooms[v].Area] {
			name = "late " + name
		}
		if groups[name] == nil {
			names, s.Servers = append(names, name), append(s.Servers, plan.Server{Closed: true})
		}
		groups[name], s.Owner[v] = append(groups[name], int32(v)), nobody+int32(slices.Index(names, name))+1
	}
	p := plan.New(s.State, s.seed)
	for _, name := range names {
		i := slices.IndexFunc(s.live, func(server *keeper.Server) bool { return server.Name == name })
		if i >= 0 && !s.Servers[i].Closed {
			p.Give(groups[name], int32(i))
		}
		recovered = recovered || i < 0 || !busy[name]
	}
	if gathered {
		err = p.Evacuate(recovered)
	}
	return slices.DeleteFunc(s.moves(p), func(m *move) bool { return m.from != nil }), recovered, err
}

// numbers lists a move's rooms.
func (m *move) numbers() []world.RoomID { return slices.Concat(m.batches...) }
