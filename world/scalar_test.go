package world

import (
	"testing"
	"time"
)

func TestDice(t *testing.T) {
	for written, want := range map[string]Dice{
		"2d6+1": {2, 6, 1}, "D6": {1, 6, 0}, " 3 d 4 - 2": {3, 4, -2}, "7": {0, 0, 7}, "0d0+5": {0, 0, 5},
	} {
		var got Dice
		if err := got.UnmarshalText([]byte(written)); err != nil || got != want {
			t.Errorf("%q is %v (%v), want %v", written, got, err, want)
		}
	}
	for _, written := range []string{"", "-1", "2d", "1000d6", "2d6+", "1.5", "six"} {
		if new(Dice).UnmarshalText([]byte(written)) == nil {
			t.Errorf("%q was taken for dice", written)
		}
	}
	if highest := (Dice{2, 6, 1}).Roll(func(n int) int { return n - 1 }); highest != 13 {
		t.Errorf("the highest 2d6+1 is %d", highest)
	}
}

func TestSpan(t *testing.T) {
	for written, want := range map[string]Span{"10m": Span(10 * time.Minute), "1H 30m": Span(90 * time.Minute), "Never": Never} {
		var got Span
		if err := got.UnmarshalText([]byte(written)); err != nil || got != want {
			t.Errorf("%q is %v (%v), want %v", written, got, err, want)
		}
	}
	for _, written := range []string{"", "10", "0s", "-5m", "soon"} {
		if new(Span).UnmarshalText([]byte(written)) == nil {
			t.Errorf("%q was taken for a span", written)
		}
	}
}

// FuzzScalars checks that whatever is read is written back as the same value.
func FuzzScalars(f *testing.F) {
	for _, seed := range []string{"2d6-1", "0d0-3", "12", "1h", "1h0m10s", "never"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, written []byte) {
		var dice, sameDice Dice
		if dice.UnmarshalText(written) == nil && (sameDice.UnmarshalText([]byte(dice.String())) != nil || dice != sameDice) {
			t.Errorf("%q came back as %v", written, sameDice)
		}
		var span, sameSpan Span
		if span.UnmarshalText(written) == nil && (sameSpan.UnmarshalText([]byte(span.String())) != nil || span != sameSpan) {
			t.Errorf("%q came back as %v", written, sameSpan)
		}
	})
}
