package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// offeredQuest returns the quest that an NPC would give a player now, or nil.
func offeredQuest(t *Turn, p *Player, npc *state.NPC) *world.Quest {
	var again *world.Quest
	for _, quest := range t.World.QuestsFrom(npc.Proto) {
		switch {
		case !isOpenTo(p, quest) || OfPlayer(p).Level(t) < quest.Level:
		case !slices.Contains(p.Finished, quest.Ref):
			return quest
		case quest.Repeatable:
			again = quest
		}
	}
	return again
}

// talkQuests does what talking to an NPC does for the actor's quests, and reports whether
// that takes the place of its usual words.
func talkQuests(t *Turn, b Being) bool {
	me := t.Actor
	delivered := false
	for deliver(t, b, "") {
		delivered = true
	}
	answered := false
	talked := credit(t, me, func(goal *world.Goal) bool {
		answered = answered || goal.Talk == b.NPC.Proto && goal.Done != ""
		return goal.Talk == b.NPC.Proto
	})
	if talked || delivered {
		return answered || delivered
	}
	quest := offeredQuest(t, me, b.NPC)
	if quest == nil {
		return false
	}
	if quest.Offer != "" {
		speak(t, b, quest.Offer)
	}
	StartQuest(t, me, quest)
	return true
}

// deliver hands an NPC one carried item that a quest of the actor's sends to it: one of
// that prototype, or any if proto is empty.
func deliver(t *Turn, to Being, proto world.Ref) bool {
	me := OfPlayer(t.Actor)
	for i := range t.Actor.Quests {
		progress := &t.Actor.Quests[i]
		goal := currentGoal(t, progress)
		if goal == nil || goal.To != to.NPC.Proto || goal.Fetch != cmp.Or(proto, goal.Fetch) || isMet(t, t.Actor, progress, goal) {
			continue
		}
		for _, place := range []Place{me.Carried(), me.Worn()} {
			if at := slices.IndexFunc(*place.Items, func(item *state.Item) bool { return item.Proto == goal.Fetch }); at >= 0 {
				item := (*place.Items)[at]
				HandOver(t, place, item, to)
				return credit(t, t.Actor, func(other *world.Goal) bool { return other == goal })
			}
		}
	}
	return false
}
