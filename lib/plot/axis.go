package plot

import (
	"math"
	"strconv"
)

// An axis maps values to pixels. It runs from its first tick to its last.
type axis struct {
	ticks    []float64
	log      bool
	from, to float64
}

func newAxis(values []float64, log bool, from, to float64) axis {
	a := axis{log: log, from: from, to: to}
	low, high := math.Inf(1), math.Inf(-1)
	for _, v := range values {
		if a.shows(v) {
			low, high = min(low, a.scale(v)), max(high, a.scale(v))
		}
	}
	if low > high {
		low = 0
	}
	if high <= low {
		high = low + 1
	}
	step := 1.0
	if !log {
		step = roundStep((high - low) / 6)
	}
	for i := math.Floor(low / step); i <= math.Ceil(high/step); i++ {
		if log {
			a.ticks = append(a.ticks, math.Pow(10, i))
		} else {
			a.ticks = append(a.ticks, i*step)
		}
	}
	return a
}

// roundStep is the first of 1, 2, 5, 10, 20... (at any scale) that reaches least.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if power*factor >= least {
			return power * factor
		}
	}
	return power * 10
}

func (a axis) shows(v float64) bool {
	return !math.IsNaN(v) && !math.IsInf(v, 0) && (!a.log || v > 0)
}

func (a axis) scale(v float64) float64 {
	if a.log {
		return math.Log10(v)
	}
	return v
}

func (a axis) place(v float64) float64 {
	low, high := a.scale(a.ticks[0]), a.scale(a.ticks[len(a.ticks)-1])
	return a.from + (a.to-a.from)*(a.scale(v)-low)/(high-low)
}

func tickLabel(v float64) string {
	suffix := ""
	switch size := math.Abs(v); {
	case size >= 1e6:
		v, suffix = v/1e6, "M"
	case size >= 1e3:
		v, suffix = v/1e3, "k"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 3, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64) + suffix
}
