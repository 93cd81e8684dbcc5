package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
)

// maxLeads is how many quest givers the log points to.
const maxLeads = 3

// isOpenTo reports whether nothing but its level keeps a player from taking a quest, or taking it again.
func isOpenTo(p *Player, quest *world.Quest) bool {
	return progressIn(p, quest.Ref) == nil && !slices.ContainsFunc(quest.After, func(first world.Ref) bool { return !slices.Contains(p.Finished, first) })
}

func isNewTo(p *Player, quest *world.Quest) bool {
	return isOpenTo(p, quest) && !slices.Contains(p.Finished, quest.Ref)
}

// laterQuest returns a quest that an NPC holds back until the actor has more levels, or nil.
func laterQuest(t *Turn, b Being) *world.Quest {
	for _, quest := range t.World.QuestsFrom(b.NPC.Proto) {
		if isNewTo(t.Actor, quest) && quest.Level > OfPlayer(t.Actor).Level(t) {
			return quest
		}
	}
	return nil
}

func hintLaterQuest(t *Turn, b Being) {
	if quest := laterQuest(t, b); quest != nil {
		t.Reply("{yellow}$Who will have a quest for you at level $level.{/}", b.Name(), quest.Level)
	}
}

// appendLeads names those who have the easiest quests that the actor has not had, so that a
// player between quests knows where to go.
func appendLeads(t *Turn, lines []byte) []byte {
	if len(t.Actor.Quests) > 0 {
		return lines
	}
	var leads []*world.Quest
	for _, area := range t.World.Areas() {
		for i := range area.Quests {
			if quest := &area.Quests[i]; !area.Draft && isNewTo(t.Actor, quest) && t.World.NPC(quest.Giver) != nil {
				leads = append(leads, quest)
			}
		}
	}
	slices.SortStableFunc(leads, func(a, b *world.Quest) int { return max(a.Level, 1) - max(b.Level, 1) })
	for _, quest := range leads[:min(len(leads), maxLeads)] {
		id, _ := world.SplitRef(quest.Giver)
		giver, place := t.World.NPC(quest.Giver).Name, cmp.Or(t.World.Area(id).Name, id)
		if quest.Level > OfPlayer(t.Actor).Level(t) {
			lines = t.Line(lines, "  $Who, in $place, will want help when you are level $level.", giver, place, quest.Level)
		} else {
			lines = t.Line(lines, "  $Who, in $place, wants help.", giver, place)
		}
	}
	return lines
}
