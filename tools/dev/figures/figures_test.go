package figures

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

func TestPageIsRewrittenOnlyWhenWhole(t *testing.T) {
	dir := t.TempDir()
	c := Command{PeerName: "Other", Dir: dir, Page: filepath.Join(dir, "page.md")}
	const old = "head\n" + opening + "stale\n" + closing + "tail\n"
	os.WriteFile(c.Page, []byte(old), 0o644)
	publish := func(r results) string {
		if err := c.publish(r); err != nil {
			t.Fatal(err)
		}
		page, _ := os.ReadFile(c.Page)
		return string(page)
	}

	r := results{key(peer, "10000"): {{}}, key(peer, "peer-beside-scripted"): {{Pair: sitting(4, 10)}}}
	for round, capacity := range []float64{40000, 10000, 20000} {
		r.add(key(peer, "2000"), round, outcome{Search: load.Search{Capacity: capacity}})
	}
	if page := publish(r); page != old {
		t.Errorf("part of the figures replaced the page:\n%s", page)
	}
	for _, s := range scenarios {
		cost := load.Cost{Memory: 50e6 + 3000*s.players}
		search := load.Search{Capacity: 50000, Best: load.Report{Players: s.players, Cost: cost}}
		for _, round := range []int{0, 1, 0, 1, 2} { // The second run replaces the first.
			r.add(key(kingsgate, s.name), round, outcome{Search: search, Pair: sitting(5, 5)})
		}
	}
	page := publish(r)
	for _, want := range []string{
		"head\n" + opening, closing + "tail\n",
		"| capacity, 2,000 players | 50,000/s | 20,000/s | 2.50 |",
		"| capacity, 2,000 players, with scripts answering | 50,000/s | 20,000/s | 2.50 |",
		"| Other | 40,000 | 10,000 | 20,000 |",
		"| the floor | 50,000/s | 2.50 | 0.0 µs | 0.0 µs |",
		"| the scripted town | 250,000/s | 100,000/s | 2.50 | 4.0 against 10.0 µs |",
		"| capacity, 10,000 players | 50,000/s | none |  |",
		"| memory for each added player | 3.0 KB | not measured |  |",
	} {
		if !strings.Contains(page, want) || strings.Contains(page, "stale") {
			t.Errorf("want %q, and nothing stale, in:\n%s", want, page)
		}
	}
}

func TestScenariosTakeTurns(t *testing.T) {
	var played []string
	for round, s := range schedule([]string{"2000", "16-servers", "crowd"}) {
		played = append(played, fmt.Sprint(s.name, "#", round))
	}
	const want = "2000#0 16-servers#0 crowd#0 2000#1 16-servers#1 2000#2 2000#3 2000#4"
	if got := strings.Join(played, " "); got != want {
		t.Errorf("got %s", got)
	}
}

func sitting(plainCost, otherCost float64) *pair {
	other := load.Standing{Rate: 1e6 / otherCost, Held: 1, MicrosPerCommand: otherCost, Trials: make([]load.Report, 2)}
	return &pair{load.Standing{Rate: 1e6 / plainCost, MicrosPerCommand: plainCost}, other}
}

func TestCostIsComparedWithinASitting(t *testing.T) {
	r := results{key(kingsgate, "16-servers"): {{Pair: sitting(5, 7)}, {Pair: sitting(10, 11)}, {Pair: sitting(8, 6)}}}
	const want = "| 16 servers | 133,000/s | 3 of 6 | 8.0 µs | 1.08 | 1.40, 1.10, 0.75 |"
	if got := r.pairs(); !strings.Contains(got, want) || strings.Contains(got, "4 servers") {
		t.Errorf("want only the row %q in:%s", want, got)
	}
}
