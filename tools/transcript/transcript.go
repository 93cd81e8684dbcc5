// Package transcript reads and plays tests that are written as play:
//
//	# Speech is heard in the room.
//	ann> say hello
//	ann: You say: hello
//	bob: Ann says: hello
//	wait 2s
//
// "ann>" types a line, and "ann:" is a line that she must see before the next action.
// In such a line, ... stands for any text; by itself, for any number of lines. Whoever has
// no lines after an action must see none. See [Play] for the other actions.
package transcript

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// File is a transcript.
type File struct {
	Steps []Step
	tail  []string // Comments after the last step.
}

// Step is an action and what must be seen after it.
type Step struct {
	Line   int
	Player string // Who types Action. Empty if it is a directive.
	Action string
	Seen   []Seen

	comments []string
}

// Seen is one line on one player's screen.
type Seen struct{ Player, Text string }

func (s Seen) String() string { return strings.TrimRight(s.Player+": "+s.Text, " ") }

func (s Step) String() string {
	if s.Player == "" {
		return s.Action
	}
	return strings.TrimRight(s.Player+"> "+s.Action, " ")
}

var spoken = regexp.MustCompile(`^[\s\xA0]*([\pL\pM]+)([>:])[ \xA0]?(.*)$`)

// Parse reads a transcript. An error starts with its line number.
func Parse(source string) (File, error) {
	var file File
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(source, "\uFEFF")) {
		number++
		line = strings.TrimRight(line, " \t\r\n")
		trimmed, match := strings.TrimSpace(line), spoken.FindStringSubmatch(line)
		step := Step{Line: number, Action: trimmed, comments: file.tail}
		switch {
		case trimmed == "" || trimmed[0] == '#':
			file.tail = append(file.tail, line)
			continue
		case match == nil:
			if _, err := parseDirective(trimmed); err != nil {
				return File{}, fmt.Errorf("%d: %w", number, err)
			}
		case match[2] == ">":
			step.Player, step.Action = text.Fold(match[1]), match[3]
		case len(file.Steps) == 0:
			return File{}, fmt.Errorf("%d: nothing has happened yet: begin with a line such as %q", number, "ann> look")
		default:
			last := &file.Steps[len(file.Steps)-1]
			last.Seen = append(last.Seen, Seen{text.Fold(match[1]), match[3]})
			continue
		}
		file.Steps, file.tail = append(file.Steps, step), nil
	}
	return file, nil
}

// String writes the transcript out again, with its comments.
func (f File) String() string {
	var lines []string
	for _, step := range f.Steps {
		lines = append(append(lines, step.comments...), step.String())
		for _, seen := range step.Seen {
			lines = append(lines, seen.String())
		}
	}
	return strings.Join(slices.Concat(lines, f.tail), "\n") + "\n"
}
