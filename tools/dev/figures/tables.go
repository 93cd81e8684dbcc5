package figures

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

// A figure is one number, taken from the scenarios that it names.
type figure struct {
	label, format string
	of            func(s ...load.Search) float64 // zero for "none"
	scenarios     []string
}

func capacity(s ...load.Search) float64 { return s[0].Capacity }
func cpu(s ...load.Search) float64      { return s[0].Best.Cost.MicrosPerCommand }
func replyP99(s ...load.Search) float64 { return s[0].Best.Reply.P99 }

// memoryPerPlayer is the slope between two runs, which leaves out what an empty game takes.
func memoryPerPlayer(s ...load.Search) float64 {
	few, many := s[0].Best, s[1].Best
	return float64(many.Cost.Memory-few.Cost.Memory) / float64(many.Players-few.Players) / 1000
}

const (
	perSecond    = "%.0f/s"
	microseconds = "%.1f µs"
	milliseconds = "%.1f ms"
)

var compared = []figure{
	{"capacity, 2,000 players", perSecond, capacity, []string{"2000"}},
	{"CPU for each command there", microseconds, cpu, []string{"2000"}},
	{"capacity, 2,000 players, with scripts answering", perSecond, capacity, []string{"scripted"}},
	{"CPU for each command there", microseconds, cpu, []string{"scripted"}},
	{"capacity, 10,000 players", perSecond, capacity, []string{"10000"}},
	{"capacity, 10,000 players, chat off", perSecond, capacity, []string{"10000-no-chat"}},
	{"19,000 players, each typing every 4 s: reply p99", milliseconds, replyP99, []string{"calm-19000"}},
	{"memory for each added player", "%.1f KB", memoryPerPlayer, []string{"calm-2000", "calm-19000"}},
	{"500 players in one room, each talking every 10 s: reply p99", milliseconds, replyP99, []string{"crowd"}},
}

var english = message.NewPrinter(language.English)

func (r results) cell(game string, f figure) (text string, value float64) {
	var measured []load.Search
	for _, name := range f.scenarios {
		if game == peer && name == "scripted" {
			name = "2000" // Its one town is all script.
		}
		s, found := r.median(game, name)
		if !found {
			return "not measured", 0
		}
		measured = append(measured, s)
	}
	if value = f.of(measured...); value == 0 {
		return "none", 0
	}
	text = english.Sprintf(f.format, value)
	if !measured[len(measured)-1].Best.Holds && f.format == milliseconds {
		text += " (does not hold)"
	}
	return text, value
}

func ratio(a, b float64) string {
	if a == 0 || b == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", a/b)
}

// rounds shows how far the headline figure moves from one search to the next.
func (r results) rounds(peerName string) string {
	count := len(r[key(kingsgate, "2000")])
	if count < 2 {
		return ""
	}
	table := "\n| capacity with 2,000 players, in each round |"
	for i := range count {
		table += " " + strconv.Itoa(i+1) + " |"
	}
	table += "\n|---|" + strings.Repeat(" --: |", count) + "\n"
	for _, row := range headlineRows(peerName) {
		if searches := r[key(row.game, row.scenario)]; len(searches) == count {
			table += "| " + row.label + " |"
			for _, search := range searches {
				table += english.Sprintf(" %.0f |", search.Capacity)
			}
			table += "\n"
		}
	}
	return table
}

type headlineRow struct{ label, game, scenario string }

func headlineRows(peerName string) []headlineRow {
	return []headlineRow{
		{"the floor", kingsgate, "floor"}, {"Kingsgate", kingsgate, "2000"}, {"Kingsgate, scripted", kingsgate, "scripted"}, {peerName, peer, "2000"},
	}
}

// aboveFloor shows how much of each game's CPU is its own, beyond what the sockets take.
func (r results) aboveFloor(peerName string) string {
	least, found := r.median(kingsgate, "floor")
	if !found {
		return ""
	}
	theirs, _ := r.median(peer, "2000")
	table := fmt.Sprintf("\n| with 2,000 players | capacity | ÷ %s | CPU for each command | above [the floor](#the-floor) |\n|---|--:|--:|--:|--:|\n", peerName)
	for _, row := range headlineRows(peerName) {
		if s, found := r.median(row.game, row.scenario); found {
			table += english.Sprintf("| %s | %.0f/s | %s | %.1f µs | %.1f µs |\n", row.label, s.Capacity, ratio(s.Capacity, theirs.Capacity), cpu(s), cpu(s)-cpu(least))
		}
	}
	return table
}

