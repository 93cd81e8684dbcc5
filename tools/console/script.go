package console

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// script runs a command from each line, and stops at the first that fails.
func (c *Command) script(ctx context.Context, in io.Reader) error {
	finished := make(chan error, 1)
	go func() { finished <- c.runLines(ctx, transform.NewReader(in, unicode.BOMOverride(transform.Nop))) }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done(): // A read of standard input cannot be interrupted.
		return ctx.Err()
	}
}

func (c *Command) runLines(ctx context.Context, in io.Reader) error {
	lines := bufio.NewScanner(in)
	for number := 1; lines.Scan(); number++ {
		for line := range strings.SplitSeq(lines.Text(), "\r") {
			if line = strings.TrimSpace(line); isFarewell(line) {
				return nil
			}
			if line == "" || line[0] == '#' {
				continue
			}
			if err := c.runLine(ctx, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	return lines.Err()
}
