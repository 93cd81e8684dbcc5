package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// StartQuest puts a quest in a player's log, unless it is there already.
func StartQuest(t *Turn, p *Player, quest *world.Quest) {
	if progressIn(p, quest.Ref) != nil || len(quest.Steps) == 0 {
		return
	}
	p.Quests = append(p.Quests, state.Progress{Quest: quest.Ref})
	packChanged(t, p)
	t.Tell(p, "{yellow}New quest: $name.{/}", quest.Name)
	announceGoal(t, p, &quest.Steps[0])
}

func announceGoal(t *Turn, p *Player, goal *world.Goal) {
	t.Tell(p, "{yellow}Next:{/} $goal", goal.Goal)
}

func progressIn(p *Player, quest world.Ref) *state.Progress {
	for i := range p.Quests {
		if p.Quests[i].Quest == quest {
			return &p.Quests[i]
		}
	}
	return nil
}

// currentGoal returns the step that a player is on, or nil if an edit has removed the quest.
func currentGoal(t *Turn, progress *state.Progress) *world.Goal {
	quest := t.World.Quest(progress.Quest)
	if quest == nil || len(quest.Steps) == 0 {
		return nil
	}
	return &quest.Steps[min(progress.Step, len(quest.Steps)-1)]
}

// credit counts a deed towards each of a player's quests that is waiting for it, and
// reports whether any was.
func credit(t *Turn, p *Player, awaits func(*world.Goal) bool) (counted bool) {
	for i := range p.Quests {
		progress := &p.Quests[i]
		goal := currentGoal(t, progress)
		if goal == nil || !awaits(goal) {
			continue
		}
		counted = true
		progress.Count++
		packChanged(t, p)
		if progress.Count < goal.Count {
			t.Tell(p, "{yellow}$Quest: $count of $needed.{/}", t.World.Quest(progress.Quest).Name, progress.Count, goal.Count)
		}
	}
	return counted
}

// noteCommand credits a tutorial's step. The command may have sent the actor to another
// room, and then the step is finished there.
func noteCommand(t *Turn, verb string, outcome Outcome) {
	if outcome == Done && len(t.Actor.Quests) > 0 {
		credit(t, t.Actor, func(goal *world.Goal) bool { return goal.Command == verb })
	}
}

func isMet(t *Turn, p *Player, progress *state.Progress, goal *world.Goal) bool {
	needed := max(goal.Count, 1)
	switch {
	case goal.Reach != "":
		return goal.Reach == t.Room.Def.Ref
	case goal.Fetch != "" && goal.To == "":
		return Owned(&p.Goods, goal.Fetch) >= needed
	}
	return progress.Count >= needed
}

// advanceQuests takes a player past every step that is now done.
func advanceQuests(t *Turn, p *Player) {
	for i := 0; i < len(p.Quests) && isHere(t, p); i++ {
		progress := &p.Quests[i]
		if goal := currentGoal(t, progress); goal != nil && isMet(t, p, progress, goal) {
			finishStep(t, p, progress, goal)
			i = -1 // What the step brought may meet any other.
		}
	}
}

func finishStep(t *Turn, p *Player, progress *state.Progress, goal *world.Goal) {
	quest := t.World.Quest(progress.Quest)
	progress.Step, progress.Count = progress.Step+1, 0
	packChanged(t, p)
	if goal.Done != "" {
		t.Tell(p, "$text", goal.Done)
	}
	Grant(t, p, &world.Reward{Items: stepGifts(t, p, progress, goal)})
	if progress.Step >= len(quest.Steps) {
		finishQuest(t, p, quest)
	} else if next := &quest.Steps[progress.Step]; !isMet(t, p, progress, next) {
		announceGoal(t, p, next)
	}
}

// stepGifts returns what a step hands over. One that is done again after the quest was
// abandoned replaces only what the player has lost and could not have sold.
func stepGifts(t *Turn, p *Player, progress *state.Progress, goal *world.Goal) []world.Ref {
	if len(goal.Gives) == 0 {
		return nil
	}
	if step := progress.Quest + "@" + strconv.Itoa(progress.Step); !slices.Contains(p.Solved, step) {
		p.Solved = append(p.Solved, step)
		return goal.Gives
	}
	return slices.DeleteFunc(slices.Clone(goal.Gives), func(proto world.Ref) bool {
		def := t.World.Item(proto)
		return def == nil || def.Value > 0 || def.Coins > 0 || Owned(&p.Goods, proto) > 0
	})
}

// finishQuest ends a player's quest with its reward, whatever step it is on.
func finishQuest(t *Turn, p *Player, quest *world.Quest) {
	forgetQuest(t, p, quest.Ref)
	p.Solved = slices.DeleteFunc(p.Solved, func(step string) bool { return strings.HasPrefix(step, quest.Ref+"@") })
	if !slices.Contains(p.Finished, quest.Ref) {
		p.Finished = append(p.Finished, quest.Ref)
	}
	t.Tell(p, "{bold}{yellow}Quest complete: $name.{/}", quest.Name)
	Grant(t, p, &quest.Reward)
}

func forgetQuest(t *Turn, p *Player, quest world.Ref) {
	p.Quests = slices.DeleteFunc(p.Quests, func(progress state.Progress) bool { return progress.Quest == quest })
	packChanged(t, p)
}

// Grant gives a reward, even to a player who can carry no more.
func Grant(t *Turn, p *Player, reward *world.Reward) {
	hands := OfPlayer(p).Carried()
	received := lot{coins: int64(reward.Coins)}
	for _, proto := range reward.Items {
		if item := hands.Make(t, proto); item != nil {
			received.items = append(received.items, item)
		}
	}
	hands.Mint(t, received.coins)
	received.labels(t, func(label string) { t.Tell(p, "You receive $item.", label) })
	earned(t, p, received.coins)
	GainExperience(t, p, reward.Experience)
}

func earned(t *Turn, p *Player, coins int64) {
	for _, h := range hooks {
		if h.Earned != nil && coins > 0 {
			h.Earned(t, p, coins)
		}
	}
}
