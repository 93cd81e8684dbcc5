package balance

import (
	"github.com/rs/zerolog"

	"github.com/kingsgate-mud/kingsgate/agent/clock"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/world"
)

// Env is the parts of the hub that this package uses.
type Env struct {
	Log         zerolog.Logger
	Background  hub.Background
	AtOnce      hub.Background
	Clock       *clock.Clock
	Keeper      *keeper.Keeper
	World       *world.World
	Sessions    *session.Registry
	Servers     *hub.Servers
	Definitions *hub.Definitions
}
