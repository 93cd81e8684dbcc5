package plan

import (
	"math"
	"slices"
	"time"
)

// The waits that keep the rebalancer from flapping.
const (
	Sustained = 3 * time.Second  // of overload before a split; none at the sim capacity
	Calm      = 15 * time.Second // of being unneeded before a server is given back
	Retry     = 3 * time.Second  // between two plans for one server
)

// A Reading is the load of one server.
type Reading struct {
	Name string
	Server
	Players float64
	Rooms   int
}

// A Policy says when to plan. It acts only on what has lasted, and the gap between the
// merge and split capacities does the rest: no load is both a reason to split and to merge.
type Policy struct{ watches map[string]watch }

// A watch holds since when a server has been overloaded or unneeded; zero if it is not.
type watch struct{ hot, calm, rest time.Time }

// Observe takes the loads, about once a second, and returns the servers to pass to
// Planner.Relieve and to Planner.Release, by their place in readings.
func (p *Policy) Observe(now time.Time, readings []Reading) (hot, calm []int32) {
	working := func(r Reading) bool { return r.Rooms > 0 && !r.Closed }
	var room float64 // that merges could fill
	for _, r := range readings {
		if working(r) {
			room += max(float64(r.Merge)-r.Players, 0)
		}
	}
	watches := make(map[string]watch, len(readings))
	for i, r := range readings {
		if !working(r) {
			continue
		}
		unneeded := !r.Held && (r.Players > 0 && r.Players <= room-max(float64(r.Merge)-r.Players, 0) ||
			slices.ContainsFunc(readings, func(o Reading) bool { return o.Name != r.Name && working(o) && o.takes(o.Players, r.Players) }))
		w := p.watches[r.Name]
		w.hot, w.calm = since(w.hot, now, r.Players >= float64(r.Split)), since(w.calm, now, unneeded)
		switch {
		case now.Before(w.rest):
		case !w.hot.IsZero() && (now.Sub(w.hot) >= Sustained || r.Players >= float64(r.Sim)):
			hot, w.rest = append(hot, int32(i)), now.Add(Retry)
		case !w.calm.IsZero() && now.Sub(w.calm) >= Calm:
			calm, w.rest = append(calm, int32(i)), now.Add(Retry)
		}
		watches[r.Name] = w
	}
	p.watches = watches
	return hot, calm
}

// Relieved notes that a server gave or took rooms because of an overload. Its calm starts
// anew, so that the next merge cannot undo that at once.
func (p *Policy) Relieved(name string) {
	if w, ok := p.watches[name]; ok {
		p.watches[name] = watch{hot: w.hot, rest: w.rest}
	}
}

func since(start, now time.Time, holds bool) time.Time {
	switch {
	case !holds:
		return time.Time{}
	case start.IsZero():
		return now
	}
	return start
}

// Fade ages the counts, so that a crossing a minute ago counts half.
func (t Traffic) Fade(elapsed time.Duration) {
	left := float32(math.Exp2(-elapsed.Minutes()))
	for i, count := range t {
		if count < negligible {
			t[i] = 0
		} else {
			t[i] = count * left
		}
	}
}
