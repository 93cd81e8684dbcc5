package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

// Place is somewhere that holds items and coins. Its methods declare what they change.
type Place struct {
	Items *state.Items
	Coins *int64
	owner *Player // Whose record it is part of; nil for the room's.
	shelf shelf
}

// shelf is a place's name in structured events.
type shelf uint8

const (
	unlisted shelf = iota
	onFloor
	inHand
	onBody
)

// Floor is the floor of the room.
func Floor(t *Turn) Place { return Place{&t.Room.Floor, &t.Room.Coins, nil, onFloor} }

// Inside is the inside of a container that is in this place.
func (pl Place) Inside(container *state.Item) Place {
	return Place{&container.Contents, &container.Coins, pl.owner, unlisted}
}

// Holds reports whether the item is directly in this place.
func (pl Place) Holds(item *state.Item) bool { return slices.Contains(*pl.Items, item) }

// Changed declares a change to the place, or to an item in it.
func (pl Place) Changed(t *Turn) {
	if pl.owner != nil {
		packChanged(t, pl.owner)
	} else {
		t.RoomChanged()
	}
}

// Move takes an item from this place to another.
func (pl Place) Move(t *Turn, item *state.Item, to Place) {
	pl.remove(t, item)
	to.add(t, item)
}

// Pay takes coins that this place has to another.
func (pl Place) Pay(t *Turn, coins int64, to Place) {
	pl.addCoins(t, -coins)
	to.addCoins(t, coins)
}

// Empty takes everything from this place to another.
func (pl Place) Empty(t *Turn, to Place) {
	pl.hand(t, lot{slices.Clone(*pl.Items), *pl.Coins}, to)
}

func (pl Place) hand(t *Turn, goods lot, to Place) {
	for _, item := range goods.items {
		pl.Move(t, item, to)
	}
	pl.Pay(t, goods.coins, to)
}

func (pl Place) add(t *Turn, item *state.Item) {
	*pl.Items = append(*pl.Items, item)
	pl.Changed(t)
	sendItemChange(t, pl, "Char.Items.Add", item)
}

func (pl Place) remove(t *Turn, item *state.Item) {
	i := slices.Index(*pl.Items, item)
	*pl.Items = slices.Delete(*pl.Items, i, i+1)
	pl.Changed(t)
	sendItemChange(t, pl, "Char.Items.Remove", item)
}

func (pl Place) addCoins(t *Turn, coins int64) {
	if coins == 0 {
		return
	}
	if *pl.Coins += coins; *pl.Coins < 0 {
		panic("paying coins that are not there")
	}
	pl.Changed(t)
}
