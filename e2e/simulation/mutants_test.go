package simulation

import (
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/mutant"
)

var mutants = []mutant.Mutant{
	{
		Name: "a batch from a closed link is accepted", File: "agent/keeper/apply.go",
		Edits:    []string{"if s.dropped {", "if false {", "if k.Owner(room) != s {", "if k.Owner(room) != s && !s.dropped {"},
		CaughtBy: `differs|were made|answered|reads differently|came by`,
	},
	{
		Name: "text is released before its commit", File: "agent/hub/servers.go",
		Edits:    []string{"if o.Held {", "if false {"},
		CaughtBy: `which is not on the disk`,
	},
	{
		Name: "a command is not sent again with its player", File: "agent/keeper/character.go",
		Edits:    []string{"if c.unstarted != nil {", "if false {"},
		CaughtBy: `commands were given`,
	},
	{
		Name: "a message posted in place overtakes one on the wire", File: "mudserver/region/message.go",
		Edits:    []string{" && s.detour <= r.applied", ""},
		CaughtBy: `came by|reads differently`,
	},
	{
		Name: "a server keeps a room that it has released", File: "mudserver/region/grant.go",
		Edits:    []string{"s.owned, s.room = false, nil", "s.room = nil"},
		CaughtBy: `does not own it`,
	},
}

func TestTheSimulationCanFail(t *testing.T) {
	mutant.Each(t, mutants, func(t *testing.T, m mutant.Mutant) {
		m.Catch(t, `seed \d+: `, "test", "-vet=off", "-runs", "3000")
	})
}
