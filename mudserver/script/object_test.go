package script

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// Checking a world knows the attributes by a list, and wizards by the manual.
func TestAttributesAreTheCheckedAndDocumentedOnes(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scripting.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []*objectType{eventType, roomType, playerType, npcType, itemType} {
		names := (&object{kind: kind}).AttrNames()
		if checked := slices.Sorted(slices.Values(scripts.Attributes[kind.name])); !slices.Equal(names, checked) {
			t.Errorf("a %s has %v, but checking allows %v", kind.name, names, checked)
		}
		_, section, _ := strings.Cut(string(manual), "\n### "+kind.name+"\n")
		section, _, _ = strings.Cut(section, "\n#")
		for _, name := range names {
			if !strings.Contains(section, "`"+name+"`") && !strings.Contains(section, "`"+name+"(") {
				t.Errorf("the manual does not tell of %s.%s", kind.name, name)
			}
		}
	}
	for hook := range scripts.Hooks {
		if !strings.Contains(string(manual), "\n| `"+string(hook)+"` |") {
			t.Errorf("the manual does not tell of the hook %s", hook)
		}
	}
}
