package sim

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/plot"
	"github.com/kingsgate-mud/kingsgate/world/plan"
)

type crowds struct {
	Setting       setting  `embed:""`
	Scenario      []string `default:"flash,roaming,daily" enum:"flash,roaming,daily" help:"Which to play."`
	Players       int      `default:"2000" help:"Players at the peak."`
	Servers       int      `default:"16" help:"Servers to be had."`
	SplitCapacity int      `placeholder:"N" help:"Players at which a server is overloaded. Default: 2.5 times an even share."`
	MergeCapacity int      `placeholder:"N" help:"Players up to which servers merge. Default: half the split capacity."`
}

func (*crowds) Help() string {
	return `Example:

    kingsgate sim crowds --scenario flash --players 5000 --servers 8`
}

func (c *crowds) Run(ctx context.Context) error {
	if err := c.check(); err != nil {
		return err
	}
	g, err := c.Setting.graph()
	if err != nil {
		return err
	}
	return c.compare(ctx, os.Stdout, g)
}

func (c *crowds) capacity() plan.Capacity {
	split := cmp.Or(c.SplitCapacity, max(5*c.Players/(2*c.Servers), 2))
	return plan.Capacity{Merge: cmp.Or(c.MergeCapacity, split/2), Split: split, Sim: split + split/4}
}

func (c *crowds) check() error {
	switch {
	case c.Players < 1 || c.Players > mostPlayers:
		return fmt.Errorf("--players must be from 1 to %d", mostPlayers)
	case c.Servers < 1 || c.Servers > mostServers:
		return fmt.Errorf("--servers must be from 1 to %d", mostServers)
	}
	return c.capacity().Check()
}

// A result is how one method fared. Each slice has a value for each second.
type result struct {
	method
	owner                              []int32
	crossings, moved, fullest, servers []float64 // the first two are running totals
	overloaded                         int       // seconds in which any server was
	spells                             []int     // by server, the seconds for which it has been overloaded
	longest                            int
	slowest                            time.Duration
}

// second lets the method act on one second of play, and records the outcome.
func (r *result) second(now time.Time, p *population, servers, split int) {
	var crossings, moved float64
	if n := len(r.crossings); n > 0 {
		crossings, moved = r.crossings[n-1], r.moved[n-1]
	}
	for _, s := range p.steps {
		if r.owner[s.from] != r.owner[s.to] {
			crossings++
		}
	}
	before, start := slices.Clone(r.owner), time.Now()
	r.adjust(now, p, r.owner)
	r.slowest = max(r.slowest, time.Since(start))

	load, used := make([]float64, servers), make([]float64, servers)
	for room, server := range r.owner {
		load[server], used[server] = load[server]+float64(p.players[room]), 1
		if server != before[room] {
			moved += float64(p.players[room])
		}
	}
	if slices.Max(load) >= float64(split) {
		r.overloaded++
	}
	for server := range load {
		if r.spells[server]++; load[server] < float64(split) {
			r.spells[server] = 0
		}
	}
	r.longest = max(r.longest, slices.Max(r.spells))
	r.crossings, r.moved = append(r.crossings, crossings), append(r.moved, moved)
	r.fullest, r.servers = append(r.fullest, slices.Max(load)), append(r.servers, sum(used))
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

// play runs every method against one population. Each first settles on the opening load, uncounted.
func (c *crowds) play(ctx context.Context, s scenario, g *plan.Graph) ([]*result, error) {
	const settling = 30
	p, capacity := newPopulation(s, g, c.Players, c.Setting.Seed), c.capacity()
	var results []*result
	for _, m := range methods(g, c.Servers, capacity, c.Setting.Seed) {
		r := &result{method: m, owner: make([]int32, g.Len()), spells: make([]int, c.Servers)}
		for second := -settling; second < 0; second++ {
			m.adjust(time.Unix(int64(second), 0), p, r.owner)
		}
		results = append(results, r)
	}
	for second := 0; second < s.seconds && ctx.Err() == nil; second++ {
		p.advance(second)
		for _, r := range results {
			r.second(time.Unix(int64(second), 0), p, c.Servers, capacity.Split)
		}
	}
	return results, ctx.Err()
}

func (c *crowds) compare(ctx context.Context, out io.Writer, g *plan.Graph) error {
	for _, s := range scenarios {
		if !slices.Contains(c.Scenario, s.name) {
			continue
		}
		results, err := c.play(ctx, s, g)
		if err != nil {
			return err
		}
		var t table
		t.add("method|crossings|peak load|overloaded|longest|server-hours|players moved|slowest plan")
		for _, r := range results {
			t.add("%s|%.0f|%.0f|%d s|%d s|%.2f|%.0f|%d ms", r.name, slices.Max(r.crossings), slices.Max(r.fullest), r.overloaded, r.longest,
				sum(r.servers)/3600, slices.Max(r.moved), r.slowest.Milliseconds())
		}
		t.print(out, fmt.Sprintf("%s: %d rooms, %d players, %d servers, split at %d, merge at %d",
			s.title, g.Len(), c.Players, c.Servers, c.capacity().Split, c.capacity().Merge))
		err = c.Setting.draw(out, s.name,
			chart(s.title+": players on the fullest server", results, func(r *result) []float64 { return r.fullest }),
			chart("Servers in use", results, func(r *result) []float64 { return r.servers }),
			chart("Border crossings so far", results, func(r *result) []float64 { return r.crossings }),
			chart("Players moved so far", results, func(r *result) []float64 { return r.moved }))
		if err != nil {
			return err
		}
	}
	return nil
}

func chart(title string, results []*result, values func(*result) []float64) plot.Chart {
	const points = 150
	c := plot.Chart{Title: title, XLabel: "minutes"}
	for _, r := range results {
		series, all := plot.Series{Name: r.name}, values(r)
		for from, stride := 0, len(all)/points; from < len(all); from += stride {
			series.X, series.Y = append(series.X, float64(from)/60), append(series.Y, slices.Max(all[from:min(from+stride, len(all))]))
		}
		c.Series = append(c.Series, series)
	}
	return c
}
