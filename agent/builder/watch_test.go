package builder

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestWatch(t *testing.T) {
	dir := t.TempDir()
	write := func(file string) {
		t.Helper()
		os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o755)
		if err := os.WriteFile(filepath.Join(dir, file), []byte("name: A"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("areas/a.yaml")
	write(".git/HEAD")
	changes := make(chan []string, 16)
	go Watch(t.Context(), dir, func(parts []string) { changes <- parts })
	expect := func(want ...string) {
		t.Helper()
		select {
		case got := <-changes:
			if !slices.Equal(got, want) {
				t.Fatalf("told of %v, want %v", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("not told of %v", want)
		}
	}
	expect()

	write("areas/.a.yaml.swp")
	write("areas/a.star")
	expect("a")

	// However slowly git writes its files, they are one change.
	write(".git/index.lock")
	write("areas/b.yaml")
	select {
	case got := <-changes:
		t.Fatalf("told of %v while git was at work", got)
	case <-time.After(4 * quiet):
	}
	write("rules.yaml")
	write("areas/c.yaml")
	os.Remove(filepath.Join(dir, ".git/index.lock"))
	expect("b", "c", "world.yaml")

	write("scripts/first.star") // In a folder that was not there to be watched.
	expect()
	write("scripts/second.star")
	expect("world.yaml")
}
