package rig

import (
	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// reshapeShare is the part of migrations that an admin orders, and the planner plans.
const reshapeShare = 0.15

// Admin begins a command of the console, and calls done when it has finished.
func (g *Game) Admin(line string, done func(admin.Result, error)) {
	g.Core.Admin.Run(admin.Caller{Name: "console", Rank: wire.Admin}, line, done)
}

// reshape splits, merges or drains a server. It may well be refused, or be cut short by a kill.
func (g *Game) reshape() {
	name, ignore := g.anyServer().Name, func(admin.Result, error) {}
	verb := []string{"split", "merge", "drain"}[g.chance.IntN(3)]
	g.Admin(verb+" "+name, func(admin.Result, error) { g.Admin("undrain "+name, ignore) })
}

// Planning says whether work outside the hub, such as placing a dead server's rooms, is under way.
func (g *Game) Planning() bool { return len(g.jobs) > 0 }
