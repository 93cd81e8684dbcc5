package world

import (
	"errors"
	"strings"
	"time"
)

// Span is a length of game time, written as 10m, 1h30m or never. Zero is "not given".
type Span int64

// Never is the span that does not end.
const Never Span = -1

// UnmarshalText reads 30s, 10m, 1h30m or never.
func (s *Span) UnmarshalText(text []byte) error {
	written := strings.ToLower(strings.ReplaceAll(string(text), " ", ""))
	if written == "never" {
		*s = Never
		return nil
	}
	d, err := time.ParseDuration(written)
	if err != nil || d < time.Millisecond {
		return errors.New("write a length of time with its unit, such as 30s, 10m or 1h30m, or never")
	}
	*s = Span(d)
	return nil
}

// MarshalText writes the span as UnmarshalText reads it.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s Span) String() string {
	if s == Never {
		return "never"
	}
	written := time.Duration(s).String()
	if strings.HasSuffix(written, "m0s") {
		written = strings.TrimSuffix(written, "0s")
	}
	if strings.HasSuffix(written, "h0m") {
		written = strings.TrimSuffix(written, "0m")
	}
	return written
}

// Duration returns the span as a duration; Never is a century.
func (s Span) Duration() time.Duration {
	if s == Never {
		return 100 * 365 * 24 * time.Hour
	}
	return time.Duration(s)
}