// inTurns gives each sitting of the peer beside Kingsgate.
func (r results) inTurns(peerName string) string {
	table := fmt.Sprintf("\n| mean rate that held, taking turns | Kingsgate | %s | ratio | CPU for each command |\n|---|--:|--:|--:|--:|\n", peerName)
	for _, town := range [][2]string{{"the town", "peer-beside"}, {"the scripted town", "peer-beside-scripted"}} {
		for _, sitting := range r[key(peer, town[1])] {
			ours, theirs := sitting.Pair.Plain, sitting.Pair.Other
			table += english.Sprintf("| %s | %.0f/s | %.0f/s | %s | %.1f against %.1f µs |\n",
				town[0], thousands(ours.Rate), thousands(theirs.Rate), ratio(ours.Rate, theirs.Rate), ours.MicrosPerCommand, theirs.MicrosPerCommand)
		}
	}
	return table
}

func thousands(rate float64) float64 { return math.Round(rate/1000) * 1000 }

// pairs gives the means of each scenario's sittings, and every sitting's ratio.
func (r results) pairs() string {
	table := "\n| beside Kingsgate with one server and 4,096 rooms | mean rate that held | trials that held | CPU for each command | ÷ its neighbour's | in each sitting |\n|---|--:|--:|--:|--:|---|\n"
	for _, row := range []struct{ label, key string }{
		{"the same again, as a control", key(kingsgate, "alike")},
		{"4 servers", key(kingsgate, "4-servers")},
		{"16 servers", key(kingsgate, "16-servers")},
		{"400,689 rooms", key(kingsgate, "large-world")},
		{"100,000 stored characters", key(kingsgate, "many-characters")},
	} {
		var rate, cost, ratio float64
		var held, trials int
		var each []string
		for _, sitting := range r[row.key] {
			p := sitting.Pair
			rate, cost, ratio = rate+p.Other.Rate, cost+p.Other.MicrosPerCommand, ratio+p.costRatio()
			held, trials = held+p.Other.Held, trials+len(p.Other.Trials)
			each = append(each, fmt.Sprintf("%.2f", p.costRatio()))
		}
		if n := float64(len(each)); n > 0 {
			table += english.Sprintf("| %s | %.0f/s | %d of %d | %.1f µs | %.2f | %s |\n",
				row.label, thousands(rate/n), held, trials, cost/n, ratio/n, strings.Join(each, ", "))
		}
	}
	return table
}

// sideBySide is a row with one figure from two scenarios, and their ratio.
func (r results) sideBySide(f figure, plain, other string) string {
	f.scenarios = []string{plain}
	plainText, plainValue := r.cell(kingsgate, f)
	f.scenarios = []string{other}
	otherText, otherValue := r.cell(kingsgate, f)
	return fmt.Sprintf("| %s | %s | %s | %s |\n", f.label, plainText, otherText, ratio(otherValue, plainValue))
}

func (r results) tables(peerName string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "| | Kingsgate | %s | Kingsgate ÷ %[1]s |\n|---|--:|--:|--:|\n", peerName)
	for _, f := range compared {
		ourText, ours := r.cell(kingsgate, f)
		theirText, theirs := r.cell(peer, f)
		fmt.Fprintf(&b, "| %s | %s | %s | %s |\n", f.label, ourText, theirText, ratio(ours, theirs))
	}
	b.WriteString(r.rounds(peerName))
	b.WriteString(r.aboveFloor(peerName))
	b.WriteString(r.inTurns(peerName))
	b.WriteString(r.pairs())
	for _, sitting := range r[key(kingsgate, "postgres")] {
		p := sitting.Pair
		b.WriteString(english.Sprintf("\nWith PostgreSQL sharing the game's core, capacity was %.0f/s. In turns with it, SQLite's was %.0f/s: a ratio of %s.\n",
			thousands(p.Other.Rate), thousands(p.Plain.Rate), ratio(p.Other.Rate, p.Plain.Rate)))
	}
	b.WriteString("\n| 2,000 WebSocket players at 10,000 commands a second | through the agent | [direct](direct.md) | direct ÷ through |\n|---|--:|--:|--:|\n")
	for _, f := range []figure{{"the agent's CPU for each command", microseconds, cpu, nil}, {"reply p99", milliseconds, replyP99, nil}} {
		b.WriteString(r.sideBySide(f, "websocket", "direct"))
	}
	b.WriteString(r.gateways())
	if s, found := r.median(kingsgate, "storm"); found {
		t := s.Best
		b.WriteString(english.Sprintf("\nWhen %d players arrived at once with real password hashing, the %d already playing had a reply p99 of %.1f ms, "+
			"and memory peaked at %.0f MB. After %.0f s, %d were in, %d had been turned away, and the rest were waiting their turn.\n",
			t.Storm.Players, t.Players, t.Reply.P99, float64(t.Cost.PeakMemory)/1e6, t.Seconds, t.Storm.LoggedIn, t.Storm.TurnedAway))
	}
	return b.String()
}
