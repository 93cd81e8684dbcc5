package state

import "github.com/kingsgate-mud/kingsgate/world/wire"

// Item is one thing.
type Item struct {
	ID       uint64  `msg:"i"`
	Proto    string  `msg:"p"` // Empty for a corpse.
	Contents Items   `msg:"c,omitempty" json:",omitempty"`
	Coins    int64   `msg:"m,omitempty" json:",omitempty"`
	Lid      string  `msg:"l,omitempty" json:",omitempty"`
	Corpse   *Corpse `msg:"d,omitempty" json:",omitempty"`
	Vars     []byte  `msg:"x,omitempty" json:",omitempty"` // Scripts' variables.
}

// Corpse is what makes an item the remains of someone.
type Corpse struct {
	Of     string        `msg:"n"`
	Owner  wire.PlayerID `msg:"o,omitempty"` // The only one who may take from it.
	Decays wire.Time     `msg:"t"`
}

// Items is what a floor, a character or a container holds.
type Items []*Item

// Goods is what a player or an NPC has on it.
type Goods struct {
	Carried Items `msg:"c,omitempty" json:",omitempty"`
	Worn    Items `msg:"w,omitempty" json:",omitempty"`
	Coins   int64 `msg:"m,omitempty" json:",omitempty"`
}
