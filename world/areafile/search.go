package areafile

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// Match is a line that a search found.
type Match struct {
	File   string
	Line   int
	Source string
	Kind   string // Of the room, item, npc or quest that the line is in, if any.
	Ref    string
}

// Search returns the first line of each thing in a part that has the words, in any letter case.
func (p *Part) Search(words string) (matches []Match) {
	files, wanted := p.Files(), bytes.ToLower([]byte(words))
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if !bytes.Contains(bytes.ToLower(files[file]), wanted) {
			continue
		}
		starts := map[int]symbol{}
		for s, at := range p.defines {
			// Of several on one line, any will do, so long as it is always the same.
			if at.file == file && s.name > starts[at.line].name {
				starts[at.line] = s
			}
		}
		var within, last symbol
		for i, line := range bytes.Split(plainText(files[file]), []byte("\n")) {
			if s, starting := starts[i+1]; starting || len(line) > 0 && line[0] != ' ' && line[0] != '#' {
				within = s
			}
			if bytes.Contains(bytes.ToLower(line), wanted) && (within != last || within == symbol{}) {
				matches = append(matches, Match{file, i + 1, strings.TrimSpace(string(line)), within.kind, within.name})
				last = within
			}
		}
	}
	return matches
}
