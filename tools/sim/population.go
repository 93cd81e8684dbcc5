package sim

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/plan"
)

// A scenario says how many players are where, over time.
type scenario struct {
	name, title string
	seconds     int
	spots       int  // the places where crowds gather
	roams       bool // they move
	// shares gives the part of the peak that wanders anywhere, and the part at the spots,
	// when so much of the time has passed.
	shares func(passed float64) (wandering, gathered float64)
}

var scenarios = []scenario{
	{"flash", "Flash crowd", 900, 1, false, func(passed float64) (float64, float64) {
		return 0.1, 0.9 * max(0, min(1, (passed-0.1)/0.15, (0.8-passed)/0.15))
	}},
	{"roaming", "Roaming hot spot", 900, 1, true, func(float64) (float64, float64) { return 0.4, 0.6 }},
	{"daily", "Daily cycle, in half an hour", 1800, 4, false, func(passed float64) (float64, float64) {
		online := 0.53 - 0.47*math.Cos(2*math.Pi*passed)
		return online / 2, online / 2
	}},
}

const (
	secondsPerStep = 4  // of a player
	secondsPerRoam = 10 // of a hot spot
	spotShare      = 25 // a spot covers one in so many rooms
)

// A step is one player going through one exit.
type step struct{ from, to int32 }

// A crowd is players who stroll at random within some rooms, and head for them if outside.
type crowd struct {
	players  []int32 // the room of each
	rooms    []int32 // where they log in
	distance []int32 // by room, from the centre; nil for those who wander anywhere
	radius   int32
	route    []int32 // by room, the distance to where the centre is heading
}

// A population plays a scenario. It takes no notice of servers, so every method meets the same one.
type population struct {
	scenario
	graph   *plan.Graph
	peak    int
	random  *rand.Rand
	crowds  []*crowd  // the wanderers first
	players []float32 // by room
	steps   []step    // of the last second
}

func newPopulation(s scenario, g *plan.Graph, peak int, seed uint64) *population {
	p := &population{scenario: s, graph: g, peak: peak, random: rand.New(rand.NewPCG(seed, 0)), players: make([]float32, g.Len())}
	everywhere := &crowd{}
	for room := range int32(g.Len()) {
		everywhere.rooms = append(everywhere.rooms, room)
	}
	p.crowds = []*crowd{everywhere}
	mainland := g.Mainland()
	for range s.spots {
		c := &crowd{}
		p.centre(c, mainland[p.random.IntN(len(mainland))])
		p.crowds = append(p.crowds, c)
	}
	p.advance(0)
	return p
}

// explore lists the rooms that can be reached from one, nearest first, with their distances.
func (p *population) explore(from int32) (rooms, distance []int32) {
	rooms, distance = []int32{from}, slices.Repeat([]int32{-1}, p.graph.Len())
	distance[from] = 0
	for i := 0; i < len(rooms); i++ {
		for _, next := range p.graph.Neighbours(rooms[i]) {
			if distance[next] < 0 {
				distance[next], rooms = distance[rooms[i]]+1, append(rooms, next)
			}
		}
	}
	return rooms, distance
}

func (p *population) centre(c *crowd, room int32) {
	reached, distance := p.explore(room)
	c.rooms, c.distance = reached[:min(len(reached), 1+p.graph.Len()/spotShare)], distance
	c.radius = distance[c.rooms[len(c.rooms)-1]]
}

// downhill returns a neighbouring room that is nearer, or the room itself if it is there.
func (p *population) downhill(room int32, distance []int32) int32 {
	exits := p.graph.Neighbours(room)
	for i, first := 0, p.random.IntN(max(len(exits), 1)); i < len(exits); i++ {
		if next := exits[(first+i)%len(exits)]; distance[next] < distance[room] {
			return next
		}
	}
	return room
}

func (p *population) roam(c *crowd) {
	if c.route == nil || c.route[c.rooms[0]] == 0 {
		reached, _ := p.explore(c.rooms[0])
		_, c.route = p.explore(reached[len(reached)/2+p.random.IntN(len(reached)-len(reached)/2)])
	}
	p.centre(c, p.downhill(c.rooms[0], c.route))
}

// advance plays one second: players log in and out, and some take a step.
func (p *population) advance(second int) {
	wandering, gathered := p.shares(float64(second) / float64(p.seconds))
	p.steps = p.steps[:0]
	for _, c := range p.crowds {
		share := wandering
		if c.distance != nil {
			share = gathered / float64(p.spots)
			if p.roams && second%secondsPerRoam == 0 {
				p.roam(c)
			}
		}
		p.resize(c, int(share*float64(p.peak)))
		for i := second % secondsPerStep; i < len(c.players); i += secondsPerStep {
			from := c.players[i]
			to, exits := from, p.graph.Neighbours(from)
			if c.distance != nil && c.distance[from] > c.radius {
				to = p.downhill(from, c.distance)
			} else if len(exits) > 0 {
				to = exits[p.random.IntN(len(exits))]
			}
			c.players[i], p.steps = to, append(p.steps, step{from, to})
			p.players[from]--
			p.players[to]++
		}
	}
}

func (p *population) resize(c *crowd, size int) {
	for len(c.players) < size {
		room := c.rooms[p.random.IntN(len(c.rooms))]
		c.players = append(c.players, room)
		p.players[room]++
	}
	for _, room := range c.players[size:] {
		p.players[room]--
	}
	c.players = c.players[:size]
}
