package rig

import (
	"errors"
	"slices"

	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world"
)

// faultsPerSettle lets the faults stop, after which every command must finish.
const faultsPerSettle = 4

// fault may set off a migration or kill a server, and says whether it did.
func (g *Game) fault() bool {
	switch draw := g.chance.Float64(); {
	case draw < g.setup.KillRate:
		g.kill(g.servers[g.chance.IntN(len(g.servers))])
	case draw < g.setup.KillRate+g.setup.MoveRate:
		g.migrate()
	default:
		return false
	}
	return true
}

// kill closes a server's link with whatever is on it, and starts another server. What it
// had sent is still offered to the agent, as by a reader that has not heard yet.
func (g *Game) kill(s *server) {
	if !s.Alive() {
		return
	}
	g.Core.Drop(s.Server, errors.New("killed"))
	g.startServer()
}

func (g *Game) anyServer() *keeper.Server {
	servers := g.Core.Keeper.Servers()
	return servers[g.chance.IntN(len(servers))]
}

// migrate moves about half of one server's rooms, connected or not: any cut is legal.
func (g *Game) migrate() {
	k := g.Core.Keeper
	rooms := slices.DeleteFunc(k.Rooms(g.anyServer()), func(world.RoomID) bool { return g.chance.IntN(2) == 0 })
	k.Move(rooms, g.anyServer(), func(error) {})
}

// scatter deals the rooms out at random.
func (g *Game) scatter() {
	for range 3 * (g.setup.Servers - 1) {
		g.migrate()
		g.Core.FlushAll()
		g.Settle()
	}
}

func (g *Game) placeOrphans() {
	if k := g.Core.Keeper; len(k.Servers()) > 0 {
		if orphans := k.Orphans(); len(orphans) > 0 {
			k.Grant(g.anyServer(), orphans)
		}
	}
}
