package transcript

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const wildcard = "..."

// Compare returns the first step at which what was played differs from what was wanted.
// The error starts with its line number.
func Compare(want, got File) error {
	for i, step := range want.Steps {
		if !step.accepts(got.Steps[i].Seen) {
			return fmt.Errorf("%d: after %q\n  expected:%s\n  but saw:%s", step.Line, step, list(step.Seen), list(got.Steps[i].Seen))
		}
	}
	return nil
}

// Update returns want with what was really seen in each step that differs.
func Update(want, got File) File {
	want.Steps = slices.Clone(want.Steps)
	for i, step := range want.Steps {
		if !step.accepts(got.Steps[i].Seen) {
			want.Steps[i].Seen = got.Steps[i].Seen
		}
	}
	return want
}

// accepts compares each player's screen by itself, so players may be listed in any order.
func (s Step) accepts(seen []Seen) bool {
	patterns, screens := map[string]string{}, map[string]string{}
	for _, line := range s.Seen {
		if line.Text == wildcard {
			patterns[line.Player] += `(?:.*\n)*`
		} else {
			patterns[line.Player] += strings.ReplaceAll(regexp.QuoteMeta(line.Text), regexp.QuoteMeta(wildcard), ".*") + `\n`
		}
	}
	for _, line := range seen {
		screens[line.Player] += line.Text + "\n"
	}
	for _, line := range slices.Concat(s.Seen, seen) {
		pattern, pending := plainSpaces(patterns[line.Player]), plainSpaces(screens[line.Player])
		if matched, err := regexp.MatchString(`\A`+pattern+`\z`, pending); err != nil || !matched {
			return false
		}
		delete(patterns, line.Player)
		delete(screens, line.Player)
	}
	return true
}

// plainSpaces is for text copied from a web page, whose no-break spaces no report could show.
func plainSpaces(s string) string { return strings.ReplaceAll(s, "\u00a0", " ") }

func list(lines []Seen) string {
	if len(lines) == 0 {
		return " nothing"
	}
	var b strings.Builder
	for _, line := range lines {
		b.WriteString("\n    " + line.String())
	}
	return b.String()
}
