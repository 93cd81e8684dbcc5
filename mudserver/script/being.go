package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// beingMembers are what players and NPCs have in common.
func beingMembers() members {
	return members{
		"is_player": steady(func(o *object) starlark.Value { return starlark.Bool(o.Player != nil) }),
		"is_staff":  steady(func(o *object) starlark.Value { return starlark.Bool(o.IsStaff()) }),
		"handle":    steady(func(o *object) starlark.Value { return starlark.String(o.Handle()) }),
		"items":     {list: appendGoods, steady: true, ofCarried: true},
		"carried":   {list: appendCarried, steady: true, ofCarried: true},
		"equipment": {list: appendWorn, steady: true},
		"carried_weight": ofCarried(func(o *object) starlark.Value {
			return starlark.MakeInt64(o.h.t.Weight(o.Goods().Carried...) + o.h.t.Weight(o.Goods().Worn...))
		}),
		"item":     query(func(o *object, a arguments) (starlark.Value, error) { return o.h.itemIn(a, o.Places()...) }),
		"can_see":  field(func(o *object) starlark.Value { return starlark.Bool(o.h.t.CanSee(o.Being)) }),
		"sees":     towards(func(t *Turn, b, other engine.Being) starlark.Value { return starlark.Bool(t.Sees(b, other)) }),
		"name_for": towards(func(t *Turn, b, other engine.Being) starlark.Value { return starlark.String(t.NameFor(b, other)) }),
		"ignores":  towards(func(_ *Turn, b, other engine.Being) starlark.Value { return starlark.Bool(b.Ignores(other)) }),
		"find":     query(asActor(func(h *host, typed string) starlark.Value { return h.being(h.t.FindBeing(typed)) })),
		"find_item": query(asActor(func(h *host, typed string) starlark.Value {
			item, _ := h.t.FindNearby(typed)
			return h.item(item)
		})),
		"find_lock": action(asActor(findLock)),
		"tell":      action(tell),
		"say":       utterance("$Actor says: $words", "$Actor says: $words"),
		"emote":     utterance("$Actor $words", "* $Actor $action"),
		"do":        action(perform),
		"give":      action(give),
		"take":      action(take),
		"earn":      action(earn),
		"pay":       action(pay),
		"move":      action(move),
		"walk":      action(byExit(walk)),
		"may_pass":  action(byExit(mayPass)),
		"take_exit": action(byExit(takeExit)),
	}
}

func towards(answer func(t *Turn, b, other engine.Being) starlark.Value) member {
	return query(func(o *object, a arguments) (starlark.Value, error) {
		other, err := a.being("other")
		if err != nil || !other.Exists() {
			return nil, err
		}
		return answer(o.h.t, o.Being, other), nil
	})
}

// asActor finds what some words mean to a being, as they would in its command.
func asActor(find func(h *host, typed string) starlark.Value) func(*object, arguments) (starlark.Value, error) {
	return func(o *object, a arguments) (starlark.Value, error) {
		t := o.h.t
		typed, err := a.word("words")
		if err != nil || !o.IsHere(t) {
			return nil, err
		}
		actor := t.Actor
		t.Actor = o.Being
		found := find(o.h, typed)
		t.Actor = actor
		return found, o.h.top.machine.Charge(len(typed) * (1 + len(t.Room.Players) + len(t.Room.NPCs) + len(t.Room.Floor)))
	}
}

// mostLine is the longest line that a being can be made to perform.
const mostLine = 8 << 10

func perform(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	line, err := a.word("line")
	switch {
	case err != nil:
		return nil, err
	case h.t.Depth() >= engine.MaxDepth:
		return nil, fmt.Errorf("do: commands have set each other off %d deep", engine.MaxDepth)
	case len(line) > mostLine || strings.Contains(line, "\n"):
		return nil, fmt.Errorf("do: give one line of at most %d bytes", mostLine)
	}
	if err := cmp.Or(h.mayPassOn(), h.top.machine.ChargeSteps(nestedSteps), h.top.machine.Charge(costPerByte*len(line))); err != nil {
		return nil, err
	}
	if h.top.spoke = true; o.NPC != nil || !o.IsHere(h.t) {
		h.top.timers++ // It may walk, which is a message.
	}
	return starlark.Bool(h.t.Perform(o.Being, strings.TrimSpace(text.Clean(line)))), nil
}

