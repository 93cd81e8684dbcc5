package areafile

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// catalogue returns the keys of the defaults' messages.yaml, which lists all that the game says.
func catalogue(defaults fs.FS) (keys []*yaml.Node) {
	if root := defaultRoot(defaults, MessagesFile); root != nil {
		for i := 0; i < len(root.Content); i += 2 {
			keys = append(keys, root.Content[i])
		}
	}
	return keys
}

// FormatCatalogue writes a messages.yaml that has each of the game's messages with its wording,
// or only those that have none.
func FormatCatalogue(defaults fs.FS, wordings map[string]string, onlyMissing bool) string {
	var out strings.Builder
	heading := ""
	for _, key := range catalogue(defaults) {
		if key.HeadComment != "" {
			heading = "\n" + strings.TrimSpace(key.HeadComment) + "\n"
		}
		if wording := wordings[key.Value]; wording == "" || !onlyMissing {
			out.WriteString(heading + FormatMessage(key.Value, wording))
			heading = ""
		}
	}
	return strings.TrimPrefix(out.String(), "\n")
}

// FormatMessage writes one entry of a messages.yaml.
func FormatMessage(phrase, wording string) string {
	key := strconv.Quote(phrase)
	if len(key) > 1000 { // YAML allows no longer key on the line of its value.
		key = "? " + key + "\n"
	}
	return key + ": " + strconv.Quote(wording) + "\n"
}

// checkMessages warns of rewordings of what the game never says.
func (p *Part) checkMessages(root *yaml.Node, defaults fs.FS) {
	if root == nil || root.Kind != yaml.MappingNode {
		return
	}
	var known []string
	for _, key := range catalogue(defaults) {
		known = append(known, key.Value)
	}
	// Finding the nearest message is slow, and a file full of strays needs only a few hints.
	hints := 20
	for i := 0; i < len(root.Content) && known != nil; i += 2 {
		if key := root.Content[i]; !slices.Contains(known, key.Value) {
			advice := ""
			if hints--; hints >= 0 {
				advice = suggest(key.Value, known)
			}
			if advice == "" {
				advice = "; 'kingsgate world messages' lists those it has"
			}
			p.report((&decoder{file: MessagesFile}).at(key).warning("the game has no message %s%s", brief(key.Value), advice))
		}
	}
}
