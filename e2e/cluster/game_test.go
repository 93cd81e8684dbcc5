package cluster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// smalltown returns a copy of a world of two areas: town/square has a stone, and
// forest/edge lies east of it.
func smalltown(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "world")
	if err := os.CopyFS(dir, os.DirFS("../../tools/rig/testdata/world")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// twoServers starts an agent whose town and forest are on the servers west and east.
func twoServers(t *testing.T) (g *live.Game, west, east *live.Process) {
	t.Helper()
	g = live.Agent(t, "--world", smalltown(t))
	return g, g.Server("west", "--area", "town"), g.Server("east", "--area", "forest")
}

func expect(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Fatalf("want %q in:\n%s", want, got)
		}
	}
}
