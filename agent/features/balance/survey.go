package balance

import (
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/plan"
)

// An atlas is the room graph of one version of the world. It never changes.
type atlas struct {
	graph *plan.Graph
	areas []*world.Area
	rooms []*world.Room // By node.
	node  []int32       // By room number; -1 for a room that was removed.
}

func newAtlas(areas []*world.Area, numbers int) *atlas {
	a := &atlas{areas: areas, node: slices.Repeat([]int32{-1}, numbers)}
	a.graph, a.rooms = plan.FromAreas(areas)
	for v, room := range a.rooms {
		a.node[room.Num] = int32(v)
	}
	return a
}

// nodes lists an area's rooms, if it still exists.
func (a *atlas) nodes(areaID string) (nodes []int32) {
	if i := slices.IndexFunc(a.areas, func(area *world.Area) bool { return area.ID == areaID }); i >= 0 {
		for r := range a.areas[i].Rooms {
			nodes = append(nodes, a.node[a.areas[i].Rooms[r].Num])
		}
	}
	return nodes
}

// traffic counts players' steps from room to room, in this period and the one before.
type traffic struct {
	recent, earlier map[[2]world.RoomID]float32
	turned          time.Time
	steps           int // In this period.
}

const (
	trafficPeriod = time.Minute
	// After exactSteps in a period, one step in sampledSteps stands for them all.
	exactSteps   = 50_000
	sampledSteps = 8
)

func (t *traffic) count(now time.Time, from, to world.RoomID) {
	if age := now.Sub(t.turned); age >= trafficPeriod {
		t.recent, t.earlier, t.turned = make(map[[2]world.RoomID]float32, len(t.recent)), t.recent, now
		t.steps = 0
		if age >= 2*trafficPeriod {
			t.earlier = nil
		}
	}
	weight := 1
	if t.steps++; t.steps > exactSteps {
		weight = sampledSteps
	}
	if from != 0 && t.steps%weight == 0 {
		t.recent[[2]world.RoomID{min(from, to), max(from, to)}] += float32(weight)
	}
}

func (t *traffic) on(a *atlas, now time.Time) plan.Traffic {
	counts := a.graph.NewTraffic()
	for _, steps := range []map[[2]world.RoomID]float32{t.earlier, t.recent} {
		counts.Fade(now.Sub(t.turned))
		for rooms, n := range steps {
			if from, to := a.node[rooms[0]], a.node[rooms[1]]; from >= 0 && to >= 0 {
				a.graph.Cross(counts, from, to, n)
			}
		}
	}
	return counts
}

// A survey is the cluster at one moment, copied so that it can be studied outside the hub.
type survey struct {
	*atlas
	// State has the live servers first, and then a closed one for all rooms without an owner.
	plan.State
	live    []*keeper.Server
	holders []*keeper.Server // By room number.
	pins    []int32          // By area: the server that must have it, or -1.
	seed    uint64
}

// index returns a server's place in the state.
func (s *survey) index(server *keeper.Server) int32 {
	if i := slices.Index(s.live, server); i >= 0 {
		return int32(i)
	}
	return int32(len(s.live))
}

// study runs work on a survey outside the hub, and then done inside it.
func (b *Balancer) study(outside hub.Background, work func(*survey) error, done func(error)) {
	k, now, edits := b.keeper, b.env.Clock.Now, b.edits
	s := &survey{atlas: b.atlas, live: slices.SortedFunc(slices.Values(k.Servers()), byName), holders: make([]*keeper.Server, k.LastRoom()+1), seed: uint64(now.UnixNano())}
	for number := range s.holders {
		s.holders[number] = k.Owner(world.RoomID(number))
	}
	for _, server := range s.live {
		s.Servers = append(s.Servers, b.describe(server))
	}
	s.Servers = append(s.Servers, plan.Server{Closed: true})
	areas, pinned, steps := k.World.Areas(), b.pinned(), b.traffic
	steps.recent = maps.Clone(steps.recent)
	byRoom, _ := b.crowds()
	players := slices.Clone(byRoom)

	outside(func() (then func()) {
		var err error
		then = func() {
			if b.edits == edits {
				b.atlas = s.atlas
			}
			done(err)
		}
		defer func() { // A fault in the planner must not take the connections with it.
			if cause := recover(); cause != nil {
				b.env.Log.Error().Bytes("stack", debug.Stack()).Msgf("planning failed: %v", cause)
				err = fmt.Errorf("planning failed inside the agent: %v", cause)
			}
		}()
		if s.atlas == nil {
			s.atlas = newAtlas(areas, len(s.holders))
		}
		s.fill(players, pinned)
		s.Traffic = steps.on(s.atlas, now)
		err = work(s)
		return then
	})
}

