// Package plan decides which server holds which rooms. It cuts the room graph where the
// fewest players cross, and keeps what each server holds connected. It is pure: the same
// state and seed give the same moves, and the time is handed in.
package plan

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

// A Link is an exit. The planner takes it as two-way.
type Link struct {
	From, To int32
	Step     tiles.Cell // where To lies, seen from From; zero if not on the compass
}

// adjacency lists each node's neighbours in one array: those of v are to[first[v]:first[v+1]].
// An index into that array is a slot; each link has two, one at each end.
type adjacency struct{ first, to []int32 }

// Len is the number of rooms.
func (a adjacency) Len() int { return len(a.first) - 1 }

// Neighbours lists the rooms one exit away, in either direction.
func (a adjacency) Neighbours(room int32) []int32 { return a.to[a.first[room]:a.first[room+1]] }

// label numbers the connected pieces that are left when only nodes that are alike stay linked.
func (a adjacency) label(alike func(u, v int32) bool) (piece []int32, count int) {
	piece = slices.Repeat([]int32{-1}, a.Len())
	var queue []int32
	for start := range piece {
		if piece[start] >= 0 {
			continue
		}
		piece[start], queue = int32(count), append(queue[:0], int32(start))
		for i := 0; i < len(queue); i++ {
			for _, v := range a.Neighbours(queue[i]) {
				if piece[v] < 0 && alike(queue[i], v) {
					piece[v], queue = int32(count), append(queue, v)
				}
			}
		}
		count++
	}
	return piece, count
}

func (a adjacency) components() ([]int32, int) {
	return a.label(func(_, _ int32) bool { return true })
}

// A Graph is the rooms of a world, numbered from 0, and the links between them.
type Graph struct {
	adjacency
	Area      []int32      // by room
	Component []int32      // by room; rooms of different components have no path between them
	At        []tiles.Cell // by room, from following compass exits
	grid      bool         // every link joins two cells that lie side by side
}

// NewGraph makes the graph of len(area) rooms. Repeated links count once.
func NewGraph(area []int32, links []Link) *Graph {
	g := &Graph{Area: area}
	g.first = make([]int32, len(area)+1)
	for _, l := range links {
		g.first[l.From+1]++
		g.first[l.To+1]++
	}
	for v := range area {
		g.first[v+1] += g.first[v]
	}
	next, listed := slices.Clone(g.first), make([]int32, 2*len(links))
	for _, l := range links {
		listed[next[l.From]] = l.To
		next[l.From]++
		listed[next[l.To]] = l.From
		next[l.To]++
	}
	g.to = listed[:0]
	for v := range int32(len(area)) {
		neighbours := listed[g.first[v]:next[v]]
		slices.Sort(neighbours)
		g.first[v] = int32(len(g.to))
		g.to = append(g.to, slices.DeleteFunc(slices.Compact(neighbours), func(u int32) bool { return u == v })...)
	}
	g.first[len(area)] = int32(len(g.to))
	g.Component, _ = g.components()
	g.layOut(links)
	return g
}

// Grid makes a graph of width by height rooms, row by row, in square areas of the given side.
func Grid(width, height, areaSide int32) *Graph {
	var area []int32
	var links []Link
	for room := range width * height {
		x, y := room%width, room/width
		area = append(area, y/areaSide*((width+areaSide-1)/areaSide)+x/areaSide)
		if x > 0 {
			links = append(links, Link{room - 1, room, tiles.Cell{X: 1}})
		}
		if y > 0 {
			links = append(links, Link{room - width, room, tiles.Cell{Y: 1}})
		}
	}
	return NewGraph(area, links)
}

func (g *Graph) slot(from, to int32) (int32, bool) {
	i, ok := slices.BinarySearch(g.Neighbours(from), to)
	return g.first[from] + int32(i), ok
}

// Traffic counts the crossings of each link, in both directions together.
type Traffic []float32

// NewTraffic returns counts of zero for each link.
func (g *Graph) NewTraffic() Traffic { return make(Traffic, len(g.to)) }

// Cross counts players who went from one room to another. A jump between rooms with no link is left out.
func (g *Graph) Cross(t Traffic, from, to int32, players float32) {
	if out, ok := g.slot(from, to); ok {
		back, _ := g.slot(to, from)
		t[out] += players
		t[back] += players
	}
}

// Regions numbers the connected pieces of areas that have one owner.
func (g *Graph) Regions(owner []int32) (region []int32, count int) {
	return g.label(func(u, v int32) bool { return owner[u] == owner[v] && g.Area[u] == g.Area[v] })
}

// Pieces counts the connected pieces that the owners make.
func (g *Graph) Pieces(owner []int32) int {
	_, count := g.label(func(u, v int32) bool { return owner[u] == owner[v] })
	return count
}

// Borders counts the links whose ends have different owners.
func (g *Graph) Borders(owner []int32) (links int) {
	for u := range int32(g.Len()) {
		for _, v := range g.Neighbours(u) {
			if u < v && owner[u] != owner[v] {
				links++
			}
		}
	}
	return links
}

// Subgraph keeps the given rooms, numbered in the order given, and the links among them.
func (g *Graph) Subgraph(rooms []int32) *Graph {
	number := slices.Repeat([]int32{-1}, g.Len())
	area := make([]int32, len(rooms))
	for i, room := range rooms {
		number[room], area[i] = int32(i), g.Area[room]
	}
	var links []Link
	for _, room := range rooms {
		for _, next := range g.Neighbours(room) {
			if number[next] >= 0 {
				links = append(links, Link{From: number[room], To: number[next]})
			}
		}
	}
	sub := NewGraph(area, links)
	sub.grid = g.grid
	for i, room := range rooms {
		sub.At[i] = g.At[room]
	}
	return sub
}

// Mainland lists the rooms of the largest component.
func (g *Graph) Mainland() (largest []int32) {
	for _, rooms := range members(g.Component, int(slices.Max(g.Component))+1) {
		if len(rooms) > len(largest) {
			largest = rooms
		}
	}
	return largest
}

// members lists the nodes of each group, in order.
func members(group []int32, groups int) [][]int32 {
	size := make([]int32, groups)
	for _, g := range group {
		size[g]++
	}
	lists, all := make([][]int32, groups), make([]int32, len(group))
	for g := range lists {
		lists[g], all = all[:0:size[g]], all[size[g]:]
	}
	for v, g := range group {
		lists[g] = append(lists[g], int32(v))
	}
	return lists
}
