package sim

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/plot"
	"github.com/kingsgate-mud/kingsgate/world/plan"
)

type cuts struct {
	Setting setting `embed:""`
	Servers []int   `default:"2,4,8" help:"The numbers of servers to divide it among."`
}

func (*cuts) Help() string {
	return `Example:

    kingsgate sim cuts --world myworld --servers 2,3`
}

func (c *cuts) Run() error {
	if len(c.Servers) == 0 || slices.Min(c.Servers) < 1 || slices.Max(c.Servers) > mostServers {
		return fmt.Errorf("--servers must be from 1 to %d", mostServers)
	}
	g, err := c.Setting.graph()
	if err != nil {
		return err
	}
	return c.Setting.compareCuts(os.Stdout, g, c.Servers)
}

// imbalance is the size of the largest part over the mean.
func imbalance(part []int32, parts int) float64 {
	size := make([]int, parts)
	for _, p := range part {
		size[p]++
	}
	return float64(slices.Max(size)*parts) / float64(len(part))
}

func (s setting) compareCuts(out io.Writer, whole *plan.Graph, servers []int) error {
	g := whole.Subgraph(whole.Mainland())
	chart := plot.Chart{Title: "Links cut", XLabel: "servers", Series: []plot.Series{{Name: "published"}, {Name: "ours"}}}
	var t table
	t.add("servers|method|links cut|largest/mean|pieces|time")
	for _, parts := range servers {
		chart.Categories = append(chart.Categories, strconv.Itoa(parts))
		for i, divide := range []func() []int32{
			func() []int32 { return plan.Published(g, parts) },
			func() []int32 { return plan.Partition(g, parts, s.Seed) },
		} {
			start := time.Now()
			part := divide()
			took, series := time.Since(start), &chart.Series[i]
			t.add("%d|%s|%d|%.2f|%d|%d ms", parts, series.Name, g.Borders(part), imbalance(part, parts), g.Pieces(part), took.Milliseconds())
			series.Y = append(series.Y, float64(g.Borders(part)))
		}
	}
	t.print(out, fmt.Sprintf("Dividing the largest component (%d of %d rooms), every room and link weighing 1", g.Len(), whole.Len()))
	return s.draw(out, "cuts", chart)
}
