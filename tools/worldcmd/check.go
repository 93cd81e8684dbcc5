package worldcmd

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

type checkCommand struct {
	folder
	Quiet bool `short:"q" help:"Leave out the warnings."`
	JSON  bool `help:"Print the problems as a JSON list."`
}

func (*checkCommand) Help() string {
	return `Examples:

    kingsgate world check myworld
    kingsgate world check kingsgate-data/world --quiet`
}

func (c *checkCommand) Run() error {
	w, problems, err := c.read()
	if err != nil {
		return err
	}
	errs := problems.Errors()
	warnings := admin.Count(len(problems)-len(errs), "warning")
	if c.Quiet {
		problems = errs
	}
	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(append(areafile.Problems{}, problems...))
	} else if _, err = fmt.Print(problems.Report()); len(errs) == 0 {
		fmt.Printf("ok: %s; %s\n", statsOf(w), warnings)
	}
	if len(errs) > 0 {
		return fmt.Errorf("%s has %s", c.Dir, admin.Count(len(errs), "error"))
	}
	return err
}