// give lets a player go past the carrying limit, as a quest's reward does, but not without end.
func give(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	if _, here := o.inside(); !here {
		return nil, nil
	}
	made, items, err := h.spawn(a, o.Carried(), int(o.Goods().Count().Items), h.t.Numbers().CarryLimit+maxMade)
	engine.Lot{Items: items}.Labels(h.t, func(label string) { o.Tell(h.t, "You receive $item.", label) })
	return made, err
}

// take takes all that is asked for or nothing.
func take(o *object, a arguments) (starlark.Value, error) {
	h, count := o.h, amount(1)
	def, err := lookUp(h, a, "item", h.t.World.Item, "count?", &count)
	if err != nil {
		return nil, err
	}
	found, err := h.itemsOf(def, o.Places())
	if _, here := o.inside(); err != nil || !here || len(found) < int(count) {
		return starlark.False, err
	}
	for _, item := range found[:count] {
		_, place := engine.SearchItems(o.Places(), func(other *state.Item) bool { return other == item })
		place.Discard(h.t, item)
	}
	return starlark.True, nil
}

func earn(o *object, a arguments) (starlark.Value, error) {
	var coins amount
	if err := a.unpack("coins", &coins); err != nil {
		return nil, err
	}
	if o.Player != nil {
		o.h.t.Grant(o.Player, &world.Reward{Coins: int(coins)})
	} else if o.IsHere(o.h.t) {
		o.Carried().Mint(o.h.t, int64(coins))
	}
	return nil, nil
}

func pay(o *object, a arguments) (starlark.Value, error) {
	var coins amount
	purse, here := o.inside()
	if err := a.unpack("coins", &coins); err != nil || !here || *purse.Coins < int64(coins) {
		return starlark.False, err
	}
	purse.Spend(o.h.t, int64(coins))
	return starlark.True, nil
}

// move does nothing to a being that has left already.
func move(o *object, a arguments) (starlark.Value, error) {
	h, t := o.h, o.h.t
	var arrives, instance starlark.Value
	to, err := lookUp(h, a, "room", t.World.Room, "arrives?", &arrives, "instance?", &instance)
	line, announced := arrives.(starlark.String)
	switch {
	case err != nil:
		return nil, err
	case o.Player != nil && t.IsClosedTo(o.Player, to):
		return nil, fmt.Errorf("move: %s is in a draft, which is closed to players", to.Ref)
	case arrives != nil && (!announced || o.NPC != nil || len(line) > mostLine):
		return nil, errors.New("move: arrives= is a line of text, for a player")
	}
	address, err := h.address(a.method, to, instance)
	if err := cmp.Or(err, h.mayPassOn()); err != nil || !o.IsHere(t) {
		return nil, err
	}
	switch {
	case o.NPC != nil:
		h.top.timers++
		t.SendNPC(o.NPC, address, engine.Appears)
	case announced && t.Hushed == 0:
		t.TravelAnnounced(address, text.Phrase(scripts.CleanLines(string(line))), o.Player)
	default:
		t.TravelTo(address, engine.Appears, o.Player)
	}
	return nil, nil
}

func byExit(try func(*Turn, engine.Being, *world.Exit) bool) func(*object, arguments) (starlark.Value, error) {
	return func(o *object, a arguments) (starlark.Value, error) {
		exit, err := o.h.exit(a)
		if err == nil {
			err = o.h.mayPassOn()
		}
		if err != nil || !o.IsHere(o.h.t) || o.h.t.Destination(exit) == nil {
			return starlark.False, err
		}
		o.h.top.spoke = true
		return starlark.Bool(try(o.h.t, o.Being, exit)), nil
	}
}

func mayPass(t *Turn, b engine.Being, exit *world.Exit) bool { return t.MayPass(b, exit) }

func takeExit(t *Turn, b engine.Being, exit *world.Exit) bool {
	t.TakeExit(b, exit)
	return true
}

func walk(t *Turn, b engine.Being, exit *world.Exit) bool {
	if !t.MayPass(b, exit) {
		return false
	}
	t.TellWitnesses(b, "$Actor leaves $way.", b, text.Phrase(exit.Direction))
	return takeExit(t, b, exit)
}

func appendCarried(o *object, list []starlark.Value) []starlark.Value {
	return o.h.appendItems(list, o.Goods().Carried)
}

func appendWorn(o *object, list []starlark.Value) []starlark.Value {
	return o.h.appendItems(list, o.Goods().Worn)
}

func appendGoods(o *object, list []starlark.Value) []starlark.Value {
	return appendWorn(o, appendCarried(o, list))
}
