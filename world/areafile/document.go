package areafile

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// document is a file's text with its nodes. The parser says where each node starts; an edit
// in place also needs to know where it ends.
type document struct {
	text       string
	root       *yaml.Node
	lineStarts []int
}

func newDocument(text string) (*document, error) {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	root, err := parseYAML([]byte(text))
	d := &document{text: text, root: root, lineStarts: []int{0}}
	for line := range strings.Lines(text) {
		d.lineStarts = append(d.lineStarts, d.lineStarts[len(d.lineStarts)-1]+len(line))
	}
	return d, err
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlockText(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isBlankByte(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func (d *document) lineStart(offset int) int { return strings.LastIndexByte(d.text[:offset], '\n') + 1 }

// lineEnd returns the offset of the line end at or after offset.
func (d *document) lineEnd(offset int) int { return offset + strings.IndexByte(d.text[offset:], '\n') }

func (d *document) start(n *yaml.Node) int {
	offset := d.lineStarts[n.Line-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.text[offset:])
		offset += size
	}
	return offset
}

func (d *document) end(n *yaml.Node) int {
	at := d.start(n)
	switch {
	case n.Kind != yaml.ScalarNode:
		return d.collectionEnd(n, at)
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return d.quoteEnd(at)
	case isBlockText(n):
		at = d.lineEnd(at)
	}
	// Unquoted text is in the file as it is in the value, but for its white space.
	for i := range len(n.Value) {
		if !isBlankByte(n.Value[i]) {
			for isBlankByte(d.text[at]) {
				at++
			}
			at++
		}
	}
	return at
}

func (d *document) quoteEnd(at int) int {
	quote := d.text[at]
	for at++; ; at++ {
		switch c := d.text[at]; {
		case quote == '"' && c == '\\', quote == '\'' && strings.HasPrefix(d.text[at:], "''"):
			at++
		case c == quote:
			return at + 1
		}
	}
}

func (d *document) collectionEnd(n *yaml.Node, start int) int {
	at := start + 1
	if len(n.Content) > 0 {
		at = d.entryEnd(n, len(n.Content)-1)
	}
	bareFlowPair := n.Kind == yaml.MappingNode && d.text[start] != '{'
	if !isFlow(n) || bareFlowPair {
		return at
	}
	for d.text[at] != '}' && d.text[at] != ']' {
		if d.text[at] == '#' {
			at = d.lineEnd(at)
		}
		at++
	}
	return at + 1
}

// entryStart returns the start of the key or dash of the value at index i of a collection.
func (d *document) entryStart(n *yaml.Node, i int) int {
	switch {
	case n.Kind == yaml.MappingNode:
		return d.start(n.Content[i-1])
	case isFlow(n):
		return d.start(n.Content[i])
	}
	for line := n.Content[i].Line; ; line-- {
		if dash := d.lineStarts[line-1] + n.Column - 1; dash < d.lineStarts[line] && d.text[dash] == '-' {
			return dash
		}
	}
}

func (d *document) entryEnd(n *yaml.Node, i int) int {
	switch {
	case !isEmpty(n.Content[i]):
		return d.end(n.Content[i])
	case n.Kind == yaml.SequenceNode:
		return d.entryStart(n, i) + 1
	}
	at := d.end(n.Content[i-1])
	if rest := strings.TrimLeft(d.text[at:], " "); strings.HasPrefix(rest, ":") {
		return len(d.text) - len(rest) + 1
	}
	return at
}

// sameValues reports whether two trees say the same, however they are laid out.
func sameValues(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == nil && (b == nil || len(b.Content) == 0)
	}
	if a.Kind != b.Kind || len(a.Content) != len(b.Content) || strings.TrimRight(a.Value, "\n") != strings.TrimRight(b.Value, "\n") {
		return false
	}
	for i := range a.Content {
		if !sameValues(a.Content[i], b.Content[i]) {
			return false
		}
	}
	return true
}
