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

// tally sums items up by kind, so that a heap is one line.
type tally []kind

type kind struct {
	first *state.Item
	count int
}

// with adds items to the tally.
func (kinds tally) with(items ...*state.Item) tally {
	for _, item := range items {
		i := slices.IndexFunc(kinds, func(k kind) bool {
			return k.first.Proto == item.Proto && (item.Corpse == nil || k.first.Corpse.Of == item.Corpse.Of)
		})
		if i < 0 {
			kinds = append(kinds, kind{item, 1})
		} else {
			kinds[i].count++
		}
	}
	return kinds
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
	for _, k := range tally(few[:0]).with(items...) {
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
