package sim

import (
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/kingsgate-mud/kingsgate/world/plan"
	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

type paper struct {
	Seed uint64 `default:"1" help:"The same seed gives the same figures."`
}

func (*paper) Help() string {
	return `Example:

    kingsgate sim paper --seed 2`
}

func (p *paper) Run() error {
	reproduce(os.Stdout, p.Seed)
	return nil
}

// A colouring shares a square of tiles between two servers, row by row.
type colouring []string

// The cases of the paper's Table 1: what the basic method may make, and what the contiguity check allows.
var cases = []struct {
	odd, valid colouring
	reported   float64 // the ratio of their crossings, over all walkers, in its Table 2
}{
	{colouring{"#.", ".#"}, colouring{"##", ".."}, 75.0 / 31},
	{colouring{"#..", ".#.", "..#"}, colouring{"##.", "#..", "..."}, 146.0 / 72},
	{colouring{"#.#", ".#.", "#.#"}, colouring{"##.", "##.", "..."}, 234.0 / 82},
}

func (c colouring) measure() (pieces, borders int) {
	var owner []int32
	for _, colour := range strings.Join(c, "") {
		owner = append(owner, colour)
	}
	g := plan.Grid(int32(len(c)), int32(len(c)), 1)
	return g.Pieces(owner), g.Borders(owner)
}

// walk counts a walker's crossings in 1,000 steps on a torus, with and without the steps that wrap.
func (c colouring) walk(seed uint64) (all, inside float64) {
	const side, steps = 24, 2_000_000
	random := rand.New(rand.NewPCG(seed, 0))
	colour := func(x, y int) byte { return c[y*len(c)/side][x*len(c)/side] }
	x, y := random.IntN(side), random.IntN(side)
	for range steps {
		step := [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[random.IntN(4)]
		toX, toY := (x+step[0]+side)%side, (y+step[1]+side)%side
		if colour(x, y) != colour(toX, toY) {
			all++
			if toX == x+step[0] && toY == y+step[1] {
				inside++
			}
		}
		x, y = toX, toY
	}
	return all * 1000 / steps, inside * 1000 / steps
}

// The paper's own loads were in its figures; these give both of its sequences of splits.
var nineLoads = [][]float32{
	{11, 12, 3, 0, 0, 6, 3, 8, 3},
	{11, 12, 6, 14, 0, 6, 3, 8, 5},
	{15, 12, 14, 14, 10, 8, 5, 16, 8},
	{24, 13, 15, 14, 19, 18, 19, 17, 13},
}

var nineServers = []string{"P", "C1", "C2", "C3", "C4"}

// nineRegions plays the paper's example, and describes each split.
func nineRegions(m tiles.Method) (*tiles.Cluster, []string) {
	m.SplitCapacity, m.MergeCapacity = 40, 20
	c := tiles.NewCluster(m, plan.Grid(3, 3, 1).At, len(nineServers))
	c.Cut(0, 3)
	var splits []string
	for _, load := range nineLoads {
		h, _ := c.Split(load)
		var letters []byte
		for _, t := range h.Tiles {
			letters = append(letters, 'A'+byte(t))
		}
		splits = append(splits, nineServers[h.From]+" gives "+string(letters)+" ("+string(h.Order)+")")
	}
	return c, splits
}

// nineMerges lets the example's servers merge at the given loads.
func nineMerges(m tiles.Method, serverLoads []float32) string {
	c, _ := nineRegions(m)
	owner, players := make([]int32, 9), make([]float32, 9)
	c.Owners(owner)
	counted := map[int32]bool{}
	for room, server := range owner {
		if !counted[server] {
			counted[server], players[room] = true, serverLoads[server]
		}
	}
	var merges []string
	for from, to, ok := c.Merge(players); ok; from, to, ok = c.Merge(players) {
		merges = append(merges, nineServers[from]+" joins "+nineServers[to])
	}
	if merges == nil {
		return "nothing"
	}
	return strings.Join(merges, ", ")
}

func reproduce(out io.Writer, seed uint64) {
	var one, two, splits, merges table
	one.add("case|odd|pieces|borders|valid|pieces|borders")
	two.add("case|odd|valid|ratio|odd, no wrap|valid, no wrap|ratio|the paper's ratio")
	for i, c := range cases {
		oddPieces, oddBorders := c.odd.measure()
		pieces, borders := c.valid.measure()
		one.add("%d|%s|%d|%d|%s|%d|%d", i+1, strings.Join(c.odd, "/"), oddPieces, oddBorders, strings.Join(c.valid, "/"), pieces, borders)
		oddAll, oddInside := c.odd.walk(seed)
		all, inside := c.valid.walk(seed)
		two.add("%d|%.1f|%.1f|%.2f|%.1f|%.1f|%.2f|%.1f", i+1, oddAll, all, oddAll/all, oddInside, inside, oddInside/inside, c.reported)
	}
	one.print(out, "Table 1: the pieces and borders of odd and valid groupings")
	two.print(out, "Table 2: crossings in 1,000 random steps on a 24 by 24 torus")

	_, extended := nineRegions(tiles.Method{})
	_, basic := nineRegions(tiles.Method{Basic: true})
	splits.add("players in A to I|published|basic")
	for i, load := range nineLoads {
		splits.add("%v|%s|%s", load, extended[i], basic[i])
	}
	splits.print(out, "Nine regions (GHI/DEF/ABC): splits")
	merges.add("players on P, C1 to C4|PntMrg|ChMrg")
	for _, load := range [][]float32{{10, 18, 4, 18, 12}, {10, 14, 4, 18, 6}} {
		merges.add("%v|%s|%s", load, nineMerges(tiles.Method{}, load), nineMerges(tiles.Method{ChildMerge: true}, load))
	}
	merges.print(out, "Nine regions: merges")
}
