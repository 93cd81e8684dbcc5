package quests_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/world"
)

// playThrough finishes every quest, in an order of rising difficulty, and shops in between.
func (h *hero) playThrough() {
	h.finish("gatehouse/papers")
	for _, chapter := range []struct {
		quest world.Ref
		level int
		wants []world.Ref
	}{
		{"downs/bell", 2, []world.Ref{"capital/dagger", "capital/cap"}},
		{"capital/rats", 3, []world.Ref{"capital/sword"}},
		{"capital/toll", 4, []world.Ref{"capital/leather", "capital/boots", "capital/buckler"}},
		{"saltmarket/light", 5, []world.Ref{"capital/red-potion", "capital/red-potion", "saltmarket/trousers"}},
		{"capital/survey", 6, []world.Ref{"capital/longsword"}},
		{"capital/crown", 7, slices.Repeat([]world.Ref{"capital/red-potion"}, 6)},
	} {
		for h.score(levelLine)[0] < chapter.level {
			h.hunt("wood/boar")
		}
		for _, item := range chapter.wants {
			h.buy(item)
		}
		h.finish(chapter.quest)
	}
	log := h.do("quest")
	for _, area := range h.world.Areas() {
		for _, quest := range area.Quests {
			if !strings.Contains(log, "Finished: "+quest.Name) {
				h.fail("has not finished " + quest.Name)
			}
		}
	}
}

// finish follows the quest log until it says that the quest is done.
func (h *hero) finish(ref world.Ref) {
	quest := h.world.Quest(ref)
	onStep := regexp.MustCompile(regexp.QuoteMeta(quest.Name) + ` \(step (\d+) of`)
	for log := ""; !strings.Contains(log, "Finished: "+quest.Name); log = h.do("quest") {
		if match := onStep.FindStringSubmatch(log); match != nil {
			step, _ := strconv.Atoi(match[1])
			h.pursue(&quest.Steps[step-1])
		} else {
			h.talk(quest.Giver)
		}
	}
}

func (h *hero) pursue(goal *world.Goal) {
	switch {
	case goal.Reach != "":
		h.goTo(goal.Reach)
	case goal.Talk != "":
		h.talk(goal.Talk)
	case goal.Kill != "":
		h.hunt(goal.Kill)
	case goal.Solve != "":
		h.goTo(goal.Solve)
		h.solve(h.world.Room(goal.Solve))
	case goal.Command == "class":
		h.do("class " + h.class)
		h.do("race human")
	case goal.Command == "wield":
		h.do("wield cudgel")
		h.fetch("gatehouse/jerkin")
		h.do("wear all")
	case goal.Command != "":
		h.do(goal.Command)
	case goal.To != "" && strings.Contains(h.do("inventory")+h.do("equipment"), h.world.Item(goal.Fetch).Name):
		h.talk(goal.To)
	default:
		h.fetch(goal.Fetch)
	}
}

// homesOf returns the rooms where an NPC is put for which wanted is true, and the last such NPC.
func (h *hero) homesOf(wanted func(*world.NPC) bool) (homes []world.Ref, found *world.NPC) {
	for room := range h.rooms {
		for _, slot := range room.NPCs {
			if npc := h.world.NPC(slot.NPC); wanted(npc) {
				homes, found = append(homes, room.Ref), npc
			}
		}
	}
	return homes, found
}

func (h *hero) talk(ref world.Ref) {
	homes, npc := h.homesOf(func(npc *world.NPC) bool { return npc.Ref == ref })
	h.goTo(homes[0])
	h.do("talk " + npc.Name)
}

// hunt kills one NPC of a kind, if any is at home.
func (h *hero) hunt(ref world.Ref) {
	homes, npc := h.homesOf(func(npc *world.NPC) bool { return npc.Ref == ref })
	for _, home := range homes {
		h.goTo(home)
		h.recover()
		if strings.Contains(h.do("backstab "+npc.Name)+h.do("kill "+npc.Name), "You attack") {
			h.fightOn()
			h.do("loot")
			h.do("wear all")
			return
		}
	}
	h.pause()
}

// fetch takes an item from a floor or a container, or else from whoever has it.
func (h *hero) fetch(ref world.Ref) {
	name, holds := h.world.Item(ref).Name, func(slot world.Placement) bool { return slot.Item == ref }
	for room := range h.rooms {
		for _, slot := range room.Items {
			switch box := h.world.Item(slot.Item).Name; {
			case holds(slot):
				h.goTo(room.Ref)
				h.do("get " + name)
				return
			case slices.ContainsFunc(slot.Contents, holds):
				h.goTo(room.Ref)
				h.do("open " + box)
				h.do("get " + name + " from " + box)
				return
			}
		}
	}
	_, owner := h.homesOf(func(npc *world.NPC) bool {
		return slices.Contains(npc.Wears, ref) || slices.ContainsFunc(npc.Carries, holds)
	})
	h.hunt(owner.Ref)
}

// buy gets an item and puts it on, unless that would leave nothing for the ferry.
func (h *hero) buy(ref world.Ref) {
	const fare = 20
	item := h.world.Item(ref)
	if h.score(coinsLine)[0] < item.Value+fare && item.Value > fare {
		return
	}
	homes, _ := h.homesOf(func(npc *world.NPC) bool { return npc.Shop != nil && slices.Contains(npc.Shop.Sells, ref) })
	h.goTo(homes[0])
	h.do("buy " + item.Name)
	h.do("wear " + item.Name)
}
