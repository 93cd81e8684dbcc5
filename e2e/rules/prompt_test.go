package rules_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
)

func TestPrompts(t *testing.T) {
	game := rig.New(transcripttest.World(t, os.DirFS("testdata/world")), rig.Faulty(1))
	ann := game.Login("ann", client.Traits{})
	for _, step := range []struct {
		line   string
		wait   time.Duration
		prompt string
	}{
		{"south", 0, "> "},
		{"kill mouse", 2 * time.Second, "> "},
		{"east", 0, "> "},
		{"kill wolf", 0, "30/30 hp 20/20 mana, enemy scratched> "},
		{"prompt off", 0, "> "},
		{"prompt %r: %c%% %l %x %q {red}", 0, "Wood: 100% 1 75 %q {red}> "},
	} {
		ann.Type(step.line)
		if game.Wait(step.wait); ann.LastPrompt != step.prompt {
			t.Errorf("after %q the prompt is %q, want %q", step.line, ann.LastPrompt, step.prompt)
		}
	}
	if again := game.Login("ann", client.Traits{}); again.LastPrompt != "Wood: 100% 1 75 %q {red}> " {
		t.Errorf("a new connection has the prompt %q", again.LastPrompt)
	}
}

// A script that reads up to the first "> " is likely to try help before anything else.
func TestTheFirstPagesOfHelpHaveNothingLikeAPrompt(t *testing.T) {
	for _, language := range []string{"en", "zh-TW"} {
		ann := rig.New(transcripttest.World(t, fstest.MapFS{
			"world.yaml":   {Data: []byte("name: A\nstart: a/a\nlanguage: " + language)},
			"areas/a.yaml": {Data: []byte("rooms: {a: {title: A}}")},
		}), rig.OneServer()).Login("ann", client.Traits{})
		ann.Seen()
		if got := ann.Do("help") + ann.Do("help start"); !strings.Contains(got, "Enter") || strings.Contains(got, "> ") {
			t.Errorf("help in %s:\n%s", language, got)
		}
	}
}
