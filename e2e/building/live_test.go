package building

import (
	"os"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func TestSavedFilesGoLive(t *testing.T) {
	s := smalltown(t)
	g := live.Up(t, "--world", s.dir)
	ann, bob := g.Login("ann"), g.Login("bob")
	g.Console("promote", "ann", "wizard")
	bob.Do("east", "Forest Edge")
	bob.Do("north", "A Glade")
	bob.Do("get acorn", "You get an acorn.")

	// As editors save: the old file is moved aside, and a new one takes its name.
	s.write("areas/.forest.new", strings.Replace(s.read(forestFile), "A Glade", "A Sunny Glade", 1))
	s.must(os.Rename(s.path(forestFile), s.path(forestFile+"~")))
	s.must(os.Rename(s.path("areas/.forest.new"), s.path(forestFile)))
	ann.Until("Reloaded forest.")
	bob.Do("look", "A Sunny Glade")

	// A broken area is reported, stays as it was, and holds up no other.
	good := s.read(forestFile)
	s.replace(forestFile, "title: Forest Edge", "title: Edge: keep out")
	ann.Until("areas/forest.yaml:6:16: a colon")
	s.replace(townFile, "Market Square", "Corn Market")
	ann.Until("Reloaded town.")
	ann.Do("look", "Corn Market")
	bob.Do("look", "A Sunny Glade")
	if output, code := g.TryConsole("reload"); code != 1 || strings.Count(output, "areas/forest.yaml:6:16") != 1 {
		t.Errorf("reload gave %d: %s", code, output)
	}
	s.write(forestFile, good)
	ann.Until("no errors now")
	g.Console("reload")

	s.write("areas/cave.yml", "rooms: {}")
	ann.Until("name it cave.yaml")
	g.Console("reload")

	// The folder is replaced whole. An area is gone, with Bob's room and his acorn's prototype.
	next := smalltown(t)
	next.replace(townFile, "forest/edge", "meadow/field")
	next.must(os.Remove(next.path(forestFile)))
	next.write("areas/meadow.yaml", "rooms: {field: {title: A Field, exits: {west: town/square}}}\n")
	s.must(os.Rename(s.dir, s.dir+".old"))
	s.must(os.Rename(next.dir, s.dir))
	ann.Until("Reloaded forest, meadow, town.")
	bob.Until("Market Square")
	bob.Do("inventory", "acorn")
	bob.Do("east", "A Field")
	s.replace("areas/meadow.yaml", "A Field", "A Hayfield")
	ann.Until("Reloaded meadow.")
	bob.Do("look", "A Hayfield")
}

func TestTheLastGoodVersionOutlivesACrash(t *testing.T) {
	s := smalltown(t)
	g := live.Agent(t, "--world", s.dir)
	g.Server("one")
	ann := g.Login("ann")
	g.Console("promote", "ann", "admin")
	ann.Do("redit forest/edge title The Eaves", "Saved.")
	s.must(g.Kill())
	g.Wait()

	s.replace(forestFile, "rooms:", "rooms: [")
	s.replace(townFile, "Market Square", "Corn Market")
	g = live.Up(t, "--world", s.dir, "--data", g.Data)
	ann = g.Login("ann")
	expect(t, ann.Greeted, "Corn Market", "type 'errors'")
	ann.Do("east", "The Eaves")
	ann.Do("errors", "areas/forest.yaml:")

	output, code := live.Run(t, "agent", "--world", s.dir, "--data", live.DataFolder(t))
	if code != 1 || strings.Count(output, "\n") != 1 || !strings.Contains(output, "areas/forest.yaml:") {
		t.Errorf("a world that has never loaded gave %d: %s", code, output)
	}
}
