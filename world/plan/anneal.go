package plan

import (
	"cmp"
	"math"
	"slices"
)

// anneal recuts neighbouring parts again and again, at first taking some changes for the
// worse, and ends on the best division that it saw.
func (s *search) anneal(rounds int, spread bool) {
	islands := s.islands()
	basePrice := s.priceOfWeight()
	s.overload = basePrice
	if spread {
		s.spread(sequence(len(s.limits)), islands)
	}
	best, bestScore := slices.Clone(s.part), s.score()
	for done := 0; done < rounds; {
		borders := s.borders()
		heat := 2 * bestScore.cost / float64(len(s.limits)) * (1 - float64(done)/float64(rounds))
		for _, b := range borders {
			if pair := [2]int32{s.part[b[0]], s.part[b[1]]}; pair[0] != pair[1] {
				s.gather(b[0], b[1])
				s.recut(pair, heat*s.random.ExpFloat64())
			}
		}
		done += len(borders)
		if s.score().strain > negligible || len(borders) == 0 {
			s.pack(islands, sequence(len(s.limits)))
			for range 1 + len(borders)/8 {
				s.relocate(borders, heat*s.random.ExpFloat64())
				done++
			}
		}
		now := s.score()
		if now.better(bestScore) {
			copy(best, s.part)
			bestScore = now
		}
		// Keeping the price near where limits start to be missed lets the search pass
		// through divisions that miss them on its way to better ones.
		switch {
		case now.strain <= negligible:
			s.overload = max(s.overload/1.3, basePrice/1000)
		case s.overload < basePrice*10:
			s.overload *= 1.15
		default: // stuck: let go, and come at the limits from elsewhere
			s.overload = basePrice / 100
		}
	}
	s.start(s.level, best)
}

// priceOfWeight is about what it costs to shed a unit of weight by cutting nodes off.
func (s *search) priceOfWeight() float64 {
	price, weight := negligible, negligible
	for _, c := range s.cross {
		price += float64(c)
	}
	for i := range s.nodes {
		price, weight = price+float64(s.nodes[i].leave), weight+float64(s.nodes[i].weight)
	}
	return price / weight
}

// borders picks one link at random between each two parts that touch.
func (s *search) borders() (links [][2]int32) {
	for u, p := range s.part {
		for _, v := range s.Neighbours(int32(u)) {
			if p < s.part[v] {
				links = append(links, [2]int32{int32(u), v})
			}
		}
	}
	s.random.Shuffle(len(links), func(i, j int) { links[i], links[j] = links[j], links[i] })
	seen := make([]bool, len(s.limits)*len(s.limits))
	return slices.DeleteFunc(links, func(l [2]int32) bool {
		pair := &seen[int(s.part[l[0]])*len(s.limits)+int(s.part[l[1]])]
		again := *pair
		*pair = true
		return again
	})
}

// spread shares what the first of the parts holds among them all, by halving.
func (s *search) spread(parts []int32, islands [][]int32) {
	if len(parts) < 2 {
		return
	}
	halves := [2][]int32{parts[:len(parts)/2], parts[len(parts)/2:]}
	pair := [2]int32{halves[0][0], halves[1][0]}
	own := [2]limit{s.limits[pair[0]], s.limits[pair[1]]}
	var room [2]float64
	for side, half := range halves {
		for _, p := range half {
			room[side] += s.limits[p].soft + negligible
		}
	}
	for side, p := range pair {
		share := s.load[pair[0]] * room[side] / (room[0] + room[1])
		s.limits[p] = limit{soft: share, hard: 1.02 * share, needed: own[side].needed}
	}
	s.pack(islands, pair[:])
	const tries = 4
	for range tries {
		heavy, light := pair[0], pair[1]
		if s.load[light] > s.limits[light].soft {
			heavy, light = light, heavy
		}
		if v := s.pick(heavy); v >= 0 && s.load[heavy] > s.limits[heavy].hard && !s.touches(light, v) {
			s.gather(v)
			for range tries {
				s.recut(pair, 0)
			}
		}
	}
	s.limits[pair[0]], s.limits[pair[1]] = own[0], own[1]
	s.spread(halves[0], islands)
	s.spread(halves[1], islands)
}

