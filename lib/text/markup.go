// Package text is the game's text: its markup, its messages and their translations, and
// how all of it is drawn on a terminal.
//
// Markup is UTF-8 with "\n" line ends and tags in braces:
//
//	{red} {bright-red} {#ff8800}    the colour of the letters
//	{on-blue} {on-#002244}          the colour behind them
//	{bold} {dim} {underline}
//	{/}                             back to normal
//	{art} ... {/art}                never wrapped, and left out for screen readers
//	{{                              a brace
//
// An unknown tag is shown as written.
package text

import (
	"strings"
	"unsafe"
)

type tagKind uint8

const (
	tagBrace tagKind = iota
	tagReset
	tagAttribute
	tagForeground
	tagBackground
	tagArt
	tagArtEnd
)

type tag struct {
	kind   tagKind
	size   int  // Bytes of markup.
	code   byte // The SGR digit of an attribute.
	colour colour
}

const longestTag = len("{on-bright-magenta}")

// readTag reads the tag at the start of markup, which begins with a brace.
func readTag(markup string) tag {
	if strings.HasPrefix(markup, "{{") {
		return tag{kind: tagBrace, size: 2}
	}
	end := strings.IndexByte(markup[:min(len(markup), longestTag)], '}')
	if end < 0 {
		return tag{kind: tagBrace, size: 1}
	}
	t := tag{size: end + 1}
	switch name := markup[1:end]; name {
	case "/":
		t.kind = tagReset
	case "bold":
		t.kind, t.code = tagAttribute, '1'
	case "dim":
		t.kind, t.code = tagAttribute, '2'
	case "underline":
		t.kind, t.code = tagAttribute, '4'
	case "art":
		t.kind = tagArt
	case "/art":
		t.kind = tagArtEnd
	default:
		name, behind := strings.CutPrefix(name, "on-")
		c, ok := parseColour(name)
		if !ok {
			return tag{kind: tagBrace, size: 1}
		}
		t.kind, t.colour = tagForeground, c
		if behind {
			t.kind = tagBackground
		}
	}
	return t
}

// Escape returns markup that shows s as it is.
func Escape(s string) string {
	return strings.ReplaceAll(s, "{", "{{")
}

// Strip returns the text of markup without its tags.
func Strip(markup string) string {
	before, _, found := strings.Cut(markup, "{")
	if !found {
		return markup
	}
	var plain strings.Builder
	plain.Grow(len(markup))
	for found {
		plain.WriteString(before)
		t := readTag(markup[len(before):])
		if t.kind == tagBrace {
			plain.WriteByte('{')
		}
		markup = markup[len(before)+t.size:]
		before, _, found = strings.Cut(markup, "{")
	}
	plain.WriteString(before)
	return plain.String()
}

// view reads b as a string without copying it. The string must not outlive a change to b.
func view(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b))
}
