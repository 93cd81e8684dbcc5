package tiles

import (
	"math"
	"slices"
)

// An Order is a way of gathering tiles, starting from a corner.
type Order string

// The paper's four orders.
const (
	RR     Order = "RR"     // row by row
	CC     Order = "CC"     // column by column
	RCnT   Order = "RCnT"   // a row and a column in turn
	RCnTwD Order = "RCnTwD" // the same, with the diagonal: a growing square
)

// sequence lists the tiles of an n by n square in this order, from a bottom corner.
func (o Order) sequence(n int, fromRight bool) []int {
	tiles := make([]int, 0, n*n)
	add := func(row, column int) {
		if fromRight {
			column = n - 1 - column
		}
		tiles = append(tiles, row*n+column)
	}
	for i := range n {
		switch o {
		case RR:
			for j := range n {
				add(i, j)
			}
		case CC:
			for j := range n {
				add(j, i)
			}
		case RCnT:
			for j := i; j < n; j++ {
				add(i, j)
			}
			for j := i + 1; j < n; j++ {
				add(j, i)
			}
		case RCnTwD:
			for j := range i {
				add(j, i)
				add(i, j)
			}
			add(i, i)
		}
	}
	return tiles
}

// A grouping parts tiles into a prefix of one order and the rest.
type grouping struct {
	order                Order
	prefix, rest         []int
	prefixLoad, restLoad float64
}

// heavier is the load of the heavier side, where the prefix is meant to carry share of it all.
func (g grouping) heavier(share float64) float64 {
	return max(g.prefixLoad/share, g.restLoad/(1-share))
}

// aggregate picks the best balanced grouping of the held tiles, the earliest on a tie.
func aggregate(n int, load []float64, held func(tile int) bool, share float64, contiguous bool) (grouping, bool) {
	var candidates []grouping
	for _, fromRight := range []bool{false, true} {
		for _, order := range []Order{RR, CC, RCnT, RCnTwD} {
			tiles := slices.DeleteFunc(order.sequence(n, fromRight), func(t int) bool { return !held(t) })
			var total, sum float64
			for _, t := range tiles {
				total += load[t]
			}
			for i := 1; i < len(tiles); i++ {
				sum += load[tiles[i-1]]
				candidates = append(candidates, grouping{order, tiles[:i], tiles[i:], sum, total - sum})
			}
		}
	}
	for len(candidates) > 0 {
		best, lightest := 0, math.Inf(1)
		for i := range candidates {
			if heavier := candidates[i].heavier(share); heavier < lightest {
				best, lightest = i, heavier
			}
		}
		if g := candidates[best]; !contiguous || connected(n, g.prefix) && connected(n, g.rest) {
			return g, true
		}
		candidates = slices.Delete(candidates, best, best+1)
	}
	return grouping{}, false
}

// Divide cuts rooms into parts of equal weight by halving again and again, each time with
// the coarsest tiles that come within 1% of half. A part may be empty where rooms share a cell.
func Divide(at []Cell, rooms []int32, weight []float32, parts int) [][]int32 {
	whole := bound(at, rooms)
	if parts == 1 || whole.smallest(at) {
		return append([][]int32{rooms}, make([][]int32, parts-1)...)
	}
	const finest = 128
	share, total := float64(parts/2)/float64(parts), whole.load(weight)
	var tiles []tile
	var halves grouping
	for _, n := range []int{2, 3, 4, 8, 16, 32, 64, finest} {
		tiles = whole.cut(at, n)
		halves, _ = aggregate(n, loads(tiles, weight), func(int) bool { return true }, share, true)
		if halves.heavier(share) <= 1.01*total || float64(n) >= max(whole.width, whole.height) {
			break
		}
	}
	gather := func(side []int) (rooms []int32) {
		for _, t := range side {
			rooms = append(rooms, tiles[t].rooms...)
		}
		return rooms
	}
	return append(Divide(at, gather(halves.prefix), weight, parts/2), Divide(at, gather(halves.rest), weight, parts-parts/2)...)
}
