package load

import (
	"fmt"
	"strings"
	"time"
)

// A rate holds within these limits, each on the 99th percentile.
const (
	replyLimit    = 100 * time.Millisecond
	speechLimit   = 200 * time.Millisecond
	chatLimit     = time.Second
	leastAnswered = 0.95
)

// Report is the outcome of a trial.
type Report struct {
	Players  int     `json:"players"`
	Direct   int     `json:"direct,omitempty"` // players whom a region server carries, at the end
	Dropped  int     `json:"dropped"`
	Rate     float64 `json:"rate"`
	Seconds  float64 `json:"seconds"`
	Offered  int     `json:"offered"`
	Answered int     `json:"answered"` // before the trial's time was up
	Reply    Latency `json:"reply"`    // from when the command was due
	Speech   Latency `json:"speech"`   // overheard speech and tells, from when they were sent
	Chat     Latency `json:"chat"`
	ChatOwed int     `json:"chat_owed"` // lines sent, times the players who should see them
	Storm    Storm   `json:"storm,omitzero"`
	Cost     Cost    `json:"cost,omitzero"`
	Holds    bool    `json:"holds"`
	// Misses says which limits were passed.
	Misses []string `json:"misses,omitempty"`
}

// Latency sums up timings, in milliseconds.
type Latency struct {
	Count int     `json:"count"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	Max   float64 `json:"max_ms"`
}

func (r *Report) judge(cost Cost) {
	miss := func(missed bool, format string, args ...any) {
		if missed {
			r.Misses = append(r.Misses, fmt.Sprintf(format, args...))
		}
	}
	late := func(what string, took Latency, limit time.Duration) {
		miss(took.P99 > float64(limit.Milliseconds()), "%s p99 is over %v", what, limit)
	}
	late("reply", r.Reply, replyLimit)
	late("speech", r.Speech, speechLimit)
	late("chat", r.Chat, chatLimit)
	miss(r.Chat.Count < r.ChatOwed, "%d chat lines were not delivered", r.ChatOwed-r.Chat.Count)
	miss(float64(r.Answered) < leastAnswered*float64(r.Offered), "under %.0f%% was answered", 100*leastAnswered)
	miss(r.Dropped > 0, "%d players were disconnected", r.Dropped)
	r.Holds = len(r.Misses) == 0
	r.Cost = cost
	if r.Answered > 0 {
		r.Cost.MicrosPerCommand = cost.GameCores * r.Seconds * 1e6 / float64(r.Answered)
	}
}

// Line is the report in brief.
func (r Report) Line() string {
	line := fmt.Sprintf("%.0f/s for %.0f s: %.0f/s answered, reply p99 %.1f ms", r.Rate, r.Seconds, float64(r.Answered)/r.Seconds, r.Reply.P99)
	if r.Storm.Players > 0 {
		line += fmt.Sprintf(", %d of the storm in", r.Storm.LoggedIn)
	}
	return line
}

// Verdict says whether the rate holds, and why not.
func (r Report) Verdict() string {
	if r.Holds {
		return "holds"
	}
	return "does not hold: " + strings.Join(r.Misses, "; ")
}

func (r Report) String() string {
	var b strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&b, "%-10s%s\n", label, fmt.Sprintf(format, args...))
	}
	timed := func(label string, l Latency, of string) {
		row(label, "p50 %.1f ms, p99 %.1f ms, max %.1f ms (%d%s)", l.P50, l.P99, l.Max, l.Count, of)
	}
	row("players", "%d", r.Players)
	if r.Direct > 0 {
		row("direct", "%d of them", r.Direct)
	}
	row("commands", "%.0f/s for %.4g s: %d of %d answered", r.Rate, r.Seconds, r.Answered, r.Offered)
	timed("replies", r.Reply, "")
	timed("speech", r.Speech, "")
	if r.ChatOwed > 0 {
		timed("chat", r.Chat, fmt.Sprintf(" of %d", r.ChatOwed))
	}
	if s := r.Storm; s.Players > 0 {
		row("storm", "of %d: %d connected, %d logged in (%d new), %d turned away", s.Players, s.Connected, s.LoggedIn, s.Created, s.TurnedAway)
		if s.FirstError != "" {
			row("", "%s", s.FirstError)
		}
	}
	if c := r.Cost; c.Processes > 0 {
		row("CPU", "%.0f%% of a core, %.1f µs a command (processes: %d)", 100*c.GameCores, c.MicrosPerCommand, c.Processes)
		row("memory", "%.1f MB resident, %.1f MB at most", float64(c.Memory)/1e6, float64(c.PeakMemory)/1e6)
	}
	row("generator", "%.0f%% of a core", 100*r.Cost.GeneratorCores)
	row("verdict", "the rate %s", r.Verdict())
	return b.String()
}
