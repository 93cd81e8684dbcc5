package areafile

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// slot is where a value is held: an index in a collection's content.
type slot struct {
	holder *yaml.Node
	index  int
}

func (s slot) value() *yaml.Node { return s.holder.Content[s.index] }

// stride is how many nodes of a collection's content make one entry.
func stride(n *yaml.Node) int {
	if n.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// The three edits below each return the document's text with only the place concerned
// changed, and make the same change to its nodes so that the caller can check the one
// against the other.

func (d *document) splice(from, to int, text string) string {
	return d.text[:from] + text + d.text[to:]
}

// entryText lays out one entry of a block collection, from its key or dash to its line end.
func entryText(holder, key, value *yaml.Node) string {
	var e emitter
	if holder.Kind == yaml.MappingNode {
		e.entry(key.Value, value, holder.Column-1)
	} else {
		e.element(value, holder.Column-1)
	}
	return e.String()
}

func (d *document) replace(at slot, value *yaml.Node) string {
	holder, old := at.holder, at.value()
	from, to := d.entryStart(holder, at.index), d.entryEnd(holder, at.index)
	key := holder.Content[at.index-stride(holder)+1]
	holder.Content[at.index] = value
	if isFlow(holder) {
		if holder.Kind == yaml.MappingNode {
			return d.splice(d.end(key), to, ": "+flow(value))
		}
		return d.splice(from, to, flow(value))
	}
	comment := d.text[to:d.lineEnd(to)]
	if head := d.text[from:d.lineEnd(from)]; isBlockText(old) || old.Line > key.Line {
		if i := strings.Index(head, " #"); i >= 0 && to >= from+len(head) {
			comment = head[len(strings.TrimRight(head[:i], " ")):] + comment
		}
	}
	first, rest, _ := strings.Cut(entryText(holder, key, value), "\n")
	return d.splice(from, d.lineEnd(to)+1, first+strings.TrimRight(comment, " \t")+"\n"+rest)
}

// insert adds an entry at the end of a collection that has some. key is nil in a sequence.
func (d *document) insert(holder, key, value *yaml.Node) string {
	last := len(holder.Content) - 1
	end := d.entryEnd(holder, last)
	lastStart := d.lineStart(d.entryStart(holder, last))
	lastWasBlock := holder.Content[last].Kind == yaml.MappingNode && !isFlow(holder.Content[last])
	if key != nil {
		holder.Content = append(holder.Content, key)
	}
	holder.Content = append(holder.Content, value)
	if isFlow(holder) {
		if key != nil {
			return d.splice(end, end, ", "+flow(key)+": "+flow(value))
		}
		return d.splice(end, end, ", "+flow(value))
	}
	indent := strings.Repeat(" ", holder.Column-1)
	at := d.lineEnd(end) + 1
	for line := range strings.Lines(d.text[at:]) { // Comments indented further belong to the entry before.
		if !strings.HasPrefix(line, indent+" ") || !strings.HasPrefix(strings.TrimLeft(line, " "), "#") {
			break
		}
		at += len(line)
	}
	if lastWasBlock && strings.HasSuffix(d.text[:lastStart], "\n\n") {
		indent = "\n" + indent
	}
	return d.splice(at, at, indent+entryText(holder, key, value))
}

// remove takes an entry out of a collection. Comments on lines of their own round it stay.
func (d *document) remove(at slot) string {
	holder, step := at.holder, stride(at.holder)
	from, to := d.entryStart(holder, at.index), d.entryEnd(holder, at.index)
	hasNext := at.index+step < len(holder.Content)
	switch {
	case isFlow(holder):
		if rest := strings.TrimLeft(d.text[to:], " "); strings.HasPrefix(rest, ",") {
			to = len(d.text) - len(strings.TrimLeft(rest[1:], " "))
		} else if before := strings.TrimRight(d.text[:from], " "); strings.HasSuffix(before, ",") {
			from = len(before) - 1
		}
	case strings.TrimSpace(d.text[d.lineStart(from):from]) != "" && hasNext: // It shares a dash's line.
		to = d.entryStart(holder, at.index+step)
	default:
		from, to = d.lineStart(from), d.lineEnd(to)+1
		if strings.HasSuffix(d.text[:from], "\n\n") && (to == len(d.text) || d.text[to] == '\n' || !hasNext) {
			from--
		}
	}
	holder.Content = slices.Delete(holder.Content, at.index-step+1, at.index+1)
	return d.splice(from, to, "")
}
