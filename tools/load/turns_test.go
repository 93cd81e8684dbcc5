package load

import (
	"context"
	"math"
	"testing"
	"time"
)

// A modelGame takes so much of a core for each command, on a machine that it shares.
type modelGame struct {
	machine    *modelMachine
	cost       time.Duration
	afterwards time.Duration // CPU that each trial leaves to be spent after it
	used       time.Duration
}

// A modelMachine runs at full speed for ten trials, and then a third slower for ten.
type modelMachine struct{ trials int }

func (g *modelGame) Play(_ context.Context, t Trial) (Report, error) {
	cost := g.cost
	if g.machine.trials++; g.machine.trials/10%2 == 1 {
		cost += cost / 3
	}
	offered := int(t.Rate * t.Duration.Seconds())
	g.used += time.Duration(offered)*cost + g.afterwards
	answered := min(offered, int(t.Duration/cost))
	return Report{Rate: t.Rate, Offered: offered, Answered: answered, Reply: Latency{Count: offered}, Holds: answered == offered}, nil
}

func (g *modelGame) gameCPU() (time.Duration, error) { return g.used, nil }

func TestTurnsCompareGamesThroughDrift(t *testing.T) {
	machine := &modelMachine{}
	plain := &modelGame{machine: machine, cost: 6 * time.Microsecond}
	dearer := &modelGame{machine: machine, cost: 9 * time.Microsecond}
	got, err := TakeTurns(t.Context(), Trial{Rate: 1000, Duration: time.Second}, 40, plain, dearer)
	if err != nil {
		t.Fatal(err)
	}
	if ratio := got[1].MicrosPerCommand / got[0].MicrosPerCommand; math.Abs(ratio-1.5) > 0.03 {
		t.Errorf("a game that costs 1.5 times as much came out at %.2f", ratio)
	}
	for i, game := range []*modelGame{plain, dearer} {
		best := float64(time.Second / game.cost)
		if rate := got[i].Rate; rate > best || rate < 0.75*best || got[i].Held < 15 || got[i].Held > 25 {
			t.Errorf("a game that holds up to %.0f/s held %d of 40 trials at %.0f/s", best, got[i].Held, rate)
		}
	}
}

func TestWorkPutOffUntilAfterATurnIsCharged(t *testing.T) {
	prompt := &modelGame{machine: &modelMachine{}, cost: 6 * time.Microsecond}
	tardy := &modelGame{machine: &modelMachine{}, cost: 6 * time.Microsecond, afterwards: 500 * time.Millisecond}
	got, err := TakeTurns(t.Context(), Trial{Rate: 1000, Duration: time.Second}, 20, prompt, tardy)
	if err != nil || got[1].MicrosPerCommand < 1.4*got[0].MicrosPerCommand {
		t.Errorf("got %.1f and %.1f µs, %v", got[0].MicrosPerCommand, got[1].MicrosPerCommand, err)
	}
}
