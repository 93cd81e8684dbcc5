package keeper

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// The keeper's own tables in the store. All but the first two are keyed by number.
const (
	metaTable    = "meta"
	numbersTable = "room-numbers"
	roomTable    = "room"
	bodyTable    = "body"
	packTable    = "pack"
	placeTable   = "place"
	messageTable = "message"

	keySize   = 8
	placeSize = 5 // A room number, then whether the character is in the world.
)

// meta is the game's one-off values.
type meta struct {
	Seed        uint64        `json:"seed"`
	Clock       wire.Time     `json:"clock"`
	LastRoom    world.RoomID  `json:"last_room"`
	LastPlayer  wire.PlayerID `json:"last_player"`
	LastMessage uint64        `json:"last_message"`
}

var errSize = errors.New("it has the wrong size")

// Load takes one stored row, in any order.
func (k *Keeper) Load(table string, key, value []byte) {
	var err error
	switch table {
	case metaTable:
		err = json.Unmarshal(value, &k.meta)
	case roomTable, bodyTable, packTable, placeTable, messageTable:
		err = k.loadNumbered(table, key, slices.Clone(value))
	default:
		if k.unopened[table] == nil {
			k.unopened[table] = map[string][]byte{}
		}
		k.unopened[table][string(key)] = slices.Clone(value)
	}
	if err != nil {
		k.damaged(table, string(key), err)
	}
}

func (k *Keeper) loadNumbered(table string, key, value []byte) error {
	if len(key) != keySize || table == placeTable && len(value) != placeSize {
		return errSize
	}
	id := binary.BigEndian.Uint64(key)
	switch table {
	case roomTable:
		k.room(world.RoomID(id)).record = value
	case bodyTable:
		k.character(wire.PlayerID(id)).body = value
	case packTable:
		k.character(wire.PlayerID(id)).pack = value
	case placeTable:
		c := k.character(wire.PlayerID(id))
		c.room, c.present = world.RoomID(binary.BigEndian.Uint32(value)), value[placeSize-1] == 1
	case messageTable:
		m := &message{id: id, stored: true}
		k.messages[id] = m
		return wire.Decode(value, m)
	}
	return nil
}

// Loaded ends loading, also of nothing. There is nothing to reconcile: every room is an
// orphan, and servers join empty.
func (k *Keeper) Loaded() {
	k.Now = k.meta.Clock
	k.numbers = OpenTable[map[string]world.RoomID](k, numbersTable)
	for _, m := range k.waiting() {
		k.file(m)
		if m.Topic == wire.TopicLeave {
			k.consume(m.id) // Whoever asked has forgotten, and will decide anew.
		}
	}
}

// Damage returns the first stored row that could not be read, once all tables are open.
func (k *Keeper) Damage() error { return k.damage }

func (k *Keeper) damaged(table, key string, err error) {
	if k.damage == nil {
		k.damage = fmt.Errorf("the stored %s %q cannot be read (%w): restore a backup", table, key, err)
	}
}
