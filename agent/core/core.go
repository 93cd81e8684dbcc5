// Package core puts the agent's features together on a hub. The real agent and the
// in-process tests both run what it returns.
package core

import (
	"io"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/features/alias"
	"github.com/kingsgate-mud/kingsgate/agent/features/balance"
	"github.com/kingsgate-mud/kingsgate/agent/features/builder"
	"github.com/kingsgate-mud/kingsgate/agent/features/census"
	"github.com/kingsgate-mud/kingsgate/agent/features/display"
	"github.com/kingsgate-mud/kingsgate/agent/features/help"
	"github.com/kingsgate-mud/kingsgate/agent/features/instances"
	"github.com/kingsgate-mud/kingsgate/agent/features/kingdom"
	"github.com/kingsgate-mud/kingsgate/agent/features/limits"
	"github.com/kingsgate-mud/kingsgate/agent/features/occupancy"
	"github.com/kingsgate-mud/kingsgate/agent/features/pager"
	"github.com/kingsgate-mud/kingsgate/agent/features/profiling"
	"github.com/kingsgate-mud/kingsgate/agent/features/social"
	"github.com/kingsgate-mud/kingsgate/agent/features/staff"
	"github.com/kingsgate-mud/kingsgate/agent/features/worldverbs"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Options are what the features need from outside.
type Options struct {
	Hub     hub.Options
	Balance balance.Options
	Limits  limits.Flags
	// Contents, if set, lets scripts count and locate things.
	Contents wire.Contents
	// AuditLog, if set, takes a line for each action of a wizard or an admin. It must not block.
	AuditLog io.Writer
}

// Core is the hub and those of its features that others call.
type Core struct {
	*hub.Hub
	Admin     *admin.Table
	Aliases   *alias.Feature
	Balancer  *balance.Balancer
	Builder   *builder.Builder
	Display   *display.Env
	Pager     *pager.Pager
	Sanctions *staff.Sanctions
	Social    *social.Social
}

// New installs every feature on a loaded keeper. The caller then defines the world and
// starts the hub.
func New(k *keeper.Keeper, now time.Time, options Options) *Core {
	c := &Core{Hub: hub.New(k, now, options.Hub)}
	c.Admin = admin.Install(&admin.Env{
		Log: c.Log, Guard: c.Guard, Background: c.Background, Clock: c.Clock, Keeper: c.Keeper, World: c.World,
		Render: c.Render, Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands,
	})
	// These come first, so that no other feature meets a connection or a command that they refuse.
	limits.Install(&limits.Env{
		Log: c.Log, Clock: c.Clock, Sessions: c.Sessions, Logins: c.Logins, Commands: c.Commands,
	}, options.Limits)
	c.Sanctions = staff.Install(&staff.Env{
		Log: c.Log, Clock: c.Clock, Keeper: c.Keeper, World: c.World, Render: c.Render,
		Accounts: c.Accounts, Sessions: c.Sessions, Logins: c.Logins, Commands: c.Commands, Definitions: c.Definitions,
	}, c.Admin, options.AuditLog)
	c.Balancer = balance.Install(&balance.Env{
		Log: c.Log, Background: c.Background, AtOnce: c.AtOnce, Clock: c.Clock, Keeper: c.Keeper,
		World: c.World, Sessions: c.Sessions, Servers: c.Servers, Definitions: c.Definitions,
	}, c.Admin, options.Balance)
	profiling.Install(&profiling.Env{
		Clock: c.Clock, Keeper: c.Keeper, World: c.World, Commands: c.Commands, Servers: c.Servers,
	}, c.Admin)
	c.Display = &display.Env{
		Clock: c.Clock, World: c.World, Render: c.Render, Accounts: c.Accounts,
		Sessions: c.Sessions, Logins: c.Logins, Commands: c.Commands,
	}
	display.Install(c.Display)
	instances.Install(&instances.Env{Log: c.Log, Clock: c.Clock, Keeper: c.Keeper, World: c.World}, c.Admin)
	occupancy.Install(&occupancy.Env{Clock: c.Clock, Keeper: c.Keeper, World: c.World, Definitions: c.Definitions})
	c.Pager = pager.Install(&pager.Env{Render: c.Render, Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands})
	own := worldverbs.Install(&worldverbs.Env{World: c.World, Render: c.Render, Commands: c.Commands, Definitions: c.Definitions})
	help.Install(&help.Env{World: c.World, Render: c.Render, Commands: c.Commands}, c.Pager, own)
	c.Aliases = alias.Install(&alias.Env{Keeper: c.Keeper, Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands}, c.Pager)
	c.Social = social.Install(&social.Env{
		Log: c.Log, Clock: c.Clock, Keeper: c.Keeper, World: c.World, Render: c.Render,
		Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands, Definitions: c.Definitions,
	}, c.Pager)
	c.Builder = builder.Install(&builder.Env{
		Log: c.Log, Guard: c.Guard, Background: c.Background, Clock: c.Clock, Keeper: c.Keeper, World: c.World,
		Render: c.Render, Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands, Definitions: c.Definitions,
	}, c.Admin)
	kingdom.Install(&kingdom.Env{
		Log: c.Log, Clock: c.Clock, Keeper: c.Keeper, World: c.World, Render: c.Render,
		Accounts: c.Accounts, Sessions: c.Sessions, Commands: c.Commands, Definitions: c.Definitions,
	}, c.Admin, c.Social, c.Pager)
	if options.Contents != nil {
		census.Install(&census.Env{Clock: c.Clock, Keeper: c.Keeper, Accounts: c.Accounts, Definitions: c.Definitions}, options.Contents)
	}
	return c
}
