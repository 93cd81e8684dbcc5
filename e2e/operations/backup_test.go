package operations_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/store"
)

var newFixture = flag.Bool("new-fixture", false, "make "+currentFixture+" anew; only while its format is unreleased")

// A released format's folder stays as it is, and the next format gets one beside it.
const currentFixture = "testdata/formats/1"

func run(t *testing.T, wantCode int, want string, args ...string) {
	t.Helper()
	output, code := live.Run(t, args...)
	if code != wantCode {
		t.Errorf("%v: exit %d", args, code)
	}
	contains(t, output, want)
}

func TestABackupOfARunningGameComesBack(t *testing.T) {
	g := up(t)
	ann := g.Login("Ann")
	ann.Do("get stone", "You get a stone.")
	file := filepath.Join(t.TempDir(), "game.zip")
	run(t, 0, "Backed up", "backup", file, "--data", g.Data)
	run(t, 1, "--force", "backup", file, "--data", g.Data)
	ann.Do("drop stone", "You drop a stone.")

	run(t, 1, "in use by a running agent", "restore", file, "--data", g.Data, "--force")
	g.Stop()
	run(t, 1, "--force", "restore", file, "--data", g.Data)
	run(t, 0, "state.db.replaced-", "restore", file, "--data", g.Data, "--force")
	ann = live.Up(t, "--data", g.Data).Login("Ann")
	contains(t, ann.Greeted, "Market Square")
	ann.Do("inventory", "a stone")
}

func TestRestoreNamesTheWorldThatItLeavesBehind(t *testing.T) {
	dir := t.TempDir()
	world, file := filepath.Join(dir, "myworld"), filepath.Join(dir, "game.zip")
	run(t, 0, "myworld", "world", "init", world)
	g := live.Up(t, "--world", world)
	g.Stop()
	run(t, 0, "Backed up", "backup", file, "--data", g.Data)
	if output, _ := live.Run(t, "restore", file, "--data", g.Data, "--force", "--world", world); strings.Contains(output, "no longer") {
		t.Errorf("restored in place, and said: %s", output)
	}
	run(t, 0, "no longer uses the world in "+world, "restore", file, "--data", g.Data, "--force")
}

func TestAutomaticBackupsRotate(t *testing.T) {
	g := up(t, "--backup-every", "30ms", "--backup-keep", "2")
	g.Await(`(?s)(backed up.*){4}`)
	var made struct{ File string }
	g.ConsoleJSON(&made, "backup")
	g.Stop()
	kept := must(filepath.Glob(filepath.Join(g.Data, "backups", "*.zip")))
	if len(kept) < 2 || len(kept) > 3 || filepath.Dir(made.File) != filepath.Dir(kept[0]) { // The stop may come between making and removing.
		t.Fatalf("kept %q after making %s", kept, made.File)
	}
	run(t, 0, "Restored", "restore", kept[0], "--data", t.TempDir())
}

func TestEveryStoredFormatOpens(t *testing.T) {
	if *newFixture {
		makeFixture(t)
	}
	formats := must(os.ReadDir(filepath.Dir(currentFixture)))
	for _, format := range formats {
		data := live.DataFolder(t)
		check(os.CopyFS(data, os.DirFS(filepath.Join(filepath.Dir(currentFixture), format.Name()))))
		g := live.Up(t, "--data", data)
		ann := g.Login("Ann")
		contains(t, ann.Greeted, "Forest Edge")
		ann.Do("inventory", "a stone")
		lacks(t, ann.Do("west", "Market Square"), "stone")
		ann.Do("invisible", "now invisible")
		g.Login("Bob").Do("say hello", "muted")
		answer(g, "banned", "Cid")
	}
}

func makeFixture(t *testing.T) {
	g := up(t)
	ann := g.Login("Ann")
	ann.Do("get stone", "You get a stone.")
	ann.Do("east", "Forest Edge")
	g.Login("Bob")
	g.Console("promote", "ann", "wizard")
	g.Console("mute", "bob")
	g.Console("ban", "cid")
	g.Stop()
	check(os.RemoveAll(currentFixture))
	check(os.CopyFS(filepath.Join(currentFixture, "world"), os.DirFS("testdata/world")))
	check(store.Copy(filepath.Join(g.Data, store.FileName), filepath.Join(currentFixture, store.FileName)))
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	const versionAt = 63 // The low byte of SQLite's user_version.
	newer := must(os.ReadFile(filepath.Join(currentFixture, store.FileName)))
	newer[versionAt]++
	file := filepath.Join(live.DataFolder(t), store.FileName)
	check(os.WriteFile(file, newer, 0o600))
	run(t, 1, "run a newer release", "agent", "--data", filepath.Dir(file))
	if string(must(os.ReadFile(file))) != string(newer) {
		t.Error("the database was changed")
	}
}
