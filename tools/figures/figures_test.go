package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

func TestPageIsRewrittenOnlyWhenWhole(t *testing.T) {
	dir := t.TempDir()
	c := command{PeerName: "Other", Dir: dir, Page: filepath.Join(dir, "page.md")}
	const old = "head\n" + opening + "stale\n" + closing + "tail\n"
	os.WriteFile(c.Page, []byte(old), 0o644)
	publish := func(r results) string {
		if err := c.publish(r); err != nil {
			t.Fatal(err)
		}
		page, _ := os.ReadFile(c.Page)
		return string(page)
	}

	r := results{key(peer, "2000"): {{Capacity: 40000}, {Capacity: 10000}, {Capacity: 20000}}, key(peer, "10000"): {{}}}
	if page := publish(r); page != old {
		t.Errorf("part of the figures replaced the page:\n%s", page)
	}
	for _, s := range scenarios {
		cost := load.Cost{Memory: 50e6 + 3000*s.players}
		for _, round := range []int{0, 1, 0, 1, 2} { // The second run replaces the first.
			r.add(key(kingsgate, s.name), round, load.Search{Capacity: 50000, Best: load.Report{Players: s.players, Cost: cost}})
		}
	}
	page := publish(r)
	for _, want := range []string{
		"head\n" + opening, closing + "tail\n",
		"| capacity, 2,000 players | 50,000/s | 20,000/s | 2.50 |",
		"| ratio | 1.25 | 5.00 | 2.50 |",
		"| capacity, 10,000 players | 50,000/s | none |  |",
		"| memory for each added player | 3.0 KB | not measured |  |",
	} {
		if !strings.Contains(page, want) || strings.Contains(page, "stale") {
			t.Errorf("want %q, and nothing stale, in:\n%s", want, page)
		}
	}
}
