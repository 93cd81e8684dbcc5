package load

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// A status is the progress line: rewritten in place on a terminal, and now and then
// added to a log.
type status struct {
	out      io.Writer
	terminal bool
	shown    time.Time
}

func newStatus(out *os.File) *status {
	return &status{out: out, terminal: term.IsTerminal(int(out.Fd())), shown: time.Now()}
}

func (s *status) show(format string, args ...any) {
	switch since := time.Since(s.shown); {
	case s.terminal && since > 100*time.Millisecond:
		s.clear()
		fmt.Fprintf(s.out, format, args...)
		s.shown = time.Now()
	case since > 10*time.Second:
		s.keep(format, args...)
	}
}

// keep prints a line that stays.
func (s *status) keep(format string, args ...any) {
	s.clear()
	fmt.Fprintf(s.out, format+"\n", args...)
	s.shown = time.Now()
}

func (s *status) clear() {
	if s.terminal {
		fmt.Fprint(s.out, "\r\x1b[K")
	}
}
