package worldcmd

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/kingsgate-mud/kingsgate/data"
)

type initCommand struct {
	Dir string `arg:"" help:"The folder to make. If it exists it must be empty."`
}

func (*initCommand) Help() string {
	return `Examples:

    kingsgate world init myworld
    kingsgate up --world myworld`
}

func (c *initCommand) Run() error {
	if err := Init(c.Dir); err != nil {
		return err
	}
	_, err := fmt.Printf("Made a world in %s. Play it with: kingsgate up --world %[1]s\n", c.Dir)
	return err
}

// Init copies the starter world into a new or empty folder.
func Init(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	if err := os.CopyFS(dir, data.World); err != nil {
		written, _ := os.ReadDir(dir)
		for _, entry := range written {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name())) // The first error is the one to tell.
		}
		return fmt.Errorf("cannot make a world in %s: %w", dir, err)
	}
	return nil
}
