package transcript

import (
	"errors"
	"testing"
)

func TestAnAccentThatFoldsToASpaceSplitsNoWord(t *testing.T) {
	if _, err := Parse("place ann´s\n"); !errors.Is(err, errDirective) {
		t.Errorf("got %v, want the list of directives", err)
	}
}

// FuzzParse requires that what --update writes can be read again, with the same steps.
func FuzzParse(f *testing.F) {
	f.Add("\uFEFF# A note.\r\nAnn> say hi\r\nann: ...\r\n\r\nbob: Ann says: hi\r\nWAIT 2S\r\n")
	f.Add("connect ann with data\nplace ann town/gate\npromote ann wizard\ndisconnect ann\n# The end.")
	f.Fuzz(func(t *testing.T, source string) {
		file, err := Parse(source)
		if err != nil {
			return
		}
		again, err := Parse(file.String())
		if err != nil || len(again.Steps) != len(file.Steps) {
			t.Fatalf("%q has %d steps, not %d: %v", file.String(), len(again.Steps), len(file.Steps), err)
		}
	})
}
