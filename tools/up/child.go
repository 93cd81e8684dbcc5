package up

import (
	"context"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/rs/zerolog"
)

const (
	// A child that dies young waits twice as long each time to be started again.
	firstBackoff = 10 * time.Millisecond
	lastBackoff  = 5 * time.Second
	// youth is how long a child must live for its death not to count towards that.
	youth = time.Second
	// stopTime is how long a child has between SIGTERM and SIGKILL.
	stopTime = 30 * time.Second
)

// child is one process that is kept running.
type child struct {
	name    string
	program string
	args    []string
	log     zerolog.Logger
	// output reads its standard output to the end, if that matters.
	output func(io.Reader)
	// worked says that it has once got going. Until then its death is a fault in the
	// setup, which it has explained itself, and starting it again would not help.
	worked bool
}

// supervise runs the child until ctx ends.
func (c *child) supervise(ctx context.Context) error {
	for backoff := firstBackoff; ; backoff = min(2*backoff, lastBackoff) {
		began := time.Now()
		err := c.run(ctx)
		if ctx.Err() != nil || !c.worked {
			return err
		}
		if time.Since(began) > youth {
			backoff = firstBackoff
		}
		c.log.Warn().Str("process", c.name).AnErr("cause", err).Msg("stopped; starting it again")
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(backoff):
		}
	}
}

func (c *child) run(ctx context.Context) error {
	process := exec.CommandContext(ctx, c.program, c.args...)
	process.Stderr = os.Stderr
	// In a group of its own it misses the terminal's Ctrl-C, and is stopped in its turn.
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return process.Process.Signal(syscall.SIGTERM) }
	process.WaitDelay = stopTime
	if _, err := process.StdinPipe(); err != nil {
		return err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	if c.output != nil {
		c.output(output)
	}
	err = process.Wait()
	if state := process.ProcessState; state != nil && (state.Success() || ctx.Err() != nil && !state.Exited()) {
		return nil
	}
	return err
}
