package load

import (
	"fmt"
	"math"
)

// Search is the outcome of looking for the highest rate that holds.
type Search struct {
	// Capacity is zero if no rate held.
	Capacity float64  `json:"capacity"`
	Best     Report   `json:"best,omitzero"` // the trial at capacity
	Trials   []Report `json:"trials"`
}

const (
	searchPrecision = 1.05
	// A game that cannot hold an eighth of the first rate fails for some other reason than the rate.
	searchDepth = 8
	// A rate of which less than this share was answered is not tried again.
	hopeless = 0.75
)

// findCapacity doubles or halves the rate until it has one that holds and one that does
// not, then closes in. A rate has up to tries trials to hold in.
func findCapacity(first float64, tries int, play func(rate float64) (Report, error)) (Search, error) {
	var s Search
	tooHigh := math.Inf(1)
	for rate := first; rate >= first/searchDepth && tooHigh > s.Capacity*searchPrecision; {
		var report Report
		for try := 0; try < tries && !report.Holds; try++ {
			var err error
			if report, err = play(rate); err != nil {
				return s, err
			}
			if s.Trials = append(s.Trials, report); float64(report.Answered) < hopeless*float64(report.Offered) {
				break
			}
		}
		if report.Holds {
			s.Capacity, s.Best = rate, report
		} else {
			tooHigh = rate
		}
		rate = min(2*rate, (s.Capacity+tooHigh)/2)
	}
	return s, nil
}

func (s Search) String() string {
	if s.Capacity == 0 {
		return s.Trials[len(s.Trials)-1].String() + "capacity  none: no rate held\n"
	}
	return s.Best.String() + fmt.Sprintf("capacity  %.0f commands a second\n", s.Capacity)
}
