package rules

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	register(Command{
		Name: "time", Group: groupLooking, Usage: "time", Help: "See the hour of the game's day.",
		Run: func(t *Turn, _ string) Outcome {
			clock := fmt.Sprintf("%d:%02d", minuteAt(t, t.Now)/60%24, minuteAt(t, t.Now)%60)
			day := minuteAt(t, t.Now)/minutesInDay + 1
			if isNight(t, t.Now) {
				return done(t, "It is $clock on day $day, and dark.", clock, day)
			}
			return done(t, "It is $clock on day $day, and light.", clock, day)
		},
	})
}

const (
	minutesInDay = 24 * 60
	// firstMinute is where the clock starts, so that a new world opens in the morning.
	firstMinute = 8 * 60
)

func minuteLength(t *Turn) wire.Time {
	return wire.Time(max(numbers(t).Day.Duration().Milliseconds()/minutesInDay, 1))
}

// minuteAt counts game minutes from the first midnight.
func minuteAt(t *Turn, at wire.Time) int { return firstMinute + int(at/minuteLength(t)) }

// Hour returns the hour of the game's day, from 0 to 23.
func Hour(t *Turn) int { return minuteAt(t, t.Now) / 60 % 24 }

// isBetween reports whether an hour is from one up to another, perhaps past midnight.
func isBetween(hour, from, to int) bool {
	if from <= to {
		return hour >= from && hour < to
	}
	return hour >= from || hour < to
}

func isNight(t *Turn, at wire.Time) bool {
	return isBetween(minuteAt(t, at)/60%24, numbers(t).Dusk, numbers(t).Dawn)
}

// nextTwilight returns the first dawn or dusk after a time.
func nextTwilight(t *Turn, after wire.Time) wire.Time {
	minute := minuteAt(t, after)
	until := func(hour int) int { return minutesInDay - (minute+minutesInDay-hour%24*60)%minutesInDay }
	return wire.Time(minute-firstMinute+min(until(numbers(t).Dawn), until(numbers(t).Dusk))) * minuteLength(t)
}

// twilightBeat returns the next heartbeat after a time that is the first since a dawn or a
// dusk. Rooms tell of it then, so that they do not all wake in the same instant.
func twilightBeat(t *Turn, after wire.Time) wire.Time {
	lastBeat := nextBeat(t, after) - roundLength(t)
	return nextBeat(t, nextTwilight(t, lastBeat-1))
}

func announceTwilight(t *Turn, at wire.Time) {
	switch {
	case isNight(t, at):
		t.TellAll("The sun goes down, and the stars come out.")
	case isNight(t, at-roundLength(t)-1):
		t.TellAll("The sky pales, and the sun comes up.")
	}
}
