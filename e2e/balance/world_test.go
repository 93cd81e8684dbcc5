package balance

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// writeWorld makes square areas that lie in a row from west to east, joined or not.
// Players start anywhere in the first.
func writeWorld(t testing.TB, side int, joined bool, areas ...string) string {
	t.Helper()
	dir := t.TempDir()
	ref := func(x, y int) string { return fmt.Sprintf("%s/r%d-%d", areas[x/side], x%side, y) }
	for a, area := range areas {
		var file strings.Builder
		fmt.Fprintf(&file, "name: %s\nreset: never\nitems:\n  stone: {name: a stone, keywords: [stone]}\nrooms:\n", area)
		for i := range side * side {
			x, y := a*side+i%side, i/side
			var exits []string
			for direction, to := range map[string][2]int{"north": {x, y + 1}, "south": {x, y - 1}, "east": {x + 1, y}, "west": {x - 1, y}} {
				if min(to[0], to[1]) >= 0 && to[0] < side*len(areas) && to[1] < side && (joined || to[0]/side == a) {
					exits = append(exits, direction+": "+ref(to[0], to[1]))
				}
			}
			slices.Sort(exits)
			fmt.Fprintf(&file, "  r%d-%d: {title: Room %s, description: Bare., items: [stone], exits: {%s}}\n", x%side, y, ref(x, y), strings.Join(exits, ", "))
		}
		write(t, filepath.Join(dir, "areas", area+".yaml"), file.String())
	}
	startIn(t, dir, areas[0], side)
	return dir
}

func startIn(t testing.TB, dir, area string, side int) {
	t.Helper()
	var rooms []string
	for i := range side * side {
		rooms = append(rooms, fmt.Sprintf("%s/r%d-%d", area, i%side, i/side))
	}
	write(t, filepath.Join(dir, "world.yaml"), "name: Row\nstart: ["+strings.Join(rooms, ", ")+"]\n")
}

func write(t testing.TB, file, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func contains(t testing.TB, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Fatalf("want %q in:\n%s", want, got)
		}
	}
}
