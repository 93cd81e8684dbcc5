package areafile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Problem is one fault in a world's files.
type Problem struct {
	File    string `json:"file"` // Its path in the world's folder.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Warning bool   `json:"warning"` // The world still loads.
	Source  string `json:"-"`       // The line at fault.
}

// String returns file:line:column: message.
func (p Problem) String() string {
	message := p.Message
	if p.Warning {
		message = "warning: " + message
	}
	return text.Clean(fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, message))
}

// Excerpt returns the line at fault and a caret beneath the place, or "" if there is no such line.
func (p Problem) Excerpt() string {
	const reach = 60 // Characters shown each side of the place.
	line := []rune(p.Source)
	if strings.TrimSpace(p.Source) == "" {
		return ""
	}
	at := min(max(p.Column-1, 0), len(line))
	before := text.Clean(string(line[max(at-reach, 0):at]))
	after := text.Clean(string(line[at:min(at+reach, len(line))]))
	return "    " + before + after + "\n    " + strings.Repeat(" ", text.Width(text.Escape(before))) + "^\n"
}

// Problems is a list of faults.
type Problems []Problem

// Errors returns the problems that are not warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Err returns nil if there are only warnings, or else one line that gives the first error.
func (ps Problems) Err() error {
	switch errs := ps.Errors(); len(errs) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s", errs[0])
	default:
		return fmt.Errorf("%s (and %d more; 'kingsgate world check' lists them)", errs[0], len(errs)-1)
	}
}

// Report lists the problems, each error with its excerpt.
func (ps Problems) Report() string {
	var report strings.Builder
	for _, p := range ps {
		report.WriteString(p.String() + "\n")
		if !p.Warning {
			report.WriteString(p.Excerpt())
		}
	}
	return report.String()
}

// sort orders by place, with the errors last, where a terminal leaves them in view.
func (ps Problems) sort() {
	slices.SortStableFunc(ps, func(a, b Problem) int {
		if a.Warning != b.Warning {
			if a.Warning {
				return -1
			}
			return 1
		}
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// quote fills in the Source of the problems that lie in files.
func (ps Problems) quote(packed Packed) {
	lines := map[string][]string{}
	for i := range ps {
		p := &ps[i]
		if p.Warning {
			continue
		}
		if lines[p.File] == nil {
			lines[p.File] = strings.Split(string(plainText(packed.Files()[p.File])), "\n")
		}
		if p.Line <= len(lines[p.File]) {
			p.Source = lines[p.File][p.Line-1]
		}
	}
}

// place is a position in a file. Line 0 is a value that came from the defaults.
type place struct {
	file         string
	line, column int
}

func (at place) problem(format string, args ...any) Problem {
	return Problem{File: at.file, Line: max(at.line, 1), Column: max(at.column, 1), Message: fmt.Sprintf(format, args...)}
}

func (at place) warning(format string, args ...any) Problem {
	p := at.problem(format, args...)
	p.Warning = true
	return p
}

// brief quotes what a builder wrote, cut to a length that suits a message.
func brief(written string) string {
	const most = 40
	if runes := []rune(written); len(runes) > most {
		written = string(runes[:most]) + "..."
	}
	return fmt.Sprintf("%q", written)
}

// suggest ends a message with the known word nearest to a wrong one, if any is near.
func suggest(word string, known []string) string {
	if near := text.Nearest(word, known); len(near) > 0 {
		return fmt.Sprintf("; did you mean %q?", near[0])
	}
	return ""
}

// suggestOrList is suggest for short lists, which it gives whole when nothing is near.
func suggestOrList(word string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	return cmp.Or(suggest(word, known), "; choose from "+strings.Join(known, ", "))
}
