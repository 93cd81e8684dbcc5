package account

import (
	"runtime"
	"testing"
	"time"
)

func TestHashingRestsOnlyAsFarAsTheGameWantsTheCore(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		game            string
		took, ran, rest time.Duration
	}{
		{"idle", 20 * ms, 20 * ms, 0},
		{"idle, by clocks that differ", 20 * ms, 21 * ms, 0},
		{"light", 22 * ms, 20 * ms, 4 * ms},
		{"half busy", 40 * ms, 20 * ms, 40 * ms},
		{"flat out", 60 * ms, 20 * ms, 60 * ms},
		{"suspended", time.Hour, 20 * ms, time.Second},
	} {
		if got := restAfter(c.took, c.ran); got != c.rest {
			t.Errorf("beside a game that is %s: rests %v, want %v", c.game, got, c.rest)
		}
	}
}

func TestAThreadsTimeCountsItsHash(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := threadTime()
	if FullCost.Hash("secret"); threadTime() <= before {
		t.Error("the clock did not move, so hashing would always rest for as long as it took")
	}
}
