package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "quest", Aliases: []string{"quests", "journal", "hint"}, Group: groupCharacter, Priority: 3, Run: questLog,
		Usage: "quest [abandon <name>]",
		Help:  "See your quests and what to do next, or give one up. To get a quest, 'talk' to someone who has one.",
	})
}

func questLog(t *Turn, typed string) Outcome {
	p := t.Actor
	if verb, name := text.CutWord(typed); isOneOf(verb, "abandon") {
		return abandonQuest(t, name)
	}
	return show(t, func(lines []byte) []byte {
		empty := len(lines)
		for i := range p.Quests {
			progress := &p.Quests[i]
			goal := currentGoal(t, progress)
			if goal == nil {
				continue
			}
			quest := t.World.Quest(progress.Quest)
			lines = t.Line(lines, "{yellow}$Quest{/} (step $step of $steps)", quest.Name, progress.Step+1, len(quest.Steps))
			lines = indented(lines, goal.Goal)
			if goal.Count > 1 {
				count := progress.Count
				if goal.Fetch != "" && goal.To == "" {
					count = Owned(&p.Goods, goal.Fetch)
				}
				lines = t.Line(lines, "  So far: $count of $needed.", count, goal.Count)
			}
		}
		if len(lines) == empty {
			lines = t.Line(lines, "You are on no quest. 'Talk' to the people you meet.")
		}
		lines = appendLeads(t, lines)
		for _, ref := range p.Finished {
			if quest := t.World.Quest(ref); quest != nil {
				lines = t.Line(lines, "{dim}Finished: $name{/}", quest.Name)
			}
		}
		return lines
	})
}

func abandonQuest(t *Turn, typed string) Outcome {
	name := func(progress *state.Progress) string {
		return cmp.Or(t.World.Quest(progress.Quest), &world.Quest{}).Name
	}
	progress := findNamed(t.Actor.Quests, typed, name)
	if progress == nil {
		return refuse(t, "You are on no quest of that name. Try 'quest'.")
	}
	t.Reply("You give up $name. Its giver will offer it again.", name(progress))
	forgetQuest(t, t.Actor, progress.Quest)
	return Done
}
