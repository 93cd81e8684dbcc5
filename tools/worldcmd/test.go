package worldcmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/areafile"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

type testCommand struct {
	folder
	Files  []string `arg:"" optional:"" help:"The transcripts to play. Default: every .txt file in the world's tests folder."`
	Update bool     `help:"Write what was really seen into the transcripts."`
}

// Help shows a transcript.
func (*testCommand) Help() string {
	return `A transcript says what players type and what they must then see:

    place ann town/square
    ann: ...
    ann> get stone
    ann: You get a stone.
    bob: Ann gets a stone.
    wait 10s

Examples:

    kingsgate world test myworld
    kingsgate world test myworld myworld/tests/wish.txt --update`
}

func (c *testCommand) Run() error {
	w, err := c.load()
	if err != nil {
		return err
	}
	files := c.Files
	if folder := filepath.Join(c.Dir, "tests"); len(files) == 0 {
		entries, _ := os.ReadDir(folder) // A missing folder is told of as an empty one.
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name()), ".txt") {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
		if len(files) == 0 {
			return fmt.Errorf("there are no .txt files in %s; see 'kingsgate world test --help' for what to write", folder)
		}
	}
	failures := 0
	for _, file := range files {
		if err := c.play(w, file); err != nil {
			failures++
			printPlain("FAIL " + err.Error())
		} else {
			printPlain("ok   " + file)
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d of %s failed", failures, admin.Count(len(files), "transcript"))
	}
	return nil
}

func (c *testCommand) play(w *world.World, file string) error {
	source, problems := areafile.ReadText(os.DirFS(filepath.Dir(file)), filepath.Base(file))
	if problems != nil {
		problems[0].File = file
		return problems.Err()
	}
	want, err := transcript.Parse(source)
	if err != nil {
		return fmt.Errorf("%s:%w", file, err)
	}
	if len(want.Steps) == 0 {
		return fmt.Errorf("%s: nobody does anything in it", file)
	}
	game := rig.New(w, rig.OneServer())
	var failed error
	game.Core.Builder.OnFault = func(fault wire.Fault) {
		if fault.Printed {
			printPlain("     " + fault.Message)
		} else if failed == nil {
			failed = errors.New(file + ": a script failed\n" + fault.Message)
		}
	}
	got, err := transcript.Play(game, want)
	switch {
	case failed != nil:
		return failed
	case err == nil && c.Update:
		return os.WriteFile(file, []byte(transcript.Update(want, got).String()), 0o666)
	case err == nil:
		err = transcript.Compare(want, got)
	}
	if err != nil {
		return fmt.Errorf("%s:%w", file, err)
	}
	return nil
}

// printPlain keeps what a file says from driving the terminal.
func printPlain(lines string) {
	for line := range strings.SplitSeq(lines, "\n") {
		fmt.Println(text.Clean(line))
	}
}
