package plan

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A Server is what the planner knows of one.
type Server struct {
	Capacity
	Closed bool // it is dead or leaving, and takes no rooms
	Held   bool // someone chose its rooms, so only an overload may take any away
}

// A State is a cluster at one moment. Servers are known by their place in Servers.
type State struct {
	Graph   *Graph
	Players []float32 // by room
	Traffic Traffic   // recent crossings
	Owner   []int32   // by room
	Pinned  []bool    // by room: it stays with its owner, unless that is closed
	Servers []Server
}

// A Planner drafts changes to a State. Its methods build on each other; Moves has the result.
type Planner struct {
	State
	before []int32
	load   []float64 // by server
	rooms  [][]int32 // by server
	random *rand.Rand
	mark   []int32 // by room; scratch space that is zero between uses
}

// New starts a plan. It leaves s unchanged.
func New(s State, seed uint64) *Planner {
	p := &Planner{State: s, before: s.Owner, random: newRandom(seed), mark: make([]int32, len(s.Owner))}
	p.Owner, p.Pinned, p.Servers = slices.Clone(s.Owner), slices.Clone(s.Pinned), slices.Clone(s.Servers)
	p.rooms, p.load = members(s.Owner, len(s.Servers)), make([]float64, len(s.Servers))
	for room, server := range s.Owner {
		p.load[server] += float64(s.Players[room])
	}
	return p
}

// Load is the players that a server would have.
func (p *Planner) Load(server int32) float64 { return p.load[server] }

// Rooms lists the rooms that a server would have.
func (p *Planner) Rooms(server int32) []int32 { return p.rooms[server] }

// Give hands rooms to a server, whatever comes of it.
func (p *Planner) Give(rooms []int32, to int32) {
	p.assign(slices.Clone(rooms), func(int) int32 { return to })
}

func (p *Planner) assign(rooms []int32, server func(i int) int32) {
	var losers []int32
	for i, room := range rooms {
		if from, to := p.Owner[room], server(i); from != to {
			if !slices.Contains(losers, from) {
				losers = append(losers, from)
			}
			p.Owner[room], p.rooms[to] = to, append(p.rooms[to], room)
			p.load[from] -= float64(p.Players[room])
			p.load[to] += float64(p.Players[room])
		}
	}
	for _, from := range losers {
		p.rooms[from] = slices.DeleteFunc(p.rooms[from], func(room int32) bool { return p.Owner[room] != from })
	}
}

// A Move takes rooms from one server to another.
type Move struct {
	From, To int32
	Rooms    []int32
	Players  float64
}

// Moves lists the changes drafted so far, one for each pair of servers.
func (p *Planner) Moves() (moves []Move) {
	place := map[[2]int32]int{}
	for room, to := range p.Owner {
		from := p.before[room]
		if from == to {
			continue
		}
		i, ok := place[[2]int32{from, to}]
		if !ok {
			i, moves = len(moves), append(moves, Move{From: from, To: to})
			place[[2]int32{from, to}] = i
		}
		moves[i].Rooms, moves[i].Players = append(moves[i].Rooms, int32(room)), moves[i].Players+float64(p.Players[room])
	}
	return moves
}

func (p *Planner) servers(keep func(server int32) bool) []int32 {
	return slices.DeleteFunc(sequence(len(p.Servers)), func(s int32) bool { return !keep(s) })
}

func (p *Planner) working(server int32) bool {
	return !p.Servers[server].Closed && len(p.rooms[server]) > 0
}

// spares lists the open servers that have no rooms, largest first.
func (p *Planner) spares() []int32 {
	spares := p.servers(func(s int32) bool { return !p.Servers[s].Closed && len(p.rooms[s]) == 0 })
	slices.SortStableFunc(spares, func(a, b int32) int { return cmp.Compare(p.Servers[b].Split, p.Servers[a].Split) })
	return spares
}

// Costs, in crossings.
const (
	linkCost     = 0.5  // a border that nobody has crossed yet
	insideFactor = 2    // for a border inside an area
	playerCost   = 2    // moving a player
	roomCost     = 0.01 // moving a room
)

// A scope is the rooms of some servers, as a level whose parts are those servers.
type scope struct {
	*level
	servers, rooms []int32
}

func (p *Planner) scope(servers []int32) scope {
	sc := scope{level: &level{}, servers: servers}
	for _, server := range servers {
		sc.rooms = append(sc.rooms, p.rooms[server]...)
	}
	part := make([]int32, len(p.Servers))
	for i, server := range servers {
		part[server] = int32(i)
	}
	g, slots, traffic := p.Graph, 0, float32(0)
	for v, room := range sc.rooms {
		p.mark[room], slots = int32(v+1), slots+len(g.Neighbours(room))
		for _, count := range p.Traffic[g.first[room]:g.first[room+1]] {
			traffic += count
		}
	}
	// Crowds drift, so a link that is quiet now is charged for part of the average.
	floor := linkCost + traffic/float32(slots+1)
	sc.nodes, sc.first = make([]node, len(sc.rooms)), make([]int32, len(sc.rooms)+1)
	sc.to, sc.cross = make([]int32, 0, slots), make([]float32, 0, slots)
	for v, room := range sc.rooms {
		sc.nodes[v] = node{
			weight: p.Players[room], leave: playerCost*p.Players[room] + roomCost, home: part[p.Owner[room]],
			area: g.Area[room], component: g.Component[room], rooms: 1, pinned: p.Pinned[room],
		}
		for slot := g.first[room]; slot < g.first[room+1]; slot++ {
			if next := g.to[slot]; p.mark[next] > 0 {
				cost := p.Traffic[slot] + floor
				if g.Area[next] == g.Area[room] {
					cost *= insideFactor
				}
				sc.to, sc.cross = append(sc.to, p.mark[next]-1), append(sc.cross, cost)
			}
		}
		sc.first[v+1] = int32(len(sc.to))
	}
	p.unmark(sc.rooms)
	return sc
}

func (p *Planner) unmark(rooms []int32) {
	for _, room := range rooms {
		p.mark[room] = 0
	}
}

func (p *Planner) adopt(sc scope, part []int32) {
	p.assign(sc.rooms, func(v int) int32 { return sc.servers[part[v]] })
}

// solve finds a division of a scope. It keeps areas whole if the loads that come of that
// are good enough, unless a cut inside them would be crossed far less.
func (p *Planner) solve(sc scope, j job, goodEnough func(part int, load float64) bool) *search {
	fine := j.search(p.random, sc.level, j.divide(p.random, p.Graph, sc.rooms))

	region, regions := sc.regions()
	if regions < len(sc.servers) {
		return fine
	}
	j.level, j.attempts, j.rounds = sc.contract(region, regions), 1, min(j.rounds/2, 20*regions)
	part, _ := j.solve(p.random)
	whole := j.search(p.random, sc.level, project(part, region))
	var players float64
	for i, load := range whole.load {
		if !goodEnough(i, load) {
			return fine
		}
		players += load
	}
	if p.crossings(sc, whole.part) > 2*p.crossings(sc, fine.part)+players {
		return fine
	}
	return whole
}

// crossings is the measured traffic over the borders of a division.
func (p *Planner) crossings(sc scope, part []int32) (sum float64) {
	for u := range int32(sc.Len()) {
		for _, v := range sc.Neighbours(u) {
			if part[u] < part[v] {
				slot, _ := p.Graph.slot(sc.rooms[u], sc.rooms[v])
				sum += float64(p.Traffic[slot])
			}
		}
	}
	return sum
}
