package admin

import (
	"cmp"
	"fmt"

	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func (t *Table) addPlayerCommands() {
	t.Add(Command{Usage: "where PLAYER", Help: "Show a player's room and server.", ReadOnly: true, Run: t.env.where})
	t.Add(Command{Usage: "who", Help: "List who is online, where, and from which address.", Prefixed: true, ReadOnly: true, Run: t.env.who})
	t.Add(Command{Usage: "kick PLAYER [REASON...]", Help: "Disconnect a player, who may log in again.", Run: t.env.kick})
	t.Add(Command{Usage: "broadcast TEXT...", Help: "Tell everyone who is online.", Run: t.env.broadcast})
	t.Add(Command{Usage: "promote PLAYER wizard|admin", Help: "Set a character's rank.", Run: t.env.promote})
	t.Add(Command{Usage: "demote PLAYER", Help: "Make a wizard or an admin an ordinary player.", Run: t.env.demote})
}

type place struct {
	Room     string `json:"room"`
	Server   string `json:"server"`
	Instance string `json:"instance,omitempty"` // Its key.

	name string // As goto takes it.
}

func placeOf(env *Env, id wire.PlayerID) (at place) {
	number, _ := env.Keeper.Place(id)
	if room := env.World.RoomByNum(number); room != nil {
		at.Room, at.name = room.Ref, env.Keeper.PlaceName(number)
	}
	if in := env.Keeper.Instance(number); in != nil {
		at.Instance = in.Key
	}
	if s := env.Keeper.Owner(number); s != nil {
		at.Server = s.Name
	}
	return at
}

func (env *Env) where(r *Request) error {
	p, err := r.Player(r.Args[0])
	if err != nil {
		return err
	}
	at := placeOf(env, p.ID)
	room := cmp.Or(at.name, "no room yet")
	if at.Instance != "" {
		room += fmt.Sprintf(", the instance %q", at.Instance)
	}
	r.Reply(text.Escape(fmt.Sprintf("%s is in %s, on %s.", p.Name, room, cmp.Or(at.Server, "no server"))), at)
	return nil
}

func (env *Env) kick(r *Request) error {
	p, err := r.Player(r.Args[0])
	if err != nil {
		return err
	}
	if reason := r.Args[1]; reason != "" {
		p.Tell("An admin has disconnected you: $reason", text.Escape(reason))
	} else {
		p.Tell("An admin has disconnected you.")
	}
	p.Logout()
	env.Log.Info().Str("player", p.Name).Str("by", r.Name).Str("reason", r.Args[1]).Msg("kicked")
	r.Reply(p.Name+" is disconnected.", map[string]any{"player": p.Name})
	return nil
}

func (env *Env) broadcast(r *Request) error {
	passage := env.Render.Phrase("{bright-yellow}[announcement] $text{/}", text.Escape(r.Args[0]))
	for p := range env.Sessions.Players() {
		p.Session().Show(passage, session.Channel)
	}
	env.Log.Info().Str("by", r.Name).Str("text", r.Args[0]).Msg("broadcast")
	r.Reply("Told "+Count(env.Sessions.PlayerCount(), "player")+".", map[string]any{"players": env.Sessions.PlayerCount()})
	return nil
}

func (env *Env) promote(r *Request) error {
	if r.Args[1] == wire.Admin.String() {
		return env.setRank(r, wire.Admin)
	}
	return env.setRank(r, wire.Wizard)
}

func (env *Env) demote(r *Request) error { return env.setRank(r, wire.Mortal) }

func (env *Env) setRank(r *Request, to wire.Rank) error {
	a, err := r.Account(r.Args[0])
	if err != nil {
		return err
	}
	rank := to.String()
	a.Rank = to
	a.Invisible = a.Invisible && a.Rank > wire.Mortal // A player has no command to end it.
	env.Accounts.Save(a)
	if p := env.Sessions.Player(a.ID); p != nil {
		p.Tell([]text.Phrase{
			wire.Mortal: "You are now a player.", wire.Wizard: "You are now a wizard.", wire.Admin: "You are now an admin.",
		}[a.Rank])
	}
	env.Log.Info().Str("player", a.Name).Str("rank", rank).Str("by", r.Name).Msg("rank changed")
	r.Reply(a.Name+" now has the rank of "+rank+".", map[string]any{"player": a.Name, "rank": rank})
	return nil
}
