package render

import (
	"testing"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

func TestAKeptPassageLastsUntilItsLastReaderIsDone(t *testing.T) {
	r := New()
	passage := r.Passage("Ann says: hi").Hang()
	kept := r.Keep(passage)
	if r.Keep(passage) != kept {
		t.Error("two readers have a copy each")
	}
	r.Release(kept)
	r.Keep(r.Passage("Bob leaves."))
	if string(kept.Markup()) != "Ann says: hi\n" || !kept.Hangs() {
		t.Errorf("the second reader gets %q", kept.Markup())
	}
}

func TestACopyThatIsUsedAgainShowsItsNewText(t *testing.T) {
	r := New()
	for _, line := range []string{"one", "two", "six", "ten"} {
		kept := r.Keep(r.Passage(line))
		if got := string(kept.Render(text.Style{})); got != line+"\r\n" {
			t.Errorf("%s is shown as %q", line, got)
		}
		r.Release(kept)
	}
}
