package plan

import (
	"cmp"
	"slices"
)

// A piece is a connected set of rooms that must find a new server.
type piece struct {
	rooms   []int32
	players float64
	border  map[int32]float64 // by the server on its far side, what its border costs
}

// pieces lists a server's pieces, heaviest first.
func (p *Planner) pieces(server int32) (pieces []piece) {
	g := p.Graph
	for _, start := range p.rooms[server] {
		if p.mark[start] != 0 {
			continue
		}
		pc := piece{rooms: []int32{start}, border: map[int32]float64{}}
		p.mark[start] = 1
		for i := 0; i < len(pc.rooms); i++ {
			room := pc.rooms[i]
			pc.players += float64(p.Players[room])
			for slot := g.first[room]; slot < g.first[room+1]; slot++ {
				switch next := g.to[slot]; {
				case p.Owner[next] != server && g.Area[next] == g.Area[room]:
					pc.border[p.Owner[next]] += insideFactor * float64(p.Traffic[slot]+linkCost)
				case p.Owner[next] != server:
					pc.border[p.Owner[next]] += float64(p.Traffic[slot] + linkCost)
				case p.mark[next] == 0:
					p.mark[next], pc.rooms = 1, append(pc.rooms, next)
				}
			}
		}
		pieces = append(pieces, pc)
	}
	p.unmark(p.rooms[server])
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(b.players, a.players) })
	return pieces
}

// A fit reports whether a server with that load may take more players.
type fit func(c Capacity, load, more float64) bool

func belowSplit(c Capacity, load, more float64) bool { return load+more <= c.most() }

// disperse finds a working server for each of a server's pieces: the neighbour that it has
// most traffic with, or any for an island. If none fits it names the one with most room,
// and if there is none at all, -1.
func (p *Planner) disperse(server int32, fits fit) (pieces []piece, takers []int32, allFit bool) {
	pieces, allFit = p.pieces(server), true
	load := slices.Clone(p.load)
	others := p.servers(func(s int32) bool { return s != server && p.working(s) })
	for _, pc := range pieces {
		best, bestFits, bestRank := int32(-1), false, 0.0
		for _, s := range others {
			rank, adjacent := pc.border[s]
			if !adjacent && len(pc.border) > 0 {
				continue
			}
			ok := fits(p.Servers[s].Capacity, load[s], pc.players)
			if !ok {
				rank = p.Servers[s].most() - load[s]
			}
			if best < 0 || ok && !bestFits || ok == bestFits && rank > bestRank {
				best, bestFits, bestRank = s, ok, rank
			}
		}
		takers, allFit = append(takers, best), allFit && bestFits
		if best >= 0 {
			load[best] += pc.players
		}
	}
	return pieces, takers, allFit
}

func (p *Planner) handOver(pieces []piece, takers []int32) {
	var rooms, to []int32
	for i, pc := range pieces {
		rooms, to = append(rooms, pc.rooms...), append(to, slices.Repeat(takers[i:i+1], len(pc.rooms))...)
	}
	p.assign(rooms, func(i int) int32 { return to[i] })
}

func (p *Planner) holdsPins(server int32) bool {
	return slices.ContainsFunc(p.rooms[server], func(room int32) bool { return p.Pinned[room] })
}

// Merge gives all of a server's rooms to its neighbours, unless they cannot hold its players.
func (p *Planner) Merge(server int32) error {
	switch {
	case !p.working(server):
		return ErrIdle
	case p.holdsPins(server):
		return ErrPinned
	}
	pieces, takers, allFit := p.disperse(server, belowSplit)
	if !allFit {
		pieces, takers, allFit = p.disperse(server, func(c Capacity, load, more float64) bool { return load+more <= float64(c.Sim) })
	}
	switch {
	case slices.Contains(takers, -1):
		return ErrLastServer
	case !allFit:
		return ErrNoRoom
	}
	p.handOver(pieces, takers)
	return nil
}