func (s *survey) fill(players []int32, pinned map[string]*keeper.Server) {
	s.pins = slices.Repeat([]int32{-1}, len(s.areas))
	for i, area := range s.areas {
		if server := pinned[area.ID]; server != nil {
			s.pins[i] = s.index(server)
		}
	}
	n := len(s.rooms)
	s.Graph, s.Players, s.Owner, s.Pinned = s.graph, make([]float32, n), make([]int32, n), make([]bool, n)
	for number, v := range s.node {
		if v >= 0 {
			s.Players[v], s.Owner[v] = float32(players[number]), s.index(s.holders[number])
			s.Pinned[v] = s.pins[s.graph.Area[v]] == s.Owner[v]
		}
	}
}

// bringHome drafts the moves that put pinned areas on their servers.
func (s *survey) bringHome(p *plan.Planner) {
	for i, server := range s.pins {
		if server >= 0 {
			nodes := s.nodes(s.areas[i].ID)
			p.Give(nodes, server)
			for _, v := range nodes {
				p.Pinned[v] = true
			}
		}
	}
}

// A move is rooms on their way from one server, or from none, to another.
type move struct {
	from, to *keeper.Server
	// batches change hands in turn, so a large move holds nobody up longer than a small one.
	batches [][]world.RoomID
	Entry
}

// The most that is paused at once.
const (
	batchRooms   = 128
	batchPlayers = 64
)

// moves turns a draft into moves. Numbers of removed rooms still need an owner, to forward
// what is sent to them: they stay where they are until that server has nothing else.
func (s *survey) moves(p *plan.Planner) (moves []*move) {
	for _, m := range p.Moves() {
		if int(m.To) >= len(s.live) {
			continue
		}
		out := &move{to: s.live[m.To], from: s.holders[s.rooms[m.Rooms[0]].Num]}
		out.Rooms, out.Players, out.Regions = len(m.Rooms), int(m.Players), s.regions(m.Rooms)
		var batch []world.RoomID
		var players float32
		for _, v := range m.Rooms {
			if len(batch) == batchRooms || len(batch) > 0 && players+s.Players[v] > batchPlayers {
				out.batches, batch, players = append(out.batches, batch), nil, 0
			}
			batch, players = append(batch, s.rooms[v].Num), players+s.Players[v]
		}
		out.batches = append(out.batches, batch)
		moves = append(moves, out)
	}
	heir := slices.IndexFunc(s.live, func(server *keeper.Server) bool {
		return !p.Servers[s.index(server)].Closed && len(p.Rooms(s.index(server))) > 0
	})
	for _, holder := range append([]*keeper.Server{nil}, s.live...) {
		if heir < 0 || holder != nil && len(p.Rooms(s.index(holder))) > 0 {
			continue
		}
		var removed []world.RoomID
		for number, v := range s.node {
			if v < 0 && number > 0 && s.holders[number] == holder {
				removed = append(removed, world.RoomID(number))
			}
		}
		if removed != nil {
			moves = append(moves, &move{from: holder, to: s.live[heir], batches: [][]world.RoomID{removed}})
		}
	}
	return moves
}

// regions names the areas that some rooms make up.
func (a *atlas) regions(nodes []int32) []string {
	count := make([]int, len(a.areas))
	for _, v := range nodes {
		count[a.graph.Area[v]]++
	}
	names := []string{}
	for i, n := range count {
		if n > 0 {
			names = append(names, regionName(a.areas[i], n))
		}
	}
	return names
}

func regionName(area *world.Area, rooms int) string {
	if rooms == len(area.Rooms) {
		return area.ID
	}
	return fmt.Sprintf("%s (%d of %d rooms)", area.ID, rooms, len(area.Rooms))
}
