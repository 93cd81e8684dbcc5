package load

import (
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"
)

// A tally counts what happened in one trial.
type tally struct {
	start, end          time.Duration
	offered, answered   int
	chatOwed            int
	lastSpeech          time.Duration
	reply, speech, chat timings
}

func newTally(start, end time.Duration) *tally {
	return &tally{start: start, end: end, reply: newTimings(), speech: newTimings(), chat: newTimings()}
}

func (t *tally) replied(due, now time.Duration) {
	t.reply.add(now - due)
	if now <= t.end {
		t.answered++
	}
}

func (t *tally) heard(isChat bool, sent, now time.Duration) {
	if isChat {
		t.chat.add(now - sent)
		return
	}
	t.speech.add(now - sent)
	t.lastSpeech = now
}

// timings is a histogram of microseconds, to three figures.
type timings struct{ *hdrhistogram.Histogram }

const longestTiming = time.Hour

func newTimings() timings { return timings{hdrhistogram.New(1, longestTiming.Microseconds(), 3)} }

func (t timings) add(took time.Duration) {
	_ = t.RecordValue(min(max(took, 0), longestTiming).Microseconds()) // It fails only out of range.
}

func (t timings) summary() Latency {
	milliseconds := func(percentile float64) float64 { return float64(t.ValueAtPercentile(percentile)) / 1000 }
	return Latency{Count: int(t.TotalCount()), P50: milliseconds(50), P99: milliseconds(99), Max: milliseconds(100)}
}
