package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// ItemDef returns an item's prototype. An item whose prototype is gone is kept, as a
// plain thing that answers to its old id.
func ItemDef(t *Turn, item *state.Item) *world.Item {
	if item.Corpse != nil {
		return &world.Item{
			Name: t.Phrases.Format("the corpse of $name", item.Corpse.Of), Keywords: []string{"corpse"},
			Fixed: true, Container: &world.Container{},
		}
	}
	if def := t.World.Item(item.Proto); def != nil {
		item.Proto = def.Ref // The same, but one copy for all its kind, which stays in the cache.
		return def
	}
	_, id := world.SplitRef(item.Proto)
	return &world.Item{Name: t.Phrases.Format("a faded $thing", id), Container: fadedContainer(item)}
}

// fadedContainer lets what is in a faded item be taken out.
func fadedContainer(item *state.Item) *world.Container {
	if len(item.Contents) == 0 && item.Coins == 0 {
		return nil
	}
	return &world.Container{}
}

func itemName(t *Turn, item *state.Item) string { return ItemDef(t, item).Name }

func itemMatcher(t *Turn) func(*state.Item, fit, string) bool {
	return func(item *state.Item, f fit, words string) bool {
		def := ItemDef(t, item)
		return f.names(words, def.Name, def.Keywords...)
	}
}

// findItem returns the item that typed points at, and which of the places it is in.
func findItem(t *Turn, typed string, places ...Place) (*state.Item, Place) {
	var all state.Items
	for _, place := range places {
		all = append(all, *place.Items...)
	}
	if item, found := selectOne(typed, all, itemMatcher(t)); found {
		for _, place := range places {
			if place.Holds(item) {
				return item, place
			}
		}
	}
	return nil, Place{}
}

// findNearby is findItem for all that the actor has or can see.
func findNearby(t *Turn, typed string) (*state.Item, Place) {
	me := OfPlayer(t.Actor)
	if !canSee(t, t.Actor) {
		return findItem(t, typed, me.Carried(), me.Worn())
	}
	return findItem(t, typed, me.Carried(), me.Worn(), Floor(t))
}

// Owned returns how many of a prototype someone has, also worn or in containers.
func Owned(goods *state.Goods, proto world.Ref) int {
	return countDeep(goods.Carried, proto) + countDeep(goods.Worn, proto)
}

func countDeep(items state.Items, proto world.Ref) (count int) {
	for _, item := range items {
		if item.Proto == proto {
			count++
		}
		count += countDeep(item.Contents, proto)
	}
	return count
}

// kind is items that are alike, so that a heap is one line.
type kind struct {
	first *state.Item
	count int
}

// tally sums items up by kind, in the space of an empty list.
func tally(kinds []kind, items state.Items) []kind {
	const searched = 16 // Kinds after so many are found by a map, which costs an allocation.
	var later map[[2]string]int
	for _, item := range items {
		key := likeness(item)
		i := slices.IndexFunc(kinds[:min(len(kinds), searched)], func(k kind) bool { return likeness(k.first) == key })
		if at, known := later[key]; known {
			i = at
		}
		if i >= 0 {
			kinds[i].count++
			continue
		}
		if len(kinds) == searched {
			later = map[[2]string]int{}
		}
		if later != nil {
			later[key] = len(kinds)
		}
		kinds = append(kinds, kind{item, 1})
	}
	return kinds
}

func likeness(item *state.Item) [2]string {
	if item.Corpse != nil {
		return [2]string{item.Proto, item.Corpse.Of}
	}
	return [2]string{item.Proto}
}

// label is the kind's name, with its number if there are several.
func (k kind) label(t *Turn) string { return counted(t, itemName(t, k.first), k.count) }

func counted(t *Turn, name string, count int) string {
	if count == 1 {
		return name
	}
	return t.Phrases.Format("$name ($count)", name, count)
}

func coinsLabel(t *Turn, coins int64) string {
	if coins == 1 {
		return t.Phrases.Format("1 coin")
	}
	return t.Phrases.Format("$count coins", coins)
}

// listGoods appends an indented line for each kind of item, and one for coins.
func listGoods(t *Turn, lines []byte, items state.Items, coins int64) []byte {
	var few [8]kind
	for _, k := range tally(few[:0], items) {
		lines = indented(lines, k.label(t))
	}
	if coins > 0 {
		lines = indented(lines, coinsLabel(t, coins))
	}
	if len(items) == 0 && coins == 0 {
		lines = indented(lines, t.Phrases.Format("nothing"))
	}
	return lines
}

func indented(lines []byte, line string) []byte { return appendLine(append(lines, "  "...), line) }

func appendLine(lines []byte, line string) []byte { return append(append(lines, line...), '\n') }
