package staff

import (
	"github.com/rs/zerolog"

	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/clock"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/render"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/world"
)

// Env is the parts of the hub that this package uses.
type Env struct {
	Log         zerolog.Logger
	Clock       *clock.Clock
	Keeper      *keeper.Keeper
	World       *world.World
	Render      *render.Renderer
	Accounts    *account.Book
	Sessions    *session.Registry
	Logins      *session.Logins
	Commands    *session.Commands
	Definitions *hub.Definitions
}
