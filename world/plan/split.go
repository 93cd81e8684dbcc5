package plan

import (
	"cmp"
	"errors"
	"slices"
)

// Why a split or merge cannot be planned.
var (
	ErrIdle        = errors.New("it holds no rooms")
	ErrNoSpare     = errors.New("no spare server or much lighter neighbour can take a share")
	ErrIndivisible = errors.New("its rooms cannot be divided: it has only one, or they are pinned")
	ErrPinned      = errors.New("it holds a pinned area")
	ErrLastServer  = errors.New("no other server could take its rooms")
	ErrNoRoom      = errors.New("the other servers cannot hold its players")
)

// Split evens out a server's load, however light, with a spare, or else with its lightest neighbour.
func (p *Planner) Split(server int32) error {
	if !p.working(server) {
		return ErrIdle
	}
	// Rooms count for a little too, so that an empty server is also halved.
	floor := max(p.load[server]/20, 5) / float64(len(p.rooms[server]))
	fill := func(s int32) float64 {
		return (p.load[s] + floor*float64(len(p.rooms[s]))) / float64(p.Servers[s].Split)
	}
	partner := slices.MinFunc(append(p.spares(), p.neighbourhood([]int32{server})...), func(a, b int32) int { return cmp.Compare(fill(a), fill(b)) })
	if fill(partner) > fill(server)/2 {
		return ErrNoSpare
	}
	sc := p.scope([]int32{server, partner})
	for v := range sc.nodes {
		sc.nodes[v].weight = sc.nodes[v].weight/float32(floor) + 1
	}
	j := evenly(sc.level, []float64{float64(p.Servers[server].Split), float64(p.Servers[partner].Split)}, Tolerance)
	j.spread, j.rounds, j.attempts = !p.working(partner), min(j.rounds, 50+sc.Len()/4), 1
	const lopsided = 1.3 // of a fair share: the price of keeping areas whole
	found := p.solve(sc, j, func(part int, load float64) bool { return load > negligible && load <= lopsided*j.limits[part].soft })
	if own := found.part[:len(p.rooms[server])]; slices.Min(own) == slices.Max(own) {
		return ErrIndivisible
	}
	p.adopt(sc, found.part)
	return nil
}

// Relieve takes load off those of the given servers that are overloaded: with spares while
// there are any, then by shifting borders to neighbours, and last across the whole cluster.
func (p *Planner) Relieve(servers []int32) {
	ceiling := p.ceiling()
	load := func(server int32) (sum float64) {
		for _, room := range p.rooms[server] {
			sum += float64(ceiling.clip(p.Players[room]))
		}
		return sum
	}
	fine := func(s int32) bool { return p.Servers[s].Closed || load(s) <= p.Servers[s].most() }
	hot := slices.DeleteFunc(slices.Clone(servers), fine)
	slices.SortStableFunc(hot, func(a, b int32) int { return cmp.Compare(p.load[b], p.load[a]) })

	for _, server := range hot {
		team, room, need := []int32{server}, p.Servers[server].comfortable(), load(server)
		for _, spare := range p.spares() {
			if room < need {
				team, room = append(team, spare), room+p.Servers[spare].comfortable()
			}
		}
		p.relieve(team, true, 500/len(hot))
	}
	if hot = slices.DeleteFunc(hot, fine); len(hot) > 0 {
		near := p.neighbourhood(hot)
		p.relieve(near, false, 300)
		all := p.servers(func(s int32) bool { return !p.Servers[s].Closed })
		if len(slices.DeleteFunc(hot, fine)) > 0 && len(all) > len(near) {
			p.relieve(all, false, 300)
		}
	}
}

// neighbourhood lists the given servers and the open ones that share a border with them.
func (p *Planner) neighbourhood(servers []int32) []int32 {
	near := make([]bool, len(p.Servers))
	for _, server := range servers {
		near[server] = true
		for _, room := range p.rooms[server] {
			for _, next := range p.Graph.Neighbours(room) {
				near[p.Owner[next]] = true
			}
		}
	}
	return p.servers(func(s int32) bool { return near[s] && !p.Servers[s].Closed })
}

