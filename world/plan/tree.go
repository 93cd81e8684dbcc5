package plan

import (
	"math"
	"slices"
)

// A spanningTree is the scratch space for cutting one connected set of nodes in two.
// Cutting any edge of a tree leaves both sides connected, so no candidate needs checking.
type spanningTree struct {
	members []int32 // the nodes of the set; everything below is indexed like this
	index   []int32 // by node of the level: its place in members plus one, or zero
	edges   []edge
	keys    []uint64
	set     []int32 // union-find
	degree  []int32
	parent  []int32
	order   []int32 // children before their parents
	depth   []int32
	below   []subtree
}

type edge struct {
	a, b        int32
	cross, bias float32
}

// A subtree sums what would be cut off with a node.
type subtree struct {
	weight, border float64
	away           [2]float64 // its cost on each of the two parts
	pins           [2]int32   // its nodes that must stay on each
}

func (a *subtree) add(b *subtree) {
	a.weight, a.border = a.weight+b.weight, a.border+b.border
	a.away[0], a.away[1] = a.away[0]+b.away[0], a.away[1]+b.away[1]
	a.pins[0], a.pins[1] = a.pins[0]+b.pins[0], a.pins[1]+b.pins[1]
}

// gather makes the set from the whole pieces that the given nodes lie in.
func (s *search) gather(starts ...int32) []int32 {
	t := &s.tree
	for _, v := range t.members {
		t.index[v] = 0
	}
	if len(t.index) < s.Len() {
		t.index = make([]int32, s.Len())
	}
	t.members = append(t.members[:0], starts...)
	for i, v := range starts {
		t.index[v] = int32(i + 1)
	}
	for i := 0; i < len(t.members); i++ {
		u := t.members[i]
		for _, v := range s.Neighbours(u) {
			if t.index[v] == 0 && s.part[v] == s.part[u] {
				t.members = append(t.members, v)
				t.index[v] = int32(len(t.members))
			}
		}
	}
	return t.members
}

// recut shares the gathered set between two parts along the best edge of a random tree,
// if that raises the energy by less than tolerance.
func (s *search) recut(pair [2]int32, tolerance float64) {
	t := &s.tree
	const sameArea = 4 // how much the tree favours links inside an area
	t.edges, t.below = t.edges[:0], t.below[:0]
	present := s.penalty(pair[0], s.load[pair[0]]) + s.penalty(pair[1], s.load[pair[1]])
	outside := [2]float64{s.load[pair[0]], s.load[pair[1]]}
	for i, u := range t.members {
		n, side := &s.nodes[u], 0
		if s.part[u] == pair[1] {
			side = 1
		}
		own := subtree{weight: float64(n.weight), away: [2]float64{n.away(pair[0]), n.away(pair[1])}}
		if n.pinned {
			own.pins[side] = 1
		}
		t.below, outside[side], present = append(t.below, own), outside[side]-own.weight, present+own.away[side]
		for slot := s.first[u]; slot < s.first[u+1]; slot++ {
			v := s.to[slot]
			if j := t.index[v] - 1; j > int32(i) {
				e := edge{int32(i), j, s.cross[slot], s.cross[slot]}
				if s.nodes[v].area == n.area {
					e.bias *= sameArea
				}
				if s.part[v] != s.part[u] {
					present += float64(e.cross)
				}
				t.edges = append(t.edges, e)
			}
		}
	}
	t.keys = t.keys[:0]
	for i, e := range t.edges {
		draw := s.random.Float32()
		t.keys = append(t.keys, uint64(math.Float32bits(draw/e.bias))<<32|uint64(i))
	}
	t.grow()
	t.sum()

	all := &t.below[t.order[len(t.order)-1]]
	best, bestSide, lowest := int32(-1), 0, present+tolerance
	for i := range t.below {
		cut := &t.below[i]
		for side := range 2 {
			other := 1 - side
			energy := cut.border + cut.away[side] + all.away[other] - cut.away[other]
			if energy >= lowest || cut.pins[other] > 0 || cut.pins[side] < all.pins[side] {
				continue
			}
			energy += s.penalty(pair[side], outside[side]+cut.weight) + s.penalty(pair[other], outside[other]+all.weight-cut.weight)
			if energy < lowest {
				best, bestSide, lowest = int32(i), side, energy
			}
		}
	}
	if best < 0 {
		return
	}
	for _, i := range slices.Backward(t.order) {
		to := pair[1-bestSide]
		if i == best {
			to = pair[bestSide]
		} else if t.parent[i] != i {
			to = s.part[t.members[t.parent[i]]]
		}
		s.move(t.members[i], to)
	}
}

// grow builds the tree from the edges in the order of their keys (Kruskal), and roots it by
// peeling off leaves. Until a node is peeled, parent holds the XOR of its tree neighbours.
func (t *spanningTree) grow() {
	n := len(t.members)
	t.set, t.degree, t.parent, t.order = zeroed(t.set, n), zeroed(t.degree, n), zeroed(t.parent, n), t.order[:0]
	for i := range t.set {
		t.set[i] = int32(i)
	}
	slices.Sort(t.keys)
	for _, key := range t.keys {
		e := &t.edges[uint32(key)]
		if a, b := t.find(e.a), t.find(e.b); a != b {
			t.set[a] = b
			t.degree[e.a]++
			t.degree[e.b]++
			t.parent[e.a] ^= e.b
			t.parent[e.b] ^= e.a
		}
	}
	for i := range int32(n) {
		for leaf := i; leaf != 0 && t.degree[leaf] == 1; leaf = t.parent[leaf] {
			t.order, t.degree[leaf] = append(t.order, leaf), 0
			t.degree[t.parent[leaf]]--
			t.parent[t.parent[leaf]] ^= leaf
		}
	}
	t.order = append(t.order, 0)
}

func (t *spanningTree) find(i int32) int32 {
	for t.set[i] != i {
		t.set[i] = t.set[t.set[i]]
		i = t.set[i]
	}
	return i
}

// sum totals each subtree. An edge is on the border of exactly the subtrees that lie
// between its ends and their common ancestor.
func (t *spanningTree) sum() {
	t.depth = zeroed(t.depth, len(t.members))
	for _, i := range slices.Backward(t.order[:len(t.order)-1]) {
		t.depth[i] = t.depth[t.parent[i]] + 1
	}
	for _, e := range t.edges {
		a, b := e.a, e.b
		for a != b {
			if t.depth[a] > t.depth[b] {
				a = t.parent[a]
			} else {
				b = t.parent[b]
			}
		}
		t.below[e.a].border += float64(e.cross)
		t.below[e.b].border += float64(e.cross)
		t.below[a].border -= 2 * float64(e.cross)
	}
	for _, i := range t.order[:len(t.order)-1] {
		t.below[t.parent[i]].add(&t.below[i])
	}
}

func zeroed(s []int32, n int) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
