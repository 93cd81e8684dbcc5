package plan

import (
	"math/rand/v2"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

// Tolerance is how much heavier than its fair share a part of an even division may be.
const Tolerance = 1.10

// Partition divides a graph into even parts with short borders, with every room and link
// weighing the same. It returns each room's part.
func Partition(g *Graph, parts int, seed uint64) []int32 {
	l := g.uniform()
	j := evenly(l, slices.Repeat([]float64{1}, parts), Tolerance)
	return j.divide(newRandom(seed), g, sequence(g.Len()))
}

// Published divides a graph as Partition does, but by the published method.
func Published(g *Graph, parts int) []int32 {
	return partsOf(tiles.Divide(g.At, sequence(g.Len()), slices.Repeat([]float32{1}, g.Len()), parts), g.Len())
}

func partsOf(lists [][]int32, nodes int) []int32 {
	part := make([]int32, nodes)
	for p, list := range lists {
		for _, v := range list {
			part[v] = int32(p)
		}
	}
	return part
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func (g *Graph) uniform() *level {
	l := &level{adjacency: g.adjacency, cross: slices.Repeat([]float32{1}, len(g.to)), nodes: make([]node, g.Len())}
	for v := range l.nodes {
		l.nodes[v] = node{weight: 1, area: g.Area[v], component: g.Component[v], rooms: 1}
	}
	return l
}

// evenly is the job of sharing a level's weight in the given proportions.
func evenly(l *level, shares []float64, tolerance float64) job {
	var weight, total float64
	var rooms int32
	for i := range l.nodes {
		weight, rooms = weight+float64(l.nodes[i].weight), rooms+l.nodes[i].rooms
	}
	for _, share := range shares {
		total += share
	}
	j := job{level: l, spread: true, rounds: 600 + 50*len(shares), attempts: 1}
	if small := 20_000; l.Len() < small { // there is time to be thorough
		j.rounds, j.attempts = min(2*j.rounds, 20*l.Len()), 12
	}
	for _, share := range shares {
		fair := weight * share / total
		j.limits = append(j.limits, limit{soft: fair, hard: fair * tolerance, needed: true})
	}
	return j
}

// divide solves a job whose nodes are the given rooms. On a grid it also tries the
// published method, whose straight cuts a random search only comes close to.
func (j job) divide(random *rand.Rand, g *Graph, rooms []int32) []int32 {
	part, found := j.solve(random)
	if !g.grid || !j.spread || slices.ContainsFunc(j.nodes, func(n node) bool { return n.pinned }) {
		return part
	}
	at, weight := make([]tiles.Cell, len(rooms)), make([]float32, len(rooms))
	for v, room := range rooms {
		at[v], weight[v] = g.At[room], j.nodes[v].weight
	}
	straight := partsOf(tiles.Divide(at, sequence(len(rooms)), weight, len(j.limits)), len(rooms))
	if _, pieces := j.label(func(u, v int32) bool { return straight[u] == straight[v] }); pieces > len(j.limits) {
		return part
	}
	s := j.search(random, j.level, straight)
	if s.refine(); s.score().better(found) {
		return s.part
	}
	return part
}
