package plan

import (
	"math/rand/v2"
	"slices"
)

// A node is a room, or a connected group of rooms that the search moves as one.
type node struct {
	weight    float32 // its load
	leave     float32 // the cost of giving it to any part but its home
	home      int32   // the part that holds it now
	area      int32
	component int32
	rooms     int32
	pinned    bool
}

// A level is the graph at one grain.
type level struct {
	adjacency
	cross []float32 // by slot, the cost of a border on that link
	nodes []node
}

// contract makes one node of each group.
func (l *level) contract(group []int32, groups int) *level {
	c := &level{nodes: make([]node, groups), cross: make([]float32, 0, len(l.to)/2)}
	c.first, c.to = make([]int32, groups+1), make([]int32, 0, len(l.to)/2)
	slotOf := slices.Repeat([]int32{-1}, groups)
	for g, list := range members(group, groups) {
		sum := l.nodes[list[0]]
		for i, v := range list {
			if n := &l.nodes[v]; i > 0 {
				sum.weight, sum.leave, sum.rooms = sum.weight+n.weight, sum.leave+n.leave, sum.rooms+n.rooms
				sum.pinned = sum.pinned || n.pinned
			}
			for slot := l.first[v]; slot < l.first[v+1]; slot++ {
				switch other := group[l.to[slot]]; {
				case other == int32(g):
				case slotOf[other] >= c.first[g]:
					c.cross[slotOf[other]] += l.cross[slot]
				default:
					slotOf[other] = int32(len(c.to))
					c.to, c.cross = append(c.to, other), append(c.cross, l.cross[slot])
				}
			}
		}
		c.nodes[g], c.first[g+1] = sum, int32(len(c.to))
	}
	return c
}

// together reports whether two nodes may be made one without changing who holds what.
func together(a, b *node) bool { return a.home == b.home && a.pinned == b.pinned }

// regions groups the nodes into connected pieces of areas.
func (l *level) regions() ([]int32, int) {
	return l.label(func(u, v int32) bool {
		return together(&l.nodes[u], &l.nodes[v]) && l.nodes[u].area == l.nodes[v].area
	})
}

// cluster has each lone node join the neighbouring group that it has most traffic with,
// for that group's size, until only enough groups are left.
func (l *level) cluster(random *rand.Rand, enough int, heaviest float32, acrossAreas bool) (group []int32, groups int) {
	const tooManyToShuffle = 20_000 // beyond this, memory order matters more than variety
	order := sequence(l.Len())
	if len(order) < tooManyToShuffle {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	type tally struct {
		weight float32
		rooms  int32
	}
	group = slices.Repeat([]int32{-1}, l.Len())
	sums := make([]tally, 0, l.Len()/2)
	found := func(v int32) {
		group[v], sums = int32(len(sums)), append(sums, tally{l.nodes[v].weight, l.nodes[v].rooms})
	}
	left := l.Len()
	for _, v := range order {
		if group[v] >= 0 {
			continue
		}
		n, best, bestRating := &l.nodes[v], int32(-1), float32(0)
		for slot := l.first[v]; slot < l.first[v+1] && left > enough; slot++ {
			u := l.to[slot]
			other := &l.nodes[u]
			sum := tally{other.weight, other.rooms}
			if group[u] >= 0 {
				sum = sums[group[u]]
			}
			if !together(n, other) || !acrossAreas && n.area != other.area || n.weight+sum.weight > heaviest {
				continue
			}
			if rating := l.cross[slot] / float32(n.rooms+sum.rooms); rating > bestRating {
				best, bestRating = u, rating
			}
		}
		if best < 0 {
			found(v)
			continue
		}
		if group[best] < 0 {
			found(best)
		}
		group[v] = group[best]
		sums[group[v]].weight += n.weight
		sums[group[v]].rooms += n.rooms
		left--
	}
	return group, len(sums)
}

// coarsen returns ever coarser levels, l first, and each node's group in the next.
// It merges within areas for as long as that gets anywhere.
func (l *level) coarsen(random *rand.Rand, enough int, heaviest float32) (levels []*level, groups [][]int32) {
	levels = []*level{l}
	for acrossAreas := false; l.Len() > enough; {
		group, count := l.cluster(random, enough, heaviest, acrossAreas)
		stalled := count > l.Len()*9/10
		l = l.contract(group, count)
		levels, groups = append(levels, l), append(groups, group)
		if stalled && acrossAreas {
			break
		}
		acrossAreas = acrossAreas || stalled
	}
	return levels, groups
}

// project gives each node the part of its group.
func project(part, group []int32) []int32 {
	finer := make([]int32, len(group))
	for v, g := range group {
		finer[v] = part[g]
	}
	return finer
}

func sequence(n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}
