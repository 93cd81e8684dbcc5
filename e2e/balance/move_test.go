package balance

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/tools/load"
)

// BenchmarkMove has 1,000 players give a command a second each in an area of 1,024 rooms,
// and as many in another. It times their replies for five seconds at rest, and for five in
// which the first area changes servers once a second.
func BenchmarkMove(b *testing.B) {
	const side, players, seconds = 32, 1000, 5
	dir := writeWorld(b, side, false, "moved", "elsewhere")
	b.Setenv("KINGSGATE_MAX_PER_ADDRESS", "0")
	g := live.Up(b, "--servers", "3", "--world", dir, "--rebalance", "manual", "--log-level", "warn")
	g.Console("move", "moved", "server-1")
	g.Console("move", "elsewhere", "server-3")
	var crowds [2]*load.Crowd
	for i, area := range []string{"moved", "elsewhere"} {
		startIn(b, dir, area, side)
		g.Console("reload")
		crowd, err := load.Join(b.Context(), load.Options{Address: g.Telnet, Players: players, Prefix: area[:4], Password: "town-benchmark", Seed: 1}, func(int) {})
		if err != nil {
			b.Fatal(err)
		}
		defer crowd.Close()
		crowds[i] = crowd
	}
	moves := 0
	play := func(moving bool) string {
		var replies [2]load.Latency
		var group errgroup.Group
		for i, crowd := range crowds {
			group.Go(func() error {
				report, err := crowd.Play(b.Context(), load.Trial{Rate: players, Duration: seconds * time.Second})
				replies[i] = report.Reply
				return err
			})
		}
		for i, tick := 0, time.Tick(time.Second); moving && i < seconds-1; i++ {
			<-tick
			moves++
			order(b, g.Data, fmt.Sprint("move moved server-", 1+moves%2))
		}
		if err := group.Wait(); err != nil {
			b.Fatal(err)
		}
		return fmt.Sprintf("p99 %.1f ms, worst %.1f ms; elsewhere p99 %.1f ms, worst %.1f ms", replies[0].P99, replies[0].Max, replies[1].P99, replies[1].Max)
	}
	play(false)
	for b.Loop() {
		b.Logf("\nat rest: %s\nmoving:  %s", play(false), play(true))
	}
	b.Log("\n" + g.Console("history", "4"))
}

// order gives a command without starting a process, which would itself disturb the timing.
func order(b *testing.B, data, line string) {
	conn, err := admin.Dial(b.Context(), data)
	if err != nil {
		b.Fatal(err)
	}
	defer conn.Close()
	var answer admin.Answer
	if err := errors.Join(json.NewEncoder(conn).Encode(admin.Question{Line: line}), json.NewDecoder(conn).Decode(&answer)); err != nil || answer.Error != "" {
		b.Fatal(err, answer.Error)
	}
}
