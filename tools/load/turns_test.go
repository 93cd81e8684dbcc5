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
	collapses  bool // When it is overloaded, it answers a third less.
}

// A modelMachine runs at full speed for ten trials, and then a third slower for ten.
type modelMachine struct {
	trials int
	steady bool // It never slows.
}

func (g *modelGame) Play(_ context.Context, t Trial) (Report, error) {
	cost := g.cost
	if g.machine.trials++; g.machine.trials/10%2 == 1 && !g.machine.steady {
		cost += cost / 3
	}
	offered := int(t.Rate * t.Duration.Seconds())
	g.used += time.Duration(offered)*cost + g.afterwards
	answered := min(offered, int(t.Duration/cost))
	if g.collapses && answered < offered {
		answered -= answered / 3
	}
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

func TestAGameThatCollapsesUnderOverloadIsCreditedWithWhatItHolds(t *testing.T) {
	var rates []float64
	for _, collapses := range []bool{false, true} {
		game := &modelGame{machine: &modelMachine{steady: true}, cost: 6 * time.Microsecond, collapses: collapses}
		got, err := TakeTurns(t.Context(), Trial{Rate: 1000, Duration: time.Second}, 20, game)
		if err != nil {
			t.Fatal(err)
		}
		rates = append(rates, got[0].Rate)
	}
	if ratio := rates[1] / rates[0]; math.Abs(ratio-1) > 0.03 {
		t.Errorf("of two games that hold the same, the one that collapses came out at %.2f of the other", ratio)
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
