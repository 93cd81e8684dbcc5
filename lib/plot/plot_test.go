package plot

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAxisEndsOnRoundNumbers(t *testing.T) {
	if got := newAxis([]float64{0, 87}, false, 0, 1).ticks; !slices.Equal(got, []float64{0, 20, 40, 60, 80, 100}) {
		t.Errorf("linear ticks %v", got)
	}
	log := newAxis([]float64{0, 3, 870}, true, 0, 300)
	if !slices.Equal(log.ticks, []float64{1, 10, 100, 1000}) || log.place(10) != 100 {
		t.Errorf("log ticks %v, 10 at %v", log.ticks, log.place(10))
	}
}

func TestAwkwardChartsAreWellFormed(t *testing.T) {
	svg := SVG(
		Chart{},
		Chart{Title: "<script>&", LogY: true, Series: []Series{{X: []float64{1, 2, 3}, Y: []float64{0, math.NaN(), 5}}}},
		Chart{Categories: []string{"a", "b"}, Series: []Series{{Name: "short", Y: []float64{1500}}}},
	)
	var image struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(svg, &image); err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(image.Texts, "<script>&") || !slices.Contains(image.Texts, "1.5k") || strings.Contains(string(svg), "NaN") {
		t.Errorf("got\n%s", svg)
	}
}
