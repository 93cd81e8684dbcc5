// Package plot draws line and bar charts as self-contained SVG. It uses the viewer's
// fonts, so it adds none to the program.
package plot

import (
	"bytes"
	"fmt"
	"html"
	"math"
)

// A Chart is one pair of axes.
type Chart struct {
	Title          string
	XLabel, YLabel string
	Series         []Series
	// Categories makes it a bar chart: a group of bars for each, with heights from Series.Y.
	Categories []string
	// LogX and LogY leave out points at or below zero.
	LogX, LogY bool
}

// A Series is one line, or one bar in each group.
type Series struct {
	Name   string
	X, Y   []float64
	Dashed bool // for limits and targets
}

const (
	chartWidth, chartHeight = 520, 320
	left, right             = 66, chartWidth - 24
	top, bottom             = 62, chartHeight - 46
	chartsPerRow            = 2
	mostMarkedPoints        = 16
)

// The Okabe-Ito palette, which colour-blind readers can tell apart.
var palette = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"}

// SVG draws the charts in one image, two to a row.
func SVG(charts ...Chart) []byte {
	width := chartWidth * min(len(charts), chartsPerRow)
	height := chartHeight * ((len(charts) + chartsPerRow - 1) / chartsPerRow)
	var c canvas
	c.put(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="12" fill="#222">`, width, height)
	c.put(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	for i, chart := range charts {
		c.put(`<g transform="translate(%d %d)">`, i%chartsPerRow*chartWidth, i/chartsPerRow*chartHeight)
		c.chart(chart)
		c.put(`</g>`)
	}
	c.put(`</svg>`)
	return c.Bytes()
}

type canvas struct{ bytes.Buffer }

func (c *canvas) put(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) text(x, y float64, anchor, attributes, s string) {
	c.put(`<text x="%.1f" y="%.1f" text-anchor="%s"%s>%s</text>`, x, y, anchor, attributes, html.EscapeString(s))
}

func (c *canvas) chart(chart Chart) {
	var xs []float64
	ys := []float64{0}
	for _, s := range chart.Series {
		xs, ys = append(xs, s.X...), append(ys, s.Y...)
	}
	y := newAxis(ys, chart.LogY, bottom, top)
	for _, tick := range y.ticks {
		c.put(`<path d="M%d %.1fH%d" stroke="#ddd"/>`, left, y.place(tick), right)
		c.text(left-6, y.place(tick)+4, "end", "", tickLabel(tick))
	}
	c.text(left, 22, "start", ` font-size="14" font-weight="bold"`, chart.Title)
	c.text((left+right)/2, chartHeight-10, "middle", "", chart.XLabel)
	c.text(-(top+bottom)/2, 16, "middle", ` transform="rotate(-90)"`, chart.YLabel)
	c.legend(chart.Series)
	if len(chart.Categories) > 0 {
		c.bars(chart, y)
	} else {
		c.lines(chart, newAxis(xs, chart.LogX, left, right), y)
	}
}

func (c *canvas) legend(series []Series) {
	x := float64(left)
	for i, s := range series {
		c.put(`<rect x="%.1f" y="35" width="10" height="10" fill="%s"/>`, x, colour(i))
		c.text(x+14, 44, "start", "", s.Name)
		x += 26 + 6.4*float64(len([]rune(s.Name)))
	}
}

func (c *canvas) lines(chart Chart, x, y axis) {
	for _, tick := range x.ticks {
		c.text(x.place(tick), bottom+16, "middle", "", tickLabel(tick))
	}
	for i, s := range chart.Series {
		var points []byte
		for j := range min(len(s.X), len(s.Y)) {
			if !x.shows(s.X[j]) || !y.shows(s.Y[j]) {
				continue
			}
			px, py := x.place(s.X[j]), y.place(s.Y[j])
			points = fmt.Appendf(points, "%.1f,%.1f ", px, py)
			if len(s.X) <= mostMarkedPoints && !s.Dashed {
				c.put(`<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>`, px, py, colour(i))
			}
		}
		dashes := "none"
		if s.Dashed {
			dashes = "5 4"
		}
		c.put(`<polyline points="%s" fill="none" stroke="%s" stroke-width="1.8" stroke-dasharray="%s"/>`, points, colour(i), dashes)
	}
}

func (c *canvas) bars(chart Chart, y axis) {
	group := float64(right-left) / float64(len(chart.Categories))
	bar := group / float64(len(chart.Series)+1)
	for j, category := range chart.Categories {
		start := left + group*float64(j)
		c.text(start+group/2, bottom+16, "middle", "", category)
		for i, s := range chart.Series {
			if j >= len(s.Y) || !y.shows(s.Y[j]) {
				continue
			}
			x, tip, base := start+bar*(float64(i)+0.5), y.place(s.Y[j]), y.place(math.Max(y.ticks[0], 0))
			c.put(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`, x, min(tip, base), bar-1, math.Abs(base-tip), colour(i))
			c.text(x+bar/2, tip-3, "middle", ` font-size="9"`, tickLabel(s.Y[j]))
		}
	}
}

func colour(series int) string { return palette[series%len(palette)] }
