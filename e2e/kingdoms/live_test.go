package kingdoms_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// worldCopy returns the test world in a folder of its own, with one text in its rules replaced.
func worldCopy(t testing.TB, old, replacement string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/world")); err != nil {
		t.Fatal(err)
	}
	rewrite(t, filepath.Join(dir, "rules.yaml"), old, replacement)
	return dir
}

func rewrite(t testing.TB, file, old, replacement string) {
	content, err := os.ReadFile(file)
	if err == nil {
		err = os.WriteFile(file, []byte(strings.Replace(string(content), old, replacement, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestLandIsARealArea(t *testing.T) {
	flags := []string{"--servers", "3", "--rebalance", "manual", "--world", worldCopy(t, "rooms: 4", "rooms: 40")}
	game := live.Up(t, flags...)
	ann, bob := game.Login("Ann"), game.Login("Bob")
	ann.Do("kingdom found Avalon", "is founded")
	ann.Do("avalon", "The Heart of Avalon")
	for range 5 {
		ann.Do("dig north Street", "You dig north")
		ann.Do("north", "Street")
	}
	ann.Do("land describe Cobbles shine.", "Done.")
	ann.Do("build shrine", "You pay")
	ann.Do("build guard", "The guard of Avalon arrives.")
	ann.Do("drop 7 coins", "You drop")
	bob.Do("avalon", "The Heart of Avalon")
	serverOf := func(name string) string {
		_, server := game.Where(name)
		return server
	}

	servers := game.Status().Servers
	idle := servers[slices.IndexFunc(servers, func(s live.ServerStatus) bool { return s.Rooms == 0 })]
	game.Console("move", "kingdom:1", idle.Name)
	if got := serverOf("Ann"); got != idle.Name {
		t.Fatalf("after the move Ann is on %s, want %s", got, idle.Name)
	}
	game.Console("split", idle.Name)
	if serverOf("Ann") == serverOf("Bob") {
		t.Fatal("the split left both ends of the land on one server")
	}

	servers = game.Status().Servers
	hers := servers[slices.IndexFunc(servers, func(s live.ServerStatus) bool { return s.Name == serverOf("Ann") })]
	if process, err := os.FindProcess(hers.PID); err != nil || process.Kill() != nil {
		t.Fatal("cannot kill", hers.Name)
	}
	ann.Do("look", "7 coins")

	rewrite(t, filepath.Join(flags[5], "areas", "vale.yaml"), "title: Green", "title: Common")
	game.Console("reload")
	bob.Do("out", "Common\nExits: east avalon")

	game.Console("restart")
	bob.Do("avalon", "The Heart of Avalon")
	ann.Do("south", "Street")

	game.Stop()
	game = live.Up(t, append(flags, "--data", game.Data)...)
	ann = game.Login("Ann")
	ann.Do("recall", "Cobbles shine.\nBuilt here: shrine.\nExits: south\nOn the ground you see 7 coins.\nThe guard of Avalon is here.\n")
	ann.Do("kingdom", "The treasury holds 55 coins.")
	if log := game.Console("kingdoms", "avalon", "1"); !strings.Contains(log, "land build guard") {
		t.Errorf("the last change is not in the log:\n%s", log)
	}
}

// BenchmarkKingdom times commands over telnet in a kingdom of so many rooms, on two servers.
// Run it with -benchtime 50x: more than that passes the limit on free changes to land.
func BenchmarkKingdom(b *testing.B) {
	for _, rooms := range []int{50, 500, 5000} {
		game := live.Up(b, "--world", worldCopy(b, "per_site: 3", "room_cost: 0"))
		ann, bob := game.Login("Ann"), game.Login("Bob")
		for _, line := range []string{"kingdom found Avalon", "kingdom develop", "kingdom develop", "avalon"} {
			ann.Do(line, "Avalon")
		}
		bob.Do("avalon", "Exits:")
		pace := time.Tick(12 * time.Millisecond) // Two commands at a time stay under the limit on one player.
		for range rooms - 1 {
			<-pace
			ann.Do("dig north Street", "You dig")
			ann.Do("north", "Exits:")
		}
		measure := func(name string, act func()) {
			b.Run(fmt.Sprint(rooms, "/", name), func(b *testing.B) {
				var waits []time.Duration
				for b.Loop() {
					<-pace
					start := time.Now()
					act()
					waits = append(waits, time.Since(start))
				}
				slices.Sort(waits)
				b.ReportMetric(float64(waits[len(waits)/2].Microseconds()), "p50-µs")
				b.ReportMetric(float64(waits[len(waits)*99/100].Microseconds()), "p99-µs")
			})
		}
		measure("look", func() { bob.Do("look", "Exits:") })
		measure("describe", func() { ann.Do("land describe "+strings.Repeat("Cobbles. ", 30), "Done.") })
		measure("dig-and-enter", func() {
			ann.Do("dig north Street", "You dig")
			ann.Do("north", "Exits:")
		})
		game.Stop()
	}
}