// A ceiling is the most players that any one server holds without being overloaded.
type ceiling float32

func (p *Planner) ceiling() (most ceiling) {
	for _, s := range p.Servers {
		if !s.Closed {
			most = max(most, ceiling(s.most()))
		}
	}
	return most
}

// clip counts a room that no server could hold as one that nearly fills a server. The
// search then clears the rooms around it once, and does not chase the impossible.
func (c ceiling) clip(players float32) float32 {
	if players > float32(c) {
		return 0.9 * float32(c)
	}
	return players
}

// relieve divides the rooms of a team of servers afresh, if that does enough good.
func (p *Planner) relieve(team []int32, spread bool, rounds int) {
	if len(team) < 2 {
		return
	}
	sc, ceiling := p.scope(team), p.ceiling()
	for v := range sc.nodes {
		sc.nodes[v].weight = ceiling.clip(sc.nodes[v].weight)
	}
	j := job{level: sc.level, spread: spread, rounds: rounds + 30*len(team), attempts: 1, softPrice: p.priceOfCrowding(sc)}
	for _, server := range team {
		c := p.Servers[server].Capacity
		j.limits = append(j.limits, limit{soft: c.comfortable(), hard: c.most()})
	}
	before := j.search(p.random, sc.level, sc.homes())
	after := p.solve(sc, j, func(part int, load float64) bool {
		l := j.limits[part]
		return load <= max(l.soft, 0.95*l.hard) || load <= min(before.load[part], l.hard)
	})
	// Where the overload cannot be cured, moving players for a slight gain would never end.
	was, is := before.score().strain, after.score().strain
	if is < was/2 || was-is > max(float64(ceiling), was)/10 {
		p.adopt(sc, after.part)
	}
}

// priceOfCrowding is a few times what a player's own crossings cost, so that relief is
// worth a border through his room.
func (p *Planner) priceOfCrowding(sc scope) float64 {
	var traffic, players float64
	for _, room := range sc.rooms {
		players += float64(p.Players[room])
		for _, t := range p.Traffic[p.Graph.first[room]:p.Graph.first[room+1]] {
			traffic += float64(t)
		}
	}
	return 8*playerCost + traffic/max(players, 1)
}

// Place spreads whole areas over all open servers, by their number of rooms, with few
// borders between them. pins gives, by area, the server that must have it, or -1.
func (p *Planner) Place(pins []int32) {
	open := p.servers(func(s int32) bool { return !p.Servers[s].Closed })
	if len(open) == 0 || p.Graph.Len() == 0 {
		return
	}
	group := make([]int32, p.Graph.Len())
	groupOf := slices.Repeat([]int32{-1}, len(pins)) // by area; some have no rooms
	var groups int32
	for room, area := range p.Graph.Area {
		if groupOf[area] < 0 {
			groupOf[area], groups = groups, groups+1
		}
		group[room] = groupOf[area]
	}
	areas := p.Graph.uniform().contract(group, int(groups))
	component, _ := areas.components()
	for v := range areas.nodes {
		areas.nodes[v].component = component[v]
	}
	shares := make([]float64, min(len(open), areas.Len()))
	for i := range shares {
		shares[i] = float64(p.Servers[open[i]].Split)
	}
	j := evenly(areas, shares, Tolerance)
	j.attempts = 1
	part, _ := j.solve(p.random)

	// A server that must have an area is best given the part around it too.
	settled := make([]bool, len(open))
	for area, server := range pins {
		if i := slices.Index(open, server); i >= 0 && groupOf[area] >= 0 && !settled[i] && !settled[part[groupOf[area]]] {
			home := part[groupOf[area]]
			open[i], open[home], settled[home] = open[home], open[i], true
		}
	}
	p.assign(sequence(p.Graph.Len()), func(room int) int32 {
		if pin := pins[p.Graph.Area[room]]; pin >= 0 {
			return pin
		}
		return open[part[group[room]]]
	})
}
