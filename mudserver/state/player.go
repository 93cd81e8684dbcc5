package state

import (
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Body is the part of a player that may reach the disk a moment after it is seen.
// It starts with what each step reads of everyone in the room.
type Body struct {
	Name         string    `msg:"n"`
	Rank         wire.Rank `msg:"r,omitempty"`
	Invisible    bool      `msg:"i,omitempty"`
	WantsData    bool      `msg:"w,omitempty"`
	ScreenReader bool      `msg:"sr,omitempty"`
	// Stale lasts for one step, in which the player changed.
	Stale bool `msg:"-"`

	Leader wire.PlayerID `msg:"l,omitempty"` // Whom it follows.
	Voyage *Voyage       `msg:"y,omitempty"`
	Vitals Vitals        `msg:"v"`

	Brief       bool   `msg:"b,omitempty"`
	Prompt      string `msg:"p,omitempty"`
	Wimpy       int    `msg:"wi,omitempty"`
	PvP         bool   `msg:"pk,omitempty"`
	Description string `msg:"de,omitempty"`

	Group   []Member `msg:"g,omitempty"` // The leader first. The leader's copy is the true one.
	Offer   *Offer   `msg:"o,omitempty"`
	Summons *Summons `msg:"s,omitempty"`

	// ShownPrompt and Shown are what the client was last sent.
	ShownPrompt string `msg:"sp,omitempty"`
	Shown       *Shown `msg:"sh,omitempty"`
}

// Pack is the valuable part of a player: belongings and achievements.
type Pack struct {
	Goods      `msg:"g"`
	Bank       int64      `msg:"b,omitempty"`
	Experience int        `msg:"e,omitempty"`
	Race       string     `msg:"r,omitempty"`
	Class      string     `msg:"c,omitempty"`
	Quests     []Progress `msg:"q,omitempty"`
	Finished   []string   `msg:"f,omitempty"` // Quests.
	Solved     []string   `msg:"s,omitempty"` // Puzzles, as room#id, and steps that gave items, as quest@step.
	Waypoints  []string   `msg:"w,omitempty"` // Rooms.
	Vars       []byte     `msg:"x,omitempty"` // Scripts' variables.
}

// Progress is how far a player is in a quest.
type Progress struct {
	Quest string `msg:"q"`
	Step  int    `msg:"s,omitempty"`
	Count int    `msg:"c,omitempty"` // How often the step's deed has been done.
}

// Member is one of a group.
type Member struct {
	ID   wire.PlayerID `msg:"i"`
	Name string        `msg:"n"`
}

// Offer is one side of a trade. What it lists stays with its owner until both accept.
type Offer struct {
	With  wire.PlayerID `msg:"w"`
	Items []uint64      `msg:"i,omitempty"`
	Coins int64         `msg:"c,omitempty"`
	// Seal is a digest of the items, contents and all, as they were shown.
	Seal     uint64 `msg:"s,omitempty"`
	Accepted bool   `msg:"a,omitempty"`
}

// Summons is a call that a player may answer.
type Summons struct {
	By    wire.PlayerID `msg:"b"`
	To    world.RoomID  `msg:"r"`
	Until wire.Time     `msg:"u"`
}

// Voyage is a crossing under way.
type Voyage struct {
	To    world.RoomID `msg:"r"`
	Lands wire.Time    `msg:"t"`
}

// Shown is the figures that a client that wants data has.
type Shown struct {
	Gauges   Gauges   `msg:"g"`
	Standing Standing `msg:"s"`
}

// Gauges is health and mana.
type Gauges struct {
	Health    int `msg:"h" json:"hp,string"`
	MaxHealth int `msg:"H" json:"maxhp,string"`
	Mana      int `msg:"m" json:"mp,string"`
	MaxMana   int `msg:"M" json:"maxmp,string"`
}

// Standing is what a player has made of itself.
type Standing struct {
	Name       string `msg:"n" json:"name"`
	Race       string `msg:"r" json:"race"`
	Class      string `msg:"c" json:"class"`
	Level      int    `msg:"l" json:"level,string"`
	Experience int    `msg:"e" json:"xp,string"`
	Coins      int64  `msg:"g" json:"gold,string"`
}
