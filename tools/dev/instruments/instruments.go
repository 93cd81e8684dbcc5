// Package instruments adds the developers' commands to the command line.
package instruments

import (
	"github.com/alecthomas/kong"

	"github.com/kingsgate-mud/kingsgate/tools/cli"
	"github.com/kingsgate-mud/kingsgate/tools/dev/chaos"
	"github.com/kingsgate-mud/kingsgate/tools/dev/figures"
	"github.com/kingsgate-mud/kingsgate/tools/dev/floor"
)

// Main runs the command that the process was started with.
func Main() {
	const group = "For developers:"
	cli.Main(
		kong.DynamicCommand("chaos", "Kill, freeze and cut off the parts of a test game, and check that nothing is lost.", group, &chaos.Command{}),
		kong.DynamicCommand("figures", "Measure Kingsgate beside a peer, and rewrite the tables of docs/performance.md.", group, &figures.Command{}),
		kong.DynamicCommand("floor", "Answer the town's commands with fixed text, to show what the kernel alone costs.", group, &floor.Command{}),
		figures.Vars(),
	)
}
