package script

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

func init() {
	rules.Extend(rules.Hooks{
		Verb: verb, Cast: cast, Spells: listSpells, Give: give, Fight: fight, Death: death,
		Login: func(t *Turn, p *region.Player) {
			witness(t, scripts.Login, event{player: p}).surroundings().tellAll()
		},
		Level: func(t *Turn, p *region.Player, level int) {
			hear(t, scripts.Level, event{player: p, level: level}).surroundings().tellAll()
		},
		Enter: func(t *Turn, p *region.Player) {
			if isBound(t, scripts.Enter) {
				everyone(witness(t, scripts.Enter, event{player: p})).tellAll()
			}
		},
		Leave: func(t *Turn, p *region.Player, exit *world.Exit) bool {
			return isBound(t, scripts.Leave) && everyone(witness(t, scripts.Leave, event{player: p, direction: exit.Direction})).refuse()
		},
		Say: func(t *Turn, words string) {
			everyone(hear(t, scripts.Say, event{player: t.Actor, text: words})).tellAll()
		},
		Talk: func(t *Turn, npc *state.NPC, topic string) bool {
			return hear(t, scripts.Talk, event{player: t.Actor, npc: npc, text: topic}).npcs(npc).surroundings().takeOver()
		},
		Get:       func(t *Turn, item *state.Item) bool { return handling(t, scripts.Get, item).refuse() },
		Drop:      func(t *Turn, item *state.Item) bool { return handling(t, scripts.Drop, item).refuse() },
		Use:       func(t *Turn, item *state.Item) bool { return handling(t, scripts.Use, item).takeOver() },
		Beats:     func(t *Turn) bool { return isBound(t, scripts.Heartbeat) && len(beating(t).found) > 0 },
		Heartbeat: func(t *Turn) { beating(t).tellAll() },
	})
}

// isBound spares the commonest events the making of an empty list.
func isBound(t *Turn, hook scripts.Hook) bool { return catalogues.Get(t).hooks[hook] != nil }

func hear(t *Turn, hook scripts.Hook, e event) listeners {
	return listeners{t: t, bindings: catalogues.Get(t).hooks[hook], event: e}
}

// witness is hear for a player's coming or going. That of a wizard who hides from someone
// here sets off nothing, since an NPC's greeting would give it away.
func witness(t *Turn, hook scripts.Hook, e event) listeners {
	if e.player.Invisible && slices.ContainsFunc(t.Room.Players, func(p *region.Player) bool { return !p.Notices(e.player) }) {
		return listeners{t: t, event: e}
	}
	return hear(t, hook, e)
}

// everyone adds all that can notice what the event's player does.
func everyone(l listeners) listeners {
	if l.bindings == nil {
		return l
	}
	return l.belongings(l.event.player).present().surroundings()
}

func handling(t *Turn, hook scripts.Hook, item *state.Item) listeners {
	return hear(t, hook, event{player: t.Actor, item: item}).items(item).surroundings()
}

func beating(t *Turn) listeners {
	l := hear(t, scripts.Heartbeat, event{})
	if l.bindings == nil {
		return l
	}
	if l.bindings.onItems {
		for _, p := range t.Room.Players {
			l = l.belongings(p)
		}
	}
	return l.present().surroundings()
}

// verb leaves quit alone, so that no mistake in a script can keep a player from leaving.
func verb(t *Turn, word, command, rest string) bool {
	verbs := catalogues.Get(t).verbs
	named := cmp.Or(verbs[word], verbs[command])
	if named == nil || command == "quit" {
		return false
	}
	actor := t.Actor
	got, ended := everyone(listeners{t: t, bindings: named, event: event{player: actor, text: rest}}).until(succeeded, failed)
	if ended && got == failed {
		t.Reply(nothingHappens)
	}
	return ended || t.Room.Player(actor.ID) == nil
}

const nothingHappens text.Phrase = "Nothing happens."

// give lets a refusal in the script's own words stand for the game's.
func give(t *Turn, npc *state.NPC, item *state.Item) bool {
	l := hear(t, scripts.Give, event{player: t.Actor, npc: npc, item: item, isGift: true})
	_, answered := l.items(item).npcs(npc).surroundings().until(succeeded, declined)
	return answered
}

func fight(t *Turn, npc *state.NPC, enemy rules.Being) {
	l := hear(t, scripts.Fight, event{player: enemy.Player, npc: npc})
	l.items(enemy.Goods().Worn...).npcs(npc).surroundings().tellAll()
}

func death(t *Turn, victim, killer rules.Being) {
	l := hear(t, scripts.Death, event{player: cmp.Or(victim.Player, killer.Player), npc: cmp.Or(victim.NPC, killer.NPC), victim: victim})
	if victim.NPC != nil {
		l = l.npcs(victim.NPC)
	}
	l.surroundings().tellAll()
}
