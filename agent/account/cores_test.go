package account

import (
	"testing"
	"time"
)

func TestHashingRestsOnlyAsFarAsTheGameWantsTheCore(t *testing.T) {
	const ms = time.Millisecond
	var core Core
	for _, c := range []struct {
		game       string
		passes     uint32
		took, rest time.Duration
	}{
		{"busy before any hash has run alone", 2, 40 * ms, 0},
		{"idle", 2, 20 * ms, 0},
		{"idle, with a costlier hash", 8, 80 * ms, 0},
		{"light", 2, 28 * ms, 0},
		{"half busy", 2, 40 * ms, 20 * ms},
		{"flat out", 2, 60 * ms, 60 * ms},
		{"suspended", 2, time.Hour, time.Second},
	} {
		if got := core.restAfter(Task{MemoryKiB: 1 << 14, Passes: c.passes}, c.took); got != c.rest {
			t.Errorf("beside a game that is %s: rests %v, want %v", c.game, got, c.rest)
		}
	}
}
