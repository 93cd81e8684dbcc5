package plan

import (
	"math"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

// layOut places rooms breadth first along compass exits, and the components side by side.
func (g *Graph) layOut(links []Link) {
	step := make([]tiles.Cell, len(g.to))
	for _, l := range slices.Backward(links) {
		if out, ok := g.slot(l.From, l.To); ok && l.Step != (tiles.Cell{}) {
			back, _ := g.slot(l.To, l.From)
			step[out], step[back] = l.Step, tiles.Cell{X: -l.Step.X, Y: -l.Step.Y}
		}
	}
	g.At, g.grid = make([]tiles.Cell, g.Len()), true
	placed, order := make([]bool, g.Len()), make([]int32, 0, g.Len())
	var components [][]int32
	for start := range placed {
		if placed[start] {
			continue
		}
		first := len(order)
		placed[start], order = true, append(order, int32(start))
		for i := first; i < len(order); i++ {
			u := order[i]
			for slot := g.first[u]; slot < g.first[u+1]; slot++ {
				v, cell := g.to[slot], tiles.Cell{X: g.At[u].X + step[slot].X, Y: g.At[u].Y + step[slot].Y}
				if !placed[v] {
					placed[v], g.At[v], order = true, cell, append(order, v)
				}
				g.grid = g.grid && cell == g.At[v] && cell != g.At[u]
			}
		}
		components = append(components, order[first:])
	}
	g.shelve(components)
}

// shelve moves the components into rows that together are about square.
func (g *Graph) shelve(components [][]int32) {
	var cells float64
	for _, rooms := range components {
		_, size := tiles.Bounds(g.At, rooms)
		cells += float64(size.X+1) * float64(size.Y+1)
	}
	var next tiles.Cell
	var top int32
	for _, rooms := range components {
		corner, size := tiles.Bounds(g.At, rooms)
		if float64(next.X) > 1.5*math.Sqrt(cells) {
			next = tiles.Cell{Y: top}
		}
		for _, room := range rooms {
			g.At[room].X += next.X - corner.X
			g.At[room].Y += next.Y - corner.Y
		}
		next.X, top = next.X+size.X+1, max(top, next.Y+size.Y+1)
	}
}
