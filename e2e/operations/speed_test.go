package operations_test

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// BenchmarkRestart reports, in the benchmark's town, how long the command takes and the
// longest that a player who keeps typing waits for a reply: the median over the restarts.
func BenchmarkRestart(b *testing.B) {
	for _, players := range []int{200, 2000, 19000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			world := filepath.Join(b.TempDir(), "town")
			live.Run(b, "load", "town", world)
			g := live.Up(b, "--world", world, "--max-per-address", "0", "--log-level", "warn")
			for i := range players {
				p := g.Dial()
				p.Send(fmt.Sprintf("Bot%c%c%c%c", 'a'+i/17576, 'a'+i/676%26, 'a'+i/26%26, 'a'+i%26), "pw", "pw")
				go io.Copy(io.Discard, p.Conn)
			}
			watcher := g.Login("Watcher")
			live.Eventually(b, "everyone to log in", func() bool { return g.Status().Players > players })
			var pauses []time.Duration
			for b.Loop() {
				restarted := make(chan struct{})
				go func() {
					defer close(restarted)
					g.TryConsole("restart")
				}()
				pauses = append(pauses, longestWait(watcher, restarted))
			}
			if left := g.Status().Players; left != players+1 {
				b.Errorf("%d players are left", left)
			}
			slices.Sort(pauses)
			b.ReportMetric(float64(pauses[len(pauses)/2].Milliseconds()), "pause-ms")
		})
	}
}

func longestWait(p *live.Player, until <-chan struct{}) (longest time.Duration) {
	pace := time.NewTicker(5 * time.Millisecond) // Under the limit on one player's commands.
	defer pace.Stop()
	for {
		began := time.Now()
		p.Do("look", "Exits:")
		longest = max(longest, time.Since(began))
		select {
		case <-until:
			return longest
		case <-pace.C:
		}
	}
}
