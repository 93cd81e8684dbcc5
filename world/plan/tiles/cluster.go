package tiles

import "slices"

// A Method is one variant of the paper's.
type Method struct {
	SplitCapacity, MergeCapacity float64
	Basic                        bool // leave out the contiguity check
	ChildMerge                   bool // ChMrg: try siblings after the parent. Otherwise PntMrg.
}

// A frame is one tile cut n by n. The servers that hold its tiles are siblings, and
// children of its maker.
type frame struct {
	n        int
	tiles    []tile
	holder   []int
	maker    int
	outer    *frame // the frame of the tile that was cut
	children []int  // oldest first
}

func (f *frame) heldBy(servers ...int) (tiles []int) {
	for t, holder := range f.holder {
		if slices.Contains(servers, holder) {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// A Cluster runs the method over time. Server 0 starts with the whole world.
type Cluster struct {
	Method
	at       []Cell
	frames   []*frame  // by server, the innermost frame in which it holds tiles; nil for a spare
	children []int     // every server but the first that is in use, oldest first
	players  []float32 // by room
	loads    []float64 // by server
}

// NewCluster makes a cluster of the given size for rooms that lie at the given cells.
func NewCluster(m Method, at []Cell, servers int) *Cluster {
	rooms := make([]int32, len(at))
	for i := range rooms {
		rooms[i] = int32(i)
	}
	c := &Cluster{Method: m, at: at, frames: make([]*frame, servers)}
	c.frames[0] = &frame{n: 1, tiles: []tile{bound(at, rooms)}, holder: []int{0}}
	return c
}

// Owners writes each room's server into owner.
func (c *Cluster) Owners(owner []int32) {
	for server, f := range c.frames {
		if f == nil {
			continue
		}
		for _, t := range f.heldBy(server) {
			for _, room := range f.tiles[t].rooms {
				owner[room] = int32(server)
			}
		}
	}
}

// weigh takes the players in each room as the load for the splits and merges that follow.
func (c *Cluster) weigh(players []float32) {
	c.players, c.loads = players, make([]float64, len(c.frames))
	for server, f := range c.frames {
		if f == nil {
			continue
		}
		for _, t := range f.heldBy(server) {
			c.loads[server] += f.tiles[t].load(players)
		}
	}
}

// Balance makes every split and merge that the load calls for, and reports whether there were any.
func (c *Cluster) Balance(players []float32) (changed bool) {
	for c.weigh(players); ; changed = true {
		if _, _, merged := c.merge(); !merged {
			if _, split := c.split(); !split {
				return changed
			}
		}
	}
}

// Cut makes n by n tiles of the one tile that a server holds.
func (c *Cluster) Cut(server, n int) {
	outer := c.frames[server]
	tiles := outer.tiles[outer.heldBy(server)[0]].cut(c.at, n)
	c.frames[server] = &frame{n: n, tiles: tiles, holder: slices.Repeat([]int{server}, n*n), maker: server, outer: outer}
}

// A Handover is the outcome of one split.
type Handover struct {
	From, To int
	Tiles    []int // counted row by row from the bottom left
	Order    Order
}

// Split has the first overloaded server that can do so hand tiles to a spare.
func (c *Cluster) Split(players []float32) (Handover, bool) {
	c.weigh(players)
	return c.split()
}

func (c *Cluster) split() (Handover, bool) {
	spare := slices.Index(c.frames, nil)
	for server := range c.frames {
		if spare < 0 || c.loads[server] < c.SplitCapacity || !c.divisible(server) {
			continue
		}
		f := c.frames[server]
		g, ok := aggregate(f.n, loads(f.tiles, c.players), func(t int) bool { return f.holder[t] == server }, 0.5, !c.Basic)
		if !ok {
			continue
		}
		given := g.prefix
		if g.restLoad < g.prefixLoad || g.restLoad == g.prefixLoad && len(g.rest) < len(g.prefix) {
			given = g.rest
		}
		for _, t := range given {
			f.holder[t] = spare
			c.loads[spare] += f.tiles[t].load(c.players)
		}
		c.loads[server] -= c.loads[spare]
		c.frames[spare], c.children, f.children = f, append(c.children, spare), append(f.children, spare)
		return Handover{server, spare, f.heldBy(spare), g.order}, true
	}
	return Handover{}, false
}

// divisible reports whether the server holds several tiles, after cutting a lone one into
// the fewest of 4, 9 or 16 that leave none overloaded.
func (c *Cluster) divisible(server int) bool {
	f := c.frames[server]
	held := f.heldBy(server)
	if len(held) > 1 {
		return true
	}
	only := f.tiles[held[0]]
	if only.smallest(c.at) {
		return false
	}
	n := 2
	for n < 4 && slices.Max(loads(only.cut(c.at, n), c.players)) >= c.SplitCapacity {
		n++
	}
	c.Cut(server, n)
	return true
}

// Merge has the oldest child that can do so hand over all its tiles and become a spare.
// The paper does not say how tiles of two sizes would be regrouped, so a server that has
// cut its tile again neither gives nor takes until it is whole.
func (c *Cluster) Merge(players []float32) (from, to int, ok bool) {
	c.weigh(players)
	return c.merge()
}

func (c *Cluster) merge() (from, to int, ok bool) {
	for _, child := range c.children {
		f := c.frames[child]
		if f.maker == child {
			continue
		}
		takers := []int{f.maker}
		if c.ChildMerge {
			takers = append(takers, f.children...)
		}
		for _, taker := range takers {
			if taker != child && c.frames[taker] == f && c.loads[child]+c.loads[taker] <= c.MergeCapacity &&
				(c.Basic || connected(f.n, f.heldBy(child, taker))) {
				c.release(child, taker)
				return child, taker, true
			}
		}
	}
	return 0, 0, false
}

func (c *Cluster) release(child, taker int) {
	f := c.frames[child]
	for _, t := range f.heldBy(child) {
		f.holder[t] = taker
	}
	c.loads[taker], c.loads[child] = c.loads[taker]+c.loads[child], 0
	isChild := func(server int) bool { return server == child }
	c.frames[child], c.children, f.children = nil, slices.DeleteFunc(c.children, isChild), slices.DeleteFunc(f.children, isChild)
	if len(f.children) == 0 {
		c.frames[f.maker] = f.outer
	}
}