// relocate moves a light part to where it is needed: it leaves its piece of the component
// to a neighbour, and takes a share of a strained part instead.
func (s *search) relocate(borders [][2]int32, tolerance float64) {
	heavy := s.extreme(+1)
	v := s.pick(heavy)
	if v < 0 {
		return
	}
	part, load, cost, before := slices.Clone(s.part), slices.Clone(s.load), s.cost, s.energy()
	light := s.extreme(-1)
	if s.touches(light, v) {
		light = s.vacate(borders, v)
	}
	if light >= 0 && !s.touches(light, v) {
		s.gather(v)
		s.recut([2]int32{heavy, light}, 0)
	}
	if s.energy() > before+tolerance {
		s.part, s.load, s.cost = part, load, cost
	}
}

// vacate unites two light neighbours in v's component, and returns the part that gave way, or -1.
func (s *search) vacate(borders [][2]int32, v int32) int32 {
	var best [2]int32
	lightest := math.Inf(1)
	for range min(len(borders), 4+len(borders)/8) {
		b := borders[s.random.IntN(len(borders))]
		p, q := s.part[b[0]], s.part[b[1]]
		if p == q || p == s.part[v] || q == s.part[v] || s.nodes[b[0]].component != s.nodes[v].component {
			continue
		}
		if s.load[p] > s.load[q] {
			b[0], b[1] = b[1], b[0]
		}
		if sum := s.load[p] + s.load[q]; sum < lightest {
			best, lightest = b, sum
		}
	}
	giver, taker := s.part[best[0]], s.part[best[1]]
	if giver == taker || slices.ContainsFunc(s.gather(best[0]), func(u int32) bool { return s.nodes[u].pinned }) {
		return -1
	}
	for _, u := range s.tree.members {
		s.move(u, taker)
	}
	return giver
}

// extreme draws a part that is among the fullest (sign +1) or the emptiest (-1).
func (s *search) extreme(sign float64) (best int32) {
	furthest := math.Inf(-1)
	for p, l := range s.limits {
		if fill := sign*s.load[p]/(l.hard+negligible) + 0.1*s.random.Float64(); fill > furthest {
			best, furthest = int32(p), fill
		}
	}
	return best
}

// pick draws a node of a part by weight, or returns -1.
func (s *search) pick(p int32) int32 {
	left := s.random.Float64() * s.load[p]
	for v, holder := range s.part {
		if holder == p {
			if left -= float64(s.nodes[v].weight); left < 0 {
				return int32(v)
			}
		}
	}
	return -1
}

// touches reports whether a part holds anything of v's component.
func (s *search) touches(p, v int32) bool {
	for u, holder := range s.part {
		if holder == p && s.nodes[u].component == s.nodes[v].component {
			return true
		}
	}
	return false
}

// islands lists the components that could move whole, heaviest first.
func (s *search) islands() [][]int32 {
	piece, count := s.components()
	lists := members(piece, count)
	pieces := map[int32]int{}
	for _, list := range lists {
		pieces[s.nodes[list[0]].component]++
	}
	lists = slices.DeleteFunc(lists, func(list []int32) bool {
		return count == 1 || pieces[s.nodes[list[0]].component] > 1 || s.weigh(list) == 0 ||
			slices.ContainsFunc(list, func(v int32) bool { return s.nodes[v].pinned })
	})
	slices.SortStableFunc(lists, func(a, b []int32) int { return cmp.Compare(s.weigh(b), s.weigh(a)) })
	return lists
}

func (s *search) weigh(nodes []int32) (weight float64) {
	for _, v := range nodes {
		weight += float64(s.nodes[v].weight)
	}
	return weight
}

// pack moves undivided islands from crowded parts to whichever of the parts gains most.
func (s *search) pack(islands [][]int32, parts []int32) {
	for _, island := range islands {
		from := s.part[island[0]]
		if s.load[from] <= s.limits[from].soft || !slices.Contains(parts, from) ||
			slices.ContainsFunc(island, func(v int32) bool { return s.part[v] != from }) {
			continue
		}
		weight, best, lowest := s.weigh(island), from, -negligible
		for _, to := range parts {
			change := s.shift(from, to, weight)
			if to == from || change >= lowest {
				continue
			}
			for _, v := range island {
				change += s.nodes[v].away(to) - s.nodes[v].away(from)
			}
			if change < lowest {
				best, lowest = to, change
			}
		}
		for _, v := range island {
			s.move(v, best)
		}
	}
}
