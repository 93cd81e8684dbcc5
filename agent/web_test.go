package agent

import (
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/kingsgate-mud/kingsgate/agent/core"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
)

func TestAPanicInAWebRequestEndsTheProcess(t *testing.T) {
	ended := false
	zerolog.FatalExitFunc = func() { ended = true }
	t.Cleanup(func() { zerolog.FatalExitFunc = nil })
	k := keeper.New(1)
	k.Loaded()
	var log strings.Builder
	a := &Agent{Environment: Environment{Log: zerolog.New(&log)}, core: core.New(k, time.Now(), core.Options{})}
	a.doOnceOpen(func() { panic("a fault") })
	if !ended || !strings.Contains(log.String(), "a fault") {
		t.Errorf("ended is %v, with the log %q", ended, log.String())
	}
}