// Evacuate empties the closed servers, at whatever cost in load: each to a spare if
// toSpares is set and there is one, the rest to their neighbours.
func (p *Planner) Evacuate(toSpares bool) error {
	closed := p.servers(func(s int32) bool { return p.Servers[s].Closed && len(p.rooms[s]) > 0 })
	if len(closed) > 0 && !slices.ContainsFunc(p.Servers, func(s Server) bool { return !s.Closed }) {
		return ErrLastServer
	}
	slices.SortStableFunc(closed, func(a, b int32) int { return cmp.Compare(p.load[b], p.load[a]) })
	for spares := p.spares(); len(closed) > 0 && len(spares) > 0 && (toSpares || len(p.servers(p.working)) == 0); {
		p.Give(p.rooms[closed[0]], spares[0])
		closed, spares = closed[1:], spares[1:]
	}
	if len(closed) == 0 {
		return nil
	}
	// As one, they have only open servers for neighbours.
	for _, server := range closed[1:] {
		p.Give(p.rooms[server], closed[0])
	}
	pieces, takers, _ := p.disperse(closed[0], belowSplit)
	p.handOver(pieces, takers)
	return nil
}

// Release gives back as many of the given servers as the others can do without, those with
// the fewest players first.
func (p *Planner) Release(servers []int32) {
	servers = slices.DeleteFunc(slices.Clone(servers), func(s int32) bool { return !p.working(s) || p.Servers[s].Held || p.holdsPins(s) })
	for released := true; released; {
		released = false
		slices.SortStableFunc(servers, func(a, b int32) int {
			return cmp.Or(cmp.Compare(p.load[a], p.load[b]), cmp.Compare(len(p.rooms[a]), len(p.rooms[b])))
		})
		for _, server := range servers {
			if pieces, takers, allFit := p.disperse(server, Capacity.takes); allFit && len(pieces) > 0 {
				p.handOver(pieces, takers)
				released = true
			}
		}
		servers = slices.DeleteFunc(servers, func(s int32) bool { return !p.working(s) })
		if !released && len(servers) > 0 && p.squeeze(servers[0]) {
			servers, released = servers[1:], true
		}
	}
}

// squeeze frees a server that fits into no one neighbour, by sharing its rooms among
// several and moving their borders. It changes nothing unless all stay within the merge capacity,
// and no more players move than a plain merge could.
func (p *Planner) squeeze(server int32) bool {
	team := slices.DeleteFunc(p.neighbourhood(p.neighbourhood([]int32{server})), func(s int32) bool { return s == server })
	pieces, takers, _ := p.disperse(server, belowSplit)
	if slices.Contains(takers, -1) {
		return false
	}
	for _, taker := range takers {
		if !slices.Contains(team, taker) {
			team = append(team, taker)
		}
	}
	j := job{rounds: 200 + 30*len(team), attempts: 1}
	var room float64
	for _, s := range team {
		hard := max(float64(p.Servers[s].Merge), p.load[s])
		j.limits, room = append(j.limits, limit{soft: hard, hard: hard}), room+hard-p.load[s]
	}
	if room < p.load[server] {
		return false
	}
	rooms, load := slices.Clone(p.rooms[server]), p.load[server]
	p.handOver(pieces, takers)
	sc := p.scope(team)
	for v, room := range sc.rooms {
		n := &sc.nodes[v]
		if p.before[room] != p.Owner[room] {
			n.leave = 0 // it moves in any case
		} else if p.Servers[p.Owner[room]].Held {
			n.pinned = true
		}
	}
	j.level = sc.level
	part, found := j.solve(p.random)
	moved := load
	for v, room := range sc.rooms {
		if part[v] != sc.nodes[v].home && p.before[room] == p.Owner[room] {
			moved += float64(p.Players[room])
		}
	}
	if found.strain > negligible || moved > float64(p.Servers[server].Merge) {
		p.Give(rooms, server)
		return false
	}
	p.adopt(sc, part)
	return true
}
