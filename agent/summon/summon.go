// Package summon is the agent's half of summoning: it finds who a name stands for, which no
// room can know, and leaves the rest to the rules.
package summon

import (
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Install adds the verb.
func Install(h *hub.Hub) {
	h.AddVerb(hub.Verb{
		Verb: wire.Verb{
			Name: "summon", Group: "Moving", Usage: "summon <player>",
			Help: "Call a player to you from anywhere. They come only if they type 'come', and then it costs you mana.",
		},
		Run: summon,
	})
}

func summon(c *hub.Call) {
	target := c.Hub.Online(c.Rest)
	if target == nil || !target.VisibleTo(c.Rank) {
		c.Reply("Name a player who is online, as in 'summon bob'. See 'who'.")
		return
	}
	c.Continue(wire.TopicSummon, wire.Summoned{ID: target.ID, Name: target.Name})
}
