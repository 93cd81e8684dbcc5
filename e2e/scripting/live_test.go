package scripting_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

const countdown = `
def light(e):
    e.room.vars["lit"] = e.room.vars.get("lit", 0) + 1
    e.room.after(2, bang)
    e.player.tell("Lit.")
def bang(e):
    e.room.echo("Bang %d." % e.room.vars["lit"])
verb("light", light)
`

func TestScriptsInRealProcesses(t *testing.T) {
	dir := onDisk(t, os.DirFS("testdata/world"))
	write(t, dir, "world.star", countdown)
	game := live.Up(t, "--world", dir)
	ann := game.Login("Ann")

	// A timer and a variable outlive the server that they were made on.
	ann.Do("light", "Lit.")
	_, owner := game.Where("Ann")
	for _, server := range game.Status().Servers {
		if server.Name == owner {
			syscall.Kill(server.PID, syscall.SIGKILL)
		}
	}
	ann.Until("Bang 1.")

	// A saved script is live with its variables kept, and a broken one leaves the last in play.
	write(t, dir, "world.star", strings.Replace(countdown, "Bang", "Boom", 1))
	game.Console("reload")
	write(t, dir, "world.star", countdown+"verb('douse', douse)\n")
	if output, code := game.TryConsole("reload"); code != 1 || !strings.Contains(output, "world.star:9:15: undefined: douse") {
		t.Errorf("reload exits %d:\n%s", code, output)
	}
	ann.Do("light", "Lit.")
	ann.Until("Boom 2.")
}
