package agent

import (
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/gateway"
)

func TestCommitsAreSpacedByHowBusyTheGameIs(t *testing.T) {
	for _, c := range []struct {
		name        string
		size        int
		rest        time.Duration
		hasGateways bool
		want        time.Duration
	}{
		{name: "a small commit", size: 100, want: commitSpacing},
		{name: "a busy game", size: 3 * spacingBytes, want: commitSpacing + 3*time.Millisecond},
		{name: "a game at its limit", size: 1 << 20, want: mostSpacing},
		{name: "a wizard's edit", size: 1 << 20, rest: time.Second, want: commitSpacing},
		{name: "quiet gateways", size: 100, hasGateways: true, want: commitSpacing},
		{name: "gateways at their limit", size: 1 << 20, hasGateways: true, want: gateway.GatherTime},
	} {
		if got := spacingAfter(c.size, c.rest, c.hasGateways); got != c.want {
			t.Errorf("after %s the next waits %v, want %v", c.name, got, c.want)
		}
	}
}
