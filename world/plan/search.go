package plan

import (
	"math/rand/v2"
	"slices"
)

// A limit is how much weight a part should hold.
type limit struct {
	soft, hard float64 // weight above soft has a price; weight above hard is a last resort
	needed     bool    // the part must not end up empty
}

// strain grows faster than the weight over the hard limit, so that an overload which
// cannot be avoided is shared.
func (l limit) strain(weight float64) float64 {
	if l.needed && weight < negligible {
		return l.hard
	}
	over := max(weight-l.hard, 0)
	return over * (1 + 4*over/(l.hard+1))
}

const negligible = 1e-6

// A search gives the nodes of one level to parts. None of its moves leaves a part with
// more pieces of a component than it had, unless it had none.
type search struct {
	*level
	limits              []limit
	softPrice, overload float64 // the price of weight near the hard limit, and of strain
	random              *rand.Rand

	part []int32   // by node
	load []float64 // by part
	cost float64   // of the borders, and of the nodes that are not at home

	tree spanningTree
}

// A score says how good a division is: first by strain, then by cost.
type score struct{ strain, cost float64 }

func (a score) better(b score) bool {
	if d := a.strain - b.strain; d < -negligible || d > negligible {
		return d < 0
	}
	return a.cost < b.cost
}

// start takes up a division of a level.
func (s *search) start(l *level, part []int32) {
	s.level, s.part, s.load, s.cost = l, part, make([]float64, len(s.limits)), 0
	for v, p := range part {
		s.load[p] += float64(l.nodes[v].weight)
		s.cost += l.nodes[v].away(p)
		for slot := l.first[v]; slot < l.first[v+1]; slot++ {
			if part[l.to[slot]] != p {
				s.cost += float64(l.cross[slot]) / 2
			}
		}
	}
}

func (n *node) away(part int32) float64 {
	if part == n.home {
		return 0
	}
	return float64(n.leave)
}

func (s *search) crowding(l limit, weight float64) float64 {
	over := max(weight-l.soft, 0)
	return s.softPrice * over * over / (l.hard - l.soft + 1)
}

// penalty is the price of a part holding so much weight.
func (s *search) penalty(p int32, weight float64) float64 {
	l := s.limits[p]
	if weight <= l.soft && weight >= negligible {
		return 0
	}
	return s.crowding(l, weight) + s.overload*l.strain(weight)
}

// shift is the change in penalties when weight goes from one part to another.
func (s *search) shift(from, to int32, weight float64) float64 {
	return s.penalty(from, s.load[from]-weight) - s.penalty(from, s.load[from]) +
		s.penalty(to, s.load[to]+weight) - s.penalty(to, s.load[to])
}

func (s *search) score() score {
	sum := score{cost: s.cost}
	for p, l := range s.limits {
		sum.strain += l.strain(s.load[p])
		sum.cost += s.crowding(l, s.load[p])
	}
	return sum
}

func (s *search) energy() float64 {
	now := s.score()
	return now.cost + s.overload*now.strain
}

// change is the change in cost if v went to another part.
func (s *search) change(v, to int32) float64 {
	from := s.part[v]
	change := s.nodes[v].away(to) - s.nodes[v].away(from)
	for slot := s.first[v]; slot < s.first[v+1]; slot++ {
		switch s.part[s.to[slot]] {
		case from:
			change += float64(s.cross[slot])
		case to:
			change -= float64(s.cross[slot])
		}
	}
	return change
}

func (s *search) move(v, to int32) {
	if from := s.part[v]; from != to {
		s.cost += s.change(v, to)
		s.load[from] -= float64(s.nodes[v].weight)
		s.load[to] += float64(s.nodes[v].weight)
		s.part[v] = to
	}
}

// A job is one division to be found.
type job struct {
	*level
	limits    []limit
	softPrice float64
	spread    bool // part 0 holds everything so far
	rounds    int  // how many cuts to try
	attempts  int  // how often to start again while a hard limit is missed
}

// solve coarsens the graph, anneals there, and refines the borders on the way back.
func (j job) solve(random *rand.Rand) (best []int32, bestScore score) {
	var weight, capacity float64
	for i := range j.nodes {
		weight += float64(j.nodes[i].weight)
	}
	for _, l := range j.limits {
		capacity += l.hard
	}
	parts := len(j.limits)
	for attempt := 0; attempt == 0 || attempt < j.attempts && bestScore.strain > negligible; attempt++ {
		levels, groups := j.coarsen(random, 60*parts+200, float32(min(weight, capacity)/float64(16*parts)))
		coarsest := levels[len(levels)-1]
		s := j.search(random, coarsest, coarsest.homes())
		s.anneal(j.rounds, j.spread)
		s.refine()
		for i, group := range slices.Backward(groups) {
			s.start(levels[i], project(s.part, group))
			s.refine()
		}
		if best == nil || s.score().better(bestScore) {
			best, bestScore = s.part, s.score()
		}
	}
	return best, bestScore
}

func (j job) search(random *rand.Rand, l *level, part []int32) *search {
	s := &search{limits: slices.Clone(j.limits), softPrice: j.softPrice, random: random}
	s.start(l, part)
	return s
}

func (l *level) homes() []int32 {
	part := make([]int32, l.Len())
	for v := range part {
		part[v] = l.nodes[v].home
	}
	return part
}
