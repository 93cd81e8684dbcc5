package balance

import (
	"os"
	"testing"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/core"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// One placement runs at a time, so one that waited for the disk would hold up every recovery too.
func TestARoomThatAPlayerOnAGatewayAddsIsPlacedWithoutTheDisk(t *testing.T) {
	island := &world.Area{ID: "island", Rooms: []world.Room{{ID: "beach", Title: "Beach"}}}
	w := transcripttest.World(t, os.DirFS(writeWorld(t, 2, true, "west")))
	g := rig.New(w, rig.Setup{Servers: 2, Gateway: true, Started: func(c *core.Core) {
		c.Commands.AddVerb(session.Verb{Verb: wire.Verb{Name: "raise", Usage: "raise", Help: "Raise an island."}, Run: func(*session.Call) {
			c.Definitions.Define(keeper.Edit{Areas: []*world.Area{island}})
		}})
	}})
	ann := g.Login("ann", client.Traits{})
	g.BreakDisk(true)
	ann.Type("raise")
	if beach := g.Core.World.Room("island/beach"); beach == nil || g.Core.Keeper.Owner(beach.Num) == nil {
		t.Errorf("%+v is on no server", beach)
	}
}
