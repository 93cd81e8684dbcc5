package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "look", Aliases: []string{"l", "examine", "x", "read", "search"}, Group: groupLooking, Priority: 10, Run: look,
		Usage: "look [<thing, person or direction>]",
		Help:  "See the room, or look closely at something in it or that you carry. Descriptions often mention things worth a look.",
	})
}

func look(t *Turn, what string) Outcome {
	if what == "" {
		return show(t, func(lines []byte) []byte { return appendRoom(t, lines, t.Actor, true) })
	}
	if !canSee(t, t.Actor) {
		return refuse(t, tooDark)
	}
	what = dropWord(dropWord(what, "at", "in", "into", "inside"), "the")
	if exit := t.Room.Def.Exit(exitName(what)); exit != nil && isListed(t, exit) {
		return lookThrough(t, exit)
	}
	b := findBeing(t, what)
	item, _ := findNearby(t, what)
	s, _ := readSelector(what)
	for _, f := range fits {
		detail, door := findDetail(t, exitName(what), f), findDoor(t, what, f)
		switch {
		case b.Exists() && (f == prefix || b.matches(f, s.words) || isOneOf(what, "me", "self")):
			return lookAtBeing(t, b)
		case item != nil && itemMatcher(t)(item, f, s.words) && (detail == nil || ItemDef(t, item).Container != nil):
			return lookAtItem(t, item)
		case detail != nil:
			return done(t, "$text", detail.Text)
		case door != nil:
			return lookThrough(t, door)
		}
	}
	if keeper := shopkeeper(t); keeper.Exists() {
		if def := findWare(t, keeper, what); def != nil {
			return show(t, func(lines []byte) []byte { return describeItem(t, lines, def) })
		}
	}
	if whole.names(what, t.Room.Def.Description, t.Room.Def.Title) {
		return done(t, "You notice nothing more about that.")
	}
	return refuse(t, notSeen)
}

// findDetail searches the room's extra descriptions, then those of items at hand.
func findDetail(t *Turn, typed string, f fit) *world.Detail {
	among := func(details []world.Detail) *world.Detail {
		for i := range details {
			if f.names(typed, details[i].Keywords) {
				return &details[i]
			}
		}
		return nil
	}
	if detail := among(t.Room.Def.Details); detail != nil {
		return detail
	}
	for _, k := range tally(nil, slices.Concat(t.Actor.Carried, t.Actor.Worn, t.Room.Floor)) {
		if detail := among(ItemDef(t, k.first).Details); detail != nil {
			return detail
		}
	}
	return nil
}

func lookThrough(t *Turn, exit *world.Exit) Outcome {
	if exit.Description != "" {
		t.Reply("$text", exit.Description)
	}
	switch to := destination(t, exit); {
	case DoorState(t, exit) != world.Open:
		t.Reply("The $door is closed.", doorName(t, exit))
	case exit.Description == "" && to != nil:
		t.Reply("That way: $place.", glimpse(t, to))
	case exit.Description == "":
		t.Reply("You notice nothing more about that.")
	}
	return Done
}

// glimpse is what can be told of a room from outside it.
func glimpse(t *Turn, room *world.Room) string {
	if room.Dark {
		return t.Phrases.Format("darkness")
	}
	return room.Title
}

func lookAtBeing(t *Turn, b Being) Outcome {
	return show(t, func(lines []byte) []byte {
		switch {
		case b.Player != nil:
			lines = describePlayer(t, lines, b.Player)
			if b.Player.Description != "" {
				lines = indented(lines, b.Player.Description) // So that it cannot pass for a line of the game's.
			}
		case b.Def.Description != "":
			lines = appendLine(lines, b.Def.Description)
		}
		lines = t.Line(lines, "$Who is $condition.", b.Name(), b.condition(t))
		return appendEquipment(t, lines, b.Goods().Worn)
	})
}

func lookAtItem(t *Turn, item *state.Item) Outcome {
	return show(t, func(lines []byte) []byte {
		def := ItemDef(t, item)
		switch lines = describeItem(t, lines, def); {
		case def.Container == nil:
			return lines
		case isShut(item):
			return t.Line(lines, "It is closed.")
		}
		return listGoods(t, t.Line(lines, "It holds:"), item.Contents, item.Coins)
	})
}

func describeItem(t *Turn, lines []byte, def *world.Item) []byte {
	if def.Description != "" {
		lines = appendLine(lines, def.Description)
	} else {
		lines = t.Line(lines, "You see $item.", def.Name)
	}
	if traits := itemTraits(t, def); traits != "" {
		lines = t.Line(lines, "{dim}$Traits.{/}", traits)
	}
	return lines
}
