// Package tiles is the method of Farooq, Glauert and Zia, "Load Balancing for Virtual
// Worlds by Splitting and Merging Spatial Regions" (2018): cut a square into tiles, and
// hand a connected group of them to a spare server. It is the baseline for package plan,
// which also tries its straight cuts where rooms form a grid.
package tiles

import "math"

// A Cell is where a room lies on the plane: x east, y north. Rooms may share one.
type Cell struct{ X, Y int32 }

type rect struct{ x, y, width, height float64 }

// A tile is a rectangle and the rooms in it.
type tile struct {
	rect
	rooms []int32
}

// Bounds returns the bottom left corner and the size of the smallest rectangle that holds the rooms.
func Bounds(at []Cell, rooms []int32) (corner, size Cell) {
	low, high := Cell{math.MaxInt32, math.MaxInt32}, Cell{math.MinInt32, math.MinInt32}
	for _, room := range rooms {
		c := at[room]
		low, high = Cell{min(low.X, c.X), min(low.Y, c.Y)}, Cell{max(high.X, c.X), max(high.Y, c.Y)}
	}
	return low, Cell{high.X - low.X + 1, high.Y - low.Y + 1}
}

func bound(at []Cell, rooms []int32) tile {
	corner, size := Bounds(at, rooms)
	return tile{rect{float64(corner.X), float64(corner.Y), float64(size.X), float64(size.Y)}, rooms}
}

// smallest reports whether cutting t could not part any rooms.
func (t tile) smallest(at []Cell) bool {
	for _, room := range t.rooms {
		if at[room] != at[t.rooms[0]] {
			return false
		}
	}
	return true
}

// cut makes n by n equal tiles, row by row from the bottom left.
func (t tile) cut(at []Cell, n int) []tile {
	width, height := t.width/float64(n), t.height/float64(n)
	tiles := make([]tile, n*n)
	for i := range tiles {
		tiles[i].rect = rect{t.x + float64(i%n)*width, t.y + float64(i/n)*height, width, height}
	}
	for _, room := range t.rooms {
		column := min(int((float64(at[room].X)+0.5-t.x)/width), n-1)
		row := min(int((float64(at[room].Y)+0.5-t.y)/height), n-1)
		tiles[row*n+column].rooms = append(tiles[row*n+column].rooms, room)
	}
	return tiles
}

func (t tile) load(players []float32) (sum float64) {
	for _, room := range t.rooms {
		sum += float64(players[room])
	}
	return sum
}

func loads(tiles []tile, players []float32) []float64 {
	sums := make([]float64, len(tiles))
	for i, t := range tiles {
		sums[i] = t.load(players)
	}
	return sums
}

// connected is the paper's contiguity check: a four-way flood fill over the given tiles
// of an n by n square.
func connected(n int, tiles []int) bool {
	dry := make([]bool, n*n)
	for _, t := range tiles {
		dry[t] = true
	}
	dry[tiles[0]] = false
	wet := []int{tiles[0]}
	for i := 0; i < len(wet); i++ {
		row, column := wet[i]/n, wet[i]%n
		for _, next := range [][2]int{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}} {
			if r, c := next[0], next[1]; r >= 0 && r < n && c >= 0 && c < n && dry[r*n+c] {
				dry[r*n+c] = false
				wet = append(wet, r*n+c)
			}
		}
	}
	return len(wet) == len(tiles)
}
