package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func itemMembers() members {
	defined := func(get func(*world.Item) starlark.Value) member {
		return steady(func(o *object) starlark.Value { return get(o.h.t.ItemDef(o.Item)) })
	}
	return members{
		"id":           field(func(o *object) starlark.Value { return o.h.shortID(o.Item.Proto) }),
		"ref":          steady(func(o *object) starlark.Value { return starlark.String(o.Item.Proto) }),
		"value":        defined(func(def *world.Item) starlark.Value { return starlark.MakeInt(def.Value) }),
		"weight":       defined(func(def *world.Item) starlark.Value { return starlark.MakeInt(def.Weight) }),
		"fixed":        defined(func(def *world.Item) starlark.Value { return starlark.Bool(def.Fixed) }),
		"light":        defined(func(def *world.Item) starlark.Value { return starlark.Bool(def.Light) }),
		"wear":         defined(func(def *world.Item) starlark.Value { return starlark.String(def.Wear) }),
		"is_container": defined(func(def *world.Item) starlark.Value { return starlark.Bool(def.Container != nil) }),
		"bonus": defined(func(def *world.Item) starlark.Value {
			bonus := starbox.NewDict(len(def.Bonus))
			for _, f := range def.Bonus {
				_ = bonus.SetKey(starlark.String(f.Name), starlark.MakeInt64(f.Number)) // Text is always hashable.
			}
			return bonus
		}),
		"lid":      steady(func(o *object) starlark.Value { return textOrNone(o.Item.Lid) }),
		"contents": {list: func(o *object, list []starlark.Value) []starlark.Value { return o.h.appendItems(list, o.Item.Contents) }, steady: true},
		"holder": field(func(o *object) starlark.Value {
			place, _ := o.h.t.PlaceOf(o.Item)
			return o.h.being(place.Owner)
		}),
		"worn": field(func(o *object) starlark.Value {
			place, _ := o.h.t.PlaceOf(o.Item)
			return starlark.Bool(place.Owner.Exists() && place.Owner.Worn().Holds(o.Item))
		}),
		"owner": steady(func(o *object) starlark.Value {
			if engine.OwnerOf(o.Item) == 0 {
				return starlark.None
			}
			return starlark.MakeInt(int(engine.OwnerOf(o.Item)))
		}),
		"move":   action(moveItem),
		"remove": action(removeItem),
	}
}

// deepestNesting bounds the containers that a script puts inside one another.
const deepestNesting = 8

// moveItem puts an item on the floor, in a being's hands or inside another item, in silence and unchecked.
func moveItem(o *object, a arguments) (starlark.Value, error) {
	var to placeArgument
	if err := a.unpack("to", &to); err != nil {
		return nil, err
	}
	t := o.h.t
	from, here := t.PlaceOf(o.Item)
	if !here || to.gone {
		return starlark.False, nil
	}
	if box := to.of.Item; box != nil {
		if inner, _ := engine.SearchItems([]engine.Place{from.Inside(o.Item)}, func(item *state.Item) bool { return item == box }); inner != nil || box == o.Item {
			return nil, errors.New("move: an item cannot go inside itself")
		}
		if t.ItemDef(box).Container == nil {
			return nil, fmt.Errorf("move: %s is no container", t.ItemName(box))
		}
	}
	from.Move(t, o.Item, to.Place)
	if to.of.Item != nil {
		outermost := t.Room.Floor
		if to.Owner.Exists() {
			outermost = slices.Concat(to.Owner.Goods().Carried, to.Owner.Goods().Worn)
		}
		if outermost.Nesting() > deepestNesting {
			return nil, fmt.Errorf("move: containers go at most %d deep", deepestNesting)
		}
	}
	return starlark.True, nil
}

// removeItem destroys an item. What was in it stays where it was, unless contents is true.
func removeItem(o *object, a arguments) (starlark.Value, error) {
	var contents bool
	if err := a.unpack("contents?", &contents); err != nil {
		return nil, err
	}
	switch place, here := o.h.t.PlaceOf(o.Item); {
	case !here:
	case contents:
		place.Destroy(o.h.t, o.Item)
	default:
		place.Discard(o.h.t, o.Item)
	}
	return nil, nil
}

// itemsOf returns the items of one kind, also inside containers, but for a gift that is being offered.
func (h *host) itemsOf(def *world.Item, places []engine.Place) (found []*state.Item, err error) {
	seen := 0
	engine.SearchItems(places, func(item *state.Item) bool {
		if seen++; item.Proto == def.Ref && !(h.top.isGift && h.top.item == item) {
			found = append(found, item)
		}
		return false
	})
	return found, h.top.machine.Charge(16 * seen)
}

func (h *host) itemIn(a arguments, places ...engine.Place) (starlark.Value, error) {
	def, err := lookUp(h, a, "item", h.t.World.Item)
	if err != nil {
		return nil, err
	}
	found, err := h.itemsOf(def, places)
	if len(found) == 0 {
		return nil, err
	}
	return h.item(found[0]), err
}

// spawn makes items in a place, changed as any further keyword arguments say. It returns the
// item, or the list of them if there is not just one.
func (h *host) spawn(a arguments, in engine.Place, already, most int) (made starlark.Value, items state.Items, err error) {
	count, changes := amount(1), a.split("item", "count")
	def, err := lookUp(h, a, "item", h.t.World.Item, "count?", &count)
	if err != nil {
		return nil, nil, err
	}
	if err := h.makes(int(count), already, most); err != nil {
		return nil, nil, err
	}
	h.t.Valuable()
	for range count {
		item := in.Make(h.t, def.Ref)
		if err := h.change(h.thing(engine.Thing{Item: item}), a.method, changes); err != nil {
			return nil, nil, err
		}
		items = append(items, item)
	}
	if count == 1 {
		return h.item(items[0]), items, nil
	}
	return starlark.NewList(h.appendItems(nil, items)), items, nil
}

// makeItem makes one that has no prototype. It lies first, so that its name means the newest.
func makeItem(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	if len(a.args) == 1 && a.named("name") == nil {
		a.args, a.kwargs = nil, append([]starlark.Tuple{{starlark.String("name"), a.args[0]}}, a.kwargs...)
	}
	if a.named("name") == nil || len(a.args) > 0 {
		return nil, errors.New(`make_item: give its name, and then its keys by name, as in make_item("a puddle", fixed=True)`)
	}
	most := maxItemsInRoom
	if h.top.ofGame { // A death must not fail because the floor is full.
		most = math.MaxInt
	}
	if err := h.makes(1, len(h.t.Room.Floor), most); err != nil {
		return nil, err
	}
	var own world.Fields
	var rest []starlark.Tuple
	for _, pair := range a.split() {
		key, keys := h.settableKey(itemType, keyword(pair))
		if key == nil {
			rest = append(rest, pair)
		} else if value, err := h.readKey(key, keys, pair[1]); err != nil {
			return nil, fmt.Errorf("make_item: %w", err)
		} else if value != nil {
			own.Set(key.ID, *value)
		}
	}
	if !h.top.ofGame { // The game makes a corpse in every fight, which need not wait for the disk.
		h.t.Valuable()
	}
	item := h.t.Floor().Invent(h.t, own)
	h.t.Floor().Raise(item)
	return h.item(item), h.change(h.thing(engine.Thing{Item: item}), a.method, rest)
}
