// Package operations_test runs a game as its operator would, in real processes.
package operations_test

import (
	"os"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// town is a copy of the test world, which a game may edit.
func town(t testing.TB) string {
	dir := t.TempDir()
	check(os.CopyFS(dir, os.DirFS("testdata/world")))
	return dir
}

func up(t *testing.T, flags ...string) *live.Game {
	t.Helper()
	return live.Up(t, append([]string{"--world", town(t)}, flags...)...)
}

func contains(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func lacks(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(got, part) {
			t.Errorf("want no %q in:\n%s", part, got)
		}
	}
}

// refused gives a console command that must fail, and says why.
func refused(t *testing.T, g *live.Game, line, why string) {
	t.Helper()
	output, code := g.TryConsole(strings.Fields(line)...)
	if code != 1 {
		t.Errorf("%s: exit %d", line, code)
	}
	contains(t, output, why)
}

// answer connects, types lines, and waits for want.
func answer(g *live.Game, want string, lines ...string) *live.Player {
	p := g.Dial()
	p.Until("Name: ")
	p.Send(lines...)
	p.Until(want)
	return p
}
