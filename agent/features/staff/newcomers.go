package staff

import (
	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

func installNewcomers(env *Env, table *admin.Table) {
	const key = "newcomers"
	closed := keeper.OpenTable[struct{}](env.Keeper, "closed-to")
	npcs := &npcNames{world: env.World}
	env.Definitions.OnDefined.Add(npcs.forget)
	env.Logins.OnAdmit.Add(func(_ *session.Session, name string, a *account.Account) text.Phrase {
		if a == nil && closed.Get(key) != nil {
			return "There is no such character, and the game is closed to new ones just now."
		}
		if a == nil && (isReserved(env, name) || npcs.has(name)) {
			return "That word has a meaning of its own in the game. Choose another name."
		}
		return ""
	})
	table.Add(admin.Command{
		Usage: "newcomers [open|closed]", Help: "Show or set whether new characters may be made.",
		Run: func(r *admin.Request) error {
			switch r.Args[0] {
			case "open":
				closed.Delete(key)
			case "closed":
				closed.Put(key, &struct{}{})
			}
			state := "open"
			if closed.Get(key) != nil {
				state = "closed"
			}
			r.Reply("The game is "+state+" to new characters.", map[string]any{key: state})
			return nil
		},
	})
}
