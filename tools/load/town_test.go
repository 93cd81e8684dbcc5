package load

import (
	"os"
	"testing"

	"github.com/kingsgate-mud/kingsgate/data"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

func TestTownLoadsAsAGrid(t *testing.T) {
	const side = 20
	dir := t.TempDir()
	if err := WriteTown(dir, side); err != nil {
		t.Fatal(err)
	}
	town, problems := areafile.Load(os.DirFS(dir), data.Defaults)
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	exits := 0
	for _, start := range town.Settings.Start {
		room := town.Room(start)
		if len(room.Description) != 240 || town.Item(room.Items[0].Item).Name != "a stone" || town.Area(room.Area).Reset != world.Never {
			t.Fatalf("%s has %d characters of description, and %v", start, len(room.Description), room.Items)
		}
		exits += len(room.Exits)
	}
	if len(town.Areas()) != 4 || len(town.Settings.Start) != side*side || exits != 4*side*(side-1) {
		t.Errorf("%d areas, %d rooms, %d exits", len(town.Areas()), len(town.Settings.Start), exits)
	}
	if WriteTown(dir, side) == nil {
		t.Error("wrote over a folder that was not empty")
	}
}
