package rules

import (
	"cmp"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

// latch is a door or a container's lid: whatever opens, closes and locks.
type latch struct {
	name      string // With its article.
	word      string // What to type for it.
	state     string
	key       world.Ref
	pickproof bool
	set       func(to string)
}

// findLatch returns the door or lid that the actor names, or says why there is none.
func findLatch(t *Turn, typed string) (latch, bool) {
	typed = dropWord(typed, "the")
	if exit := findDoor(t, typed, whole); exit != nil {
		return doorLatch(t, exit), true
	}
	item, place := findNearby(t, typed)
	if item != nil && item.Lid != "" {
		def := ItemDef(t, item)
		lid := cmp.Or(def.Container, &world.Container{})
		return latch{def.Name, typed, item.Lid, lid.Key, lid.Pickproof, func(to string) {
			item.Lid = to
			place.Changed(t)
		}}, true
	}
	if exit := findDoor(t, typed, prefix); exit != nil {
		return doorLatch(t, exit), true
	}
	if item != nil {
		t.Reply("$Item has nothing to open or close. Try 'look $word'.", itemName(t, item), typed)
	} else {
		t.Reply("You don't see a door or container like that. Name it, or its direction, as in 'open north'.")
	}
	return latch{}, false
}

// findDoor takes a direction, a door's name, or both: "north", "gate", "north door".
func findDoor(t *Turn, typed string, f fit) *world.Exit {
	for i := range t.Room.Def.Exits {
		exit := &t.Room.Def.Exits[i]
		if exit.Door == nil {
			continue
		}
		// A hidden door answers only to its own name, or else trying each way would find it.
		var words []string
		if isListed(t, exit) || doorDef(t, exit).Name == "" {
			words = []string{exit.Direction, shortDirection(exit.Direction), "door"}
		}
		if f.names(typed, doorName(t, exit), words...) {
			return exit
		}
	}
	return nil
}

func doorLatch(t *Turn, exit *world.Exit) latch {
	def := doorDef(t, exit)
	name := t.Phrases.Format("the $door", doorName(t, exit))
	return latch{name, exit.Direction, DoorState(t, exit), def.Key, def.Pickproof, func(to string) { SetDoor(t, exit, to) }}
}

// onLatch makes a command of a rule for doors and lids.
func onLatch(rule func(*Turn, latch) Outcome) func(*Turn, string) Outcome {
	return func(t *Turn, typed string) Outcome {
		if l, found := findLatch(t, typed); found {
			return rule(t, l)
		}
		return Refused
	}
}

func (l latch) hasKey(t *Turn) bool { return l.key != "" && Owned(&t.Actor.Goods, l.key) > 0 }

// turn changes the latch and tells the actor and the room.
func (l latch) turn(t *Turn, to string, you, others text.Phrase) Outcome {
	t.Reply(you, l.name)
	t.TellOthers(others, t.Actor.Name, l.name)
	l.set(to)
	return Done
}
