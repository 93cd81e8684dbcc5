// Kingsgate is a distributed MUD: one agent holds the players' connections, and region
// servers run the world behind it.
package main

import (
	"context"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM)
	defer stop()
	cli := kong.Parse(&commands{},
		kong.Name("kingsgate"),
		kong.Description("A MUD that outgrows one process without its players noticing."),
		kong.DefaultEnvars("KINGSGATE"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	cli.FatalIfErrorf(cli.Run())
}
