// Package rules_test plays the rules of the game on a small world made for the purpose.
package rules_test

import (
	"os"
	"testing"

	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
)

func TestTranscripts(t *testing.T) {
	transcripttest.Each(t, "testdata", os.DirFS("testdata/world"))
}
