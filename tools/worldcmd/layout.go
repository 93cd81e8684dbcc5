package worldcmd

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

// cell is a place on a map's grid: east, north and up.
type cell [3]int

func (c cell) plus(step [3]int) cell { return cell{c[0] + step[0], c[1] + step[1], c[2] + step[2]} }

// layout gives each room of an area a cell of its own: where it says it is, or else where the
// exits that join it to its neighbours put it.
type layout struct {
	cells      map[world.Ref]cell
	taken      map[cell]bool
	neighbours map[world.Ref][]neighbour
	east       int  // Of every room so far.
	elastic    bool // No room has a position of its own, so any may be moved.
}

type neighbour struct {
	room world.Ref
	step [3]int
}

func layOut(a *world.Area) map[world.Ref]cell {
	l := &layout{cells: map[world.Ref]cell{}, taken: map[cell]bool{}, neighbours: neighbours(a)}
	var placed []world.Ref
	for _, r := range a.Rooms {
		if len(r.At) > 0 {
			var at cell
			copy(at[:], r.At)
			l.place(r.Ref, at)
			placed = append(placed, r.Ref)
		}
	}
	l.spread(placed)
	var alone []world.Ref
	for _, r := range a.Rooms {
		if _, done := l.cells[r.Ref]; done {
			continue
		}
		if len(l.neighbours[r.Ref]) == 0 {
			alone = append(alone, r.Ref)
		} else {
			l.addPiece(r.Ref)
		}
	}
	corner := cell{l.east + 2, 0, 0}
	for i, ref := range alone {
		const perColumn = 8
		l.place(ref, corner.plus([3]int{i / perColumn, -(i % perColumn), 0}))
	}
	return squeeze(l.cells)
}

// neighbours takes every exit within the area as two-way, with a room's own exits first.
func neighbours(a *world.Area) map[world.Ref][]neighbour {
	out, in := map[world.Ref][]neighbour{}, map[world.Ref][]neighbour{}
	for _, r := range a.Rooms {
		for _, exit := range r.Exits {
			if area, _ := world.SplitRef(exit.To); area != a.ID || exit.To == r.Ref {
				continue
			}
			step := [3]int{1, -1, 0} // For an exit that is no direction.
			if d := world.FindDirection(exit.Direction); d != nil {
				step = d.Step
			}
			out[r.Ref] = append(out[r.Ref], neighbour{exit.To, step})
			in[exit.To] = append(in[exit.To], neighbour{r.Ref, [3]int{-step[0], -step[1], -step[2]}})
		}
	}
	for _, r := range a.Rooms {
		out[r.Ref] = append(out[r.Ref], in[r.Ref]...)
	}
	return out
}

// place puts a room in the free cell nearest to the one wanted, on the same floor.
func (l *layout) place(room world.Ref, wanted cell) {
	at := wanted
	for ring := 1; l.taken[at]; ring++ {
		for i := -ring; i <= ring && l.taken[at]; i++ {
			for _, step := range [][3]int{{i, ring}, {ring, i}, {i, -ring}, {-ring, i}} {
				if l.taken[at] {
					at = wanted.plus(step)
				}
			}
		}
	}
	l.cells[room], l.taken[at], l.east = at, true, max(l.east, at[0])
}

func (l *layout) spread(queue []world.Ref) {
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range l.neighbours[queue[0]] {
			if _, done := l.cells[next.room]; !done {
				wanted := l.cells[queue[0]].plus(next.step)
				if l.elastic && l.taken[wanted] && next.step[2] == 0 {
					l.makeWay(wanted, next.step)
				}
				l.place(next.room, wanted)
				queue = append(queue, next.room)
			}
		}
	}
}

// makeWay opens an empty row or column at a cell by pushing all beyond it one step on, so
// that exits stay straight and only grow longer.
func (l *layout) makeWay(at cell, step [3]int) {
	axis := 0
	if step[0] == 0 {
		axis = 1
	}
	clear(l.taken)
	for room, c := range l.cells {
		if (c[axis]-at[axis])*step[axis] >= 0 {
			c[axis] += step[axis]
		}
		l.cells[room], l.taken[c] = c, true
	}
}

// addPiece lays out the rooms joined to one, east of all the others.
func (l *layout) addPiece(first world.Ref) {
	piece := &layout{cells: map[world.Ref]cell{}, taken: map[cell]bool{}, neighbours: l.neighbours, elastic: true}
	piece.place(first, cell{})
	piece.spread([]world.Ref{first})
	west := 0
	for _, at := range piece.cells {
		west = min(west, at[0])
	}
	shift := [3]int{l.east + 2 - west, 0, 0}
	for room, at := range piece.cells {
		l.place(room, at.plus(shift))
	}
}

// squeeze numbers columns from the west, and rows from the top of the highest floor down, with
// floors one below another. A run of empty columns or rows becomes one.
func squeeze(cells map[world.Ref]cell) map[world.Ref]cell {
	var columns, rows []cell
	for _, at := range cells {
		columns, rows = append(columns, cell{at[0]}), append(rows, cell{-at[1], -at[2]})
	}
	number := func(lines []cell) map[cell]int {
		slices.SortFunc(lines, func(a, b cell) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) })
		lines = slices.Compact(lines)
		numbers := map[cell]int{}
		for i := 1; i < len(lines); i++ {
			numbers[lines[i]] = numbers[lines[i-1]] + 2
			if lines[i] == lines[i-1].plus([3]int{1}) {
				numbers[lines[i]]--
			}
		}
		return numbers
	}
	column, row := number(columns), number(rows)
	for room, at := range cells {
		cells[room] = cell{column[cell{at[0]}], row[cell{-at[1], -at[2]}], at[2]}
	}
	return cells
}
