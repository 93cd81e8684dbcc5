package convert

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// line returns s as one line of markup.
func (c *converter) line(s string) string {
	markup := strings.Join(strings.Fields(text.Clean(c.source.Colours.Markup(s))), " ")
	if strings.TrimSpace(text.Strip(markup)) == "" {
		return ""
	}
	return markup
}

func (c *converter) keywords(s string) []string {
	var keywords []string
	for word := range strings.FieldsSeq(strings.ToLower(text.Strip(c.line(s)))) {
		if word = strings.Trim(word, `'",`); word != "" && len(keywords) < 50 {
			keywords = appendNew(keywords, word)
		}
	}
	return keywords
}

// lines returns the lines of s as markup, without blank ones at either end.
func (c *converter) lines(s string) []string {
	lines := strings.Split(c.source.Colours.Markup(s), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(text.Clean(expandTabs(line)), unicode.IsSpace)
	}
	for len(lines) > 0 && lines[0] == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func expandTabs(line string) string {
	if !strings.Contains(line, "\t") {
		return line
	}
	var out strings.Builder
	column := 0
	for cell := range strings.SplitSeq(line, "\t") {
		column += text.Width(cell)
		out.WriteString(cell + strings.Repeat(" ", 8-column%8))
		column += 8 - column%8
	}
	return out.String()
}

// prose undoes the wrapping of a text written for 80 columns, so that each player's
// screen can wrap it. Lists and tables keep their lines, and pictures are marked as art.
func (c *converter) prose(s string) string {
	lines := c.lines(s)
	shapes := make([]shape, len(lines))
	for i, line := range lines {
		shapes[i] = shapeOf(text.Strip(line))
	}
	var out strings.Builder
	for i := 0; i < len(lines); i++ {
		if n, isPicture := figure(shapes[i:]); n > 0 {
			block := strings.Join(lines[i:i+n], "\n")
			if isPicture {
				block = "{art}" + block + "{/art}"
			}
			out.WriteString("\n" + block)
			i += n - 1
			continue
		}
		line := lines[i]
		switch {
		case i > 0 && shapes[i-1].runsInto(shapes[i]):
			if last, _ := utf8.DecodeLastRuneInString(shapes[i-1].plain); !unspaced(last) {
				out.WriteByte(' ')
			}
			line = strings.TrimLeft(line, " ")
		case shapes[i].indent <= 5 && (i == 0 || shapes[i].width >= fullLine):
			out.WriteByte('\n') // A paragraph's indentation would be repeated on each wrapped line.
			line = strings.TrimLeft(line, " ")
		default:
			out.WriteByte('\n')
		}
		out.WriteString(sentenceGaps.Replace(line))
	}
	return strings.TrimPrefix(out.String(), "\n")
}

var sentenceGaps = strings.NewReplacer(".  ", ". ", "!  ", "! ", "?  ", "? ", ")  ", ") ")

// unspaced is true of Chinese characters and their punctuation, which no space follows.
func unspaced(r rune) bool { return r >= 0x2e80 && r < 0xa000 || r >= 0xff00 && r < 0xfff0 }

// fullLine is the width from which a line is taken to have ended only for lack of room.
const fullLine = 55

// shape is what a line looks like.
type shape struct {
	plain              string
	indent, width      int
	isProse, isDrawing bool
}

func shapeOf(plain string) shape {
	body := strings.TrimLeft(plain, " ")
	s := shape{plain: plain, indent: len(plain) - len(body), width: text.Width(plain)}
	letters, marks := 0, 0
	for _, r := range body {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			letters++
		case !strings.ContainsRune(` .,'"!?`, r) && !unspaced(r):
			marks++
		}
	}
	hasColumns := strings.Contains(body, "    ")
	s.isDrawing = marks > letters || hasColumns && marks*3 > letters
	s.isProse = letters > 3*marks && !hasColumns
	return s
}

func (s shape) runsInto(next shape) bool {
	if !s.isProse || !next.isProse || next.indent > 1 || s.indent > 5 {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next.plain[next.indent:])
	last, _ := utf8.DecodeLastRuneInString(s.plain)
	startsItem := !unicode.IsLetter(first) && !strings.ContainsRune(`"'(`, first)
	return !startsItem && (s.width >= fullLine || s.width >= 35 && unicode.IsLower(first) && unicode.IsLetter(last))
}

// figure measures the run of lines that are not prose at the start of shapes. A framed
// sign is not a picture: screen readers skip art, and its words would be lost to them.
func figure(shapes []shape) (lines int, isPicture bool) {
	drawn, words := 0, 0
	for ; lines < len(shapes) && shapes[lines].plain != "" && !shapes[lines].isProse; lines++ {
		if shapes[lines].isDrawing {
			drawn++
		}
		words += len(realWord.FindAllString(shapes[lines].plain, -1))
	}
	return lines, lines >= 3 && drawn*2 > lines && words*3 <= lines
}

var realWord = regexp.MustCompile(`\p{Ll}{3,}|\p{Lo}{2,}`)
