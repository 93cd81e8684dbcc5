package state

import "github.com/kingsgate-mud/kingsgate/world/wire"

// Who is a player's or an NPC's id. NPCs' ids do not fit 32 bits, so the two never meet.
type Who uint64

// Vitals is the part of a player or an NPC that a fight changes. The zero value is whole.
type Vitals struct {
	// Wounds and Drained are the health and mana that were missing at Since, in
	// thousandths. Recovery is worked out from the time, so nothing has to tick.
	Wounds    int64     `msg:"w,omitempty" json:",omitempty"`
	Drained   int64     `msg:"d,omitempty" json:",omitempty"`
	Since     wire.Time `msg:"t,omitempty" json:",omitempty"`
	Resting   bool      `msg:"r,omitempty" json:",omitempty"`
	Enemy     Who       `msg:"e,omitempty" json:",omitempty"` // Always in the same room.
	Effects   []Timed   `msg:"f,omitempty" json:",omitempty"`
	Cooldowns []Timed   `msg:"c,omitempty" json:",omitempty"`
}

// Timed is a skill or spell that is at work, or cannot be used, until some time.
type Timed struct {
	Ability string    `msg:"a"`
	Until   wire.Time `msg:"u"`
	Level   int       `msg:"l,omitempty"` // Of whoever caused it.
}
