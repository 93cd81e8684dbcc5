// Package state is all that changes in the game, in the shape in which it is stored.
//
// Fields are stored under their msg tags, so a new one reads as zero from an old record,
// and a tag is never reused. There are no maps: the same state must give the same bytes.
package state

import (
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

//go:generate go tool msgp -io=false -tests=false -file . -o state_gen.go
//msgp:replace wire.Rank with:uint8

// Room is what lies in a room, players apart.
type Room struct {
	Floor   Items  `msg:"f,omitempty"`
	Stocked bool   `msg:"s,omitempty"`
	Ledger  Ledger `msg:"l"`
}

// Ledger is what a room has made less what it has destroyed. Summed over all rooms, it
// equals what exists.
type Ledger struct {
	Items int64 `msg:"i,omitempty"`
	Coins int64 `msg:"c,omitempty"`
}

// Body is a player without its belongings.
type Body struct {
	Name      string    `msg:"n"`
	Rank      wire.Rank `msg:"r,omitempty"`
	WantsData bool      `msg:"w,omitempty"`
}

// Pack is a player's belongings.
type Pack struct {
	Carried Items `msg:"c,omitempty"`
}

// Item is one thing.
type Item struct {
	ID    uint64 `msg:"i"`
	Proto string `msg:"p"`
}

// Items is what a floor, a player or a container holds.
type Items []Item
