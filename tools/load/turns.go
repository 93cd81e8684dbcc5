package load

import (
	"context"
	"time"
)

// A Standing is how a game did while it took turns with others, each near its own capacity.
type Standing struct {
	// Rate is the mean of the trials that held. It is near capacity if about half of them did.
	Rate float64 `json:"rate"`
	Held int     `json:"held"`
	// MicrosPerCommand includes the CPU that the game took between its turns, so that
	// nothing is gained by putting work off. That overstates a game that is busy at rest.
	MicrosPerCommand float64  `json:"cpu_us_per_command"`
	Trials           []Report `json:"trials"`
}

const (
	// stair is the factor by which a game's rate rises after a trial that holds, and falls after any other.
	stair = 1.03
	// An overloaded game may answer a third less than it can hold. So that its climb from there
	// is not taken for its capacity, some turns with a larger stair come first, and do not count.
	settlingTurns = 8
	settlingStair = 1.06
)

// A contender is a game, as far as taking turns needs it.
type contender interface {
	Play(context.Context, Trial) (Report, error)
	gameCPU() (time.Duration, error)
}

// TakeTurns compares games that run side by side, by giving each of their crowds the trial
// in turn. A shared machine's speed drifts within seconds, which then meets all of them
// alike. The trial's rate should be well below every game's capacity.
func TakeTurns[C contender](ctx context.Context, t Trial, turns int, games ...C) (_ []Standing, err error) {
	rates := make([]float64, len(games))
	for i, game := range games {
		if rates[i], err = roughCapacity(ctx, game, t); err != nil {
			return nil, err
		}
	}
	if _, err = climb(ctx, t, settlingTurns, settlingStair, games, rates); err != nil {
		return nil, err
	}
	return climb(ctx, t, turns, stair, games, rates)
}

// climb plays the turns, from the games' rates, and leaves those where they have got to.
func climb[C contender](ctx context.Context, t Trial, turns int, stair float64, games []C, rates []float64) (_ []Standing, err error) {
	before := make([]time.Duration, len(games))
	for i, game := range games {
		if before[i], err = game.gameCPU(); err != nil {
			return nil, err
		}
	}
	standings, commands := make([]Standing, len(games)), make([]int, len(games))
	for range turns {
		for i, game := range games {
			t.Rate = rates[i]
			report, err := game.Play(ctx, t)
			if err != nil {
				return nil, err
			}
			standings[i].Trials = append(standings[i].Trials, report)
			commands[i] += report.Reply.Count
			if report.Holds {
				standings[i].Held++
				standings[i].Rate += (t.Rate - standings[i].Rate) / float64(standings[i].Held)
				rates[i] *= stair
			} else {
				rates[i] /= stair
			}
		}
	}
	for i, game := range games {
		after, err := game.gameCPU()
		if err != nil {
			return nil, err
		}
		standings[i].MicrosPerCommand = float64((after - before[i]).Microseconds()) / float64(commands[i])
	}
	return standings, nil
}

// roughCapacity doubles the rate until the game falls behind, and returns what it answered then.
func roughCapacity(ctx context.Context, game contender, t Trial) (float64, error) {
	for ; ; t.Rate *= 2 {
		report, err := game.Play(ctx, t)
		if answered := float64(report.Answered); err != nil || answered < hopeless*float64(report.Offered) {
			return answered / t.Duration.Seconds(), err
		}
	}
}

func (c *Crowd) gameCPU() (time.Duration, error) {
	m, err := startMeter(c.options.PID)
	if err != nil {
		return 0, err
	}
	return m.gameCPU, nil
}
