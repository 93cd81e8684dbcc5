package sim

import (
	"slices"
	"strconv"
	"time"

	"github.com/kingsgate-mud/kingsgate/world/plan"
	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

// A method looks at the population once a second, and may change the owners of rooms.
type method struct {
	name   string
	adjust func(now time.Time, p *population, owner []int32)
}

func methods(g *plan.Graph, servers int, c plan.Capacity, seed uint64) []method {
	state := plan.State{
		Graph: g, Traffic: g.NewTraffic(), Pinned: make([]bool, g.Len()),
		Players: make([]float32, g.Len()), Owner: make([]int32, g.Len()),
		Servers: slices.Repeat([]plan.Server{{Capacity: c}}, servers),
	}
	published := func(m tiles.Method) func(time.Time, *population, []int32) {
		m.SplitCapacity, m.MergeCapacity = float64(c.Split), float64(c.Merge)
		cluster := tiles.NewCluster(m, g.At, servers)
		return func(_ time.Time, p *population, owner []int32) {
			if cluster.Balance(p.players) {
				cluster.Owners(owner)
			}
		}
	}
	return []method{
		{"static", static(state, seed)},
		{"basic", published(tiles.Method{Basic: true, ChildMerge: true})},
		{"PntMrg", published(tiles.Method{})},
		{"ChMrg", published(tiles.Method{ChildMerge: true})},
		{"ours", ours(state, seed)},
	}
}

// static spreads whole areas over all the servers, as a first placement does, and leaves them.
func static(state plan.State, seed uint64) func(time.Time, *population, []int32) {
	planner := plan.New(state, seed)
	planner.Place(slices.Repeat([]int32{-1}, int(slices.Max(state.Graph.Area))+1))
	return func(_ time.Time, _ *population, owner []int32) { copy(owner, planner.Owner) }
}

// ours runs the policy and the planner as the agent does.
func ours(state plan.State, seed uint64) func(time.Time, *population, []int32) {
	var policy plan.Policy
	readings := make([]plan.Reading, len(state.Servers))
	return func(now time.Time, p *population, owner []int32) {
		state.Traffic.Fade(time.Second)
		for _, s := range p.steps {
			state.Graph.Cross(state.Traffic, s.from, s.to, 1)
		}
		state.Players, state.Owner, seed = p.players, owner, seed+1
		planner := plan.New(state, seed)
		for i, server := range state.Servers {
			readings[i] = plan.Reading{Name: strconv.Itoa(i), Server: server, Players: planner.Load(int32(i)), Rooms: len(planner.Rooms(int32(i)))}
		}
		hot, calm := policy.Observe(now, readings)
		planner.Relieve(hot)
		for _, m := range planner.Moves() {
			policy.Relieved(readings[m.From].Name)
			policy.Relieved(readings[m.To].Name)
		}
		planner.Release(calm)
		copy(owner, planner.Owner)
	}
}
