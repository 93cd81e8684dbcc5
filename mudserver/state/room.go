package state

import (
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Room is what lies in a room, players apart.
type Room struct {
	Floor  Items  `msg:"f,omitempty"`
	Coins  int64  `msg:"c,omitempty"`
	NPCs   []*NPC `msg:"n,omitempty"`
	Doors  []Door `msg:"d,omitempty"`
	Ledger Ledger `msg:"l"`

	// Stock is a digest of the reset slots as they were when last filled, at StockedAt.
	Stock     uint32    `msg:"s,omitempty"`
	StockedAt wire.Time `msg:"t,omitempty"`
	// Living counts, by prototype, the NPCs that this room made and that are alive anywhere.
	Living []Counter `msg:"v,omitempty"`
	// Puzzles counts the right moves made so far, by puzzle.
	Puzzles []Counter `msg:"z,omitempty"`
	// PulseAt is when the room next acts by itself; zero if it sleeps.
	PulseAt wire.Time `msg:"p,omitempty"`
	// Relay is the rest of a crowded room's heartbeat, or nil.
	Relay *Relay `msg:"y,omitempty"`
	Vars  []byte `msg:"x,omitempty"` // Scripts' variables.

	// Land marks a kingdom's room. It is stored because it matters once the definition is gone.
	Land bool `msg:"k,omitempty"`

	// Known spares each step some lookups. It follows from definitions, so is not stored.
	Known Known `msg:"-"`
}

// NeedsClearing reports whether removing the room leaves anything but players to see to.
func (r *Room) NeedsClearing() bool { return len(r.NPCs)+len(r.Living) > 0 || r.HasSalvage() }

// HasSalvage reports whether things would be lost with the room. One from a file keeps
// them for when it is put back, but a kingdom's land is removed for good.
func (r *Room) HasSalvage() bool { return r.Land && (len(r.Floor) > 0 || r.Coins > 0) }

// Relay is a heartbeat that a crowd takes in shifts, spread over the round that Began.
type Relay struct {
	Began  wire.Time `msg:"b"`
	Shifts int       `msg:"s"`
	Next   int       `msg:"n"`
}

//msgp:ignore Known

// Known is what has been worked out from one definition of a room.
type Known struct {
	Def   *world.Room
	Area  *world.Area
	Reset time.Duration // How long it takes to put itself back.
	Stock uint32
	// Plain says that no exit has a door, is hidden or is a border. The room's line of Exits
	// then never changes while Phrases lasts, and is shared with all rooms that have the same.
	Plain   bool
	Exits   string
	Phrases *text.Phrasebook
}

// Door is a change to a door. Both sides keep the highest (Version, By), and both go back
// to the door's definition at Until, so that a reset needs no message.
type Door struct {
	Direction string       `msg:"d"`
	State     string       `msg:"s"`
	Version   uint32       `msg:"v"`
	By        world.RoomID `msg:"b"`
	Until     wire.Time    `msg:"u"`
}

// Counter is a named number.
type Counter struct {
	Name  string `msg:"n"`
	Count int    `msg:"c"`
}

// NPC is one creature.
type NPC struct {
	ID     Who          `msg:"i"`
	Proto  string       `msg:"p"`
	Home   world.RoomID `msg:"h,omitempty"` // The room whose reset slot it fills.
	Vitals Vitals       `msg:"b"`
	Goods  Goods        `msg:"g"`
	// Chases is the direction that it takes on the next heartbeat, to attack Quarry.
	Chases string `msg:"c,omitempty" json:",omitempty"`
	Quarry Who    `msg:"q,omitempty" json:",omitempty"`
	Vars   []byte `msg:"x,omitempty" json:",omitempty"`
}
