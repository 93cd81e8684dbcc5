package admin

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func (t *Table) addPlayerCommands() {
	t.Add(Command{Usage: "where PLAYER", Help: "Show a player's room and server.", ReadOnly: true, Run: where})
	t.Add(Command{Usage: "who", Help: "List who is online, where, and from which address.", Prefixed: true, ReadOnly: true, Run: who})
	t.Add(Command{Usage: "kick PLAYER [REASON...]", Help: "Disconnect a player, who may log in again.", Run: kick})
	t.Add(Command{Usage: "broadcast TEXT...", Help: "Tell everyone who is online.", Run: broadcast})
	t.Add(Command{Usage: "promote PLAYER wizard|admin|player", Help: "Set a character's rank.", Run: promote})
}

type place struct {
	Room   string `json:"room"`
	Server string `json:"server"`
}

func placeOf(h *hub.Hub, id wire.PlayerID) (at place) {
	number, _ := h.Keeper.Place(id)
	if room := h.World.RoomByNum(number); room != nil {
		at.Room = room.Ref
	}
	if s := h.Keeper.Owner(number); s != nil {
		at.Server = s.Name
	}
	return at
}

func where(r *Request) error {
	p, err := r.Player(r.Args[0])
	if err != nil {
		return err
	}
	at := placeOf(r.Hub, p.ID)
	r.Reply(text.Escape(fmt.Sprintf("%s is in %s, on %s.", p.Name, cmp.Or(at.Room, "no room yet"), cmp.Or(at.Server, "no server"))), at)
	return nil
}

func who(r *Request) error {
	type entry struct {
		Name string `json:"name"`
		Rank string `json:"rank"`
		place
		Address string `json:"address"`
		Idle    int    `json:"idle_seconds"`
	}
	entries := []entry{}
	for p := range r.Hub.Players() {
		s := p.Session()
		entries = append(entries, entry{p.Name, p.Rank.String(), placeOf(r.Hub, p.ID), s.Client.Traits().Address.String(), int(r.Hub.Now.Sub(s.LastInput).Seconds())})
	}
	finish := r.Later()
	r.Hub.Background(func() func() { // A table of thousands would hold up the game.
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.Name, b.Name) })
		var rows Rows
		for _, e := range entries {
			rows.Add(e.Name, e.Rank, e.Room, e.Server, e.Address, time.Duration(e.Idle)*time.Second)
		}
		list := rows.Under("NAME", "RANK", "ROOM", "SERVER", "ADDRESS", "IDLE") + Count(len(entries), "player") + " online."
		return func() {
			r.Reply(list, map[string]any{"players": entries})
			finish(nil)
		}
	})
	return nil
}

func kick(r *Request) error {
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
	r.Hub.Log.Info().Str("player", p.Name).Str("by", r.Name).Str("reason", r.Args[1]).Msg("kicked")
	r.Reply(p.Name+" is disconnected.", map[string]any{"player": p.Name})
	return nil
}

func broadcast(r *Request) error {
	h := r.Hub
	passage := h.Passage(h.Phrases.Format("{bright-yellow}[announcement] $text{/}", text.Escape(r.Args[0])))
	for p := range h.Players() {
		p.Session().Show(passage, hub.Channel)
	}
	h.Log.Info().Str("by", r.Name).Str("text", r.Args[0]).Msg("broadcast")
	r.Reply("Told "+Count(h.PlayerCount(), "player")+".", map[string]any{"players": h.PlayerCount()})
	return nil
}

func promote(r *Request) error {
	a, err := r.Account(r.Args[0])
	if err != nil {
		return err
	}
	rank := r.Args[1]
	for named := range wire.Admin + 1 {
		if named.String() == rank {
			a.Rank = named
		}
	}
	a.Invisible = a.Invisible && a.Rank > wire.Mortal // A player has no command to end it.
	r.Hub.Save(a)
	if p := r.Hub.Player(a.ID); p != nil {
		p.Tell([]text.Phrase{
			wire.Mortal: "You are now a player.", wire.Wizard: "You are now a wizard.", wire.Admin: "You are now an admin.",
		}[a.Rank])
	}
	r.Hub.Log.Info().Str("player", a.Name).Str("rank", rank).Str("by", r.Name).Msg("rank changed")
	r.Reply(a.Name+" now has the rank of "+rank+".", map[string]any{"player": a.Name, "rank": rank})
	return nil
}
