package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// A heartbeat that spawns and never counts stops at these.
const (
	maxNPCsInRoom  = 100
	maxItemsInRoom = 1000
)

func init() {
	roomType.attributes = map[string]attribute{
		"id":      field(func(r *run, room *region.Room) starlark.Value { return r.shortID(room.Def.Ref) }),
		"title":   field(func(_ *run, room *region.Room) starlark.Value { return starlark.String(room.Def.Title) }),
		"vars":    field(func(r *run, room *region.Room) starlark.Value { return r.variables(&room.Vars, r.t.RoomChanged) }),
		"npcs":    field(func(r *run, room *region.Room) starlark.Value { return objects(r, npcType, room.NPCs) }),
		"items":   field(func(r *run, room *region.Room) starlark.Value { return objects(r, itemType, room.Floor) }),
		"players": field(visiblePlayers),
		"exits":   field(exits),
		"npc":     method(npcInRoom),
		"item": method(func(r *run, _ *region.Room, a arguments) (starlark.Value, error) {
			return r.itemIn(a, rules.Floor(r.t))
		}),
		"door":       method(door),
		"set_door":   method(setDoor),
		"echo":       method(echo),
		"spawn_item": method(spawnItem),
		"spawn_npc":  method(spawnNPC),
		"after":      method(after),
		"send":       method(send),
	}
}

func visiblePlayers(r *run, room *region.Room) starlark.Value {
	return objects(r, playerType, slices.DeleteFunc(slices.Clone(room.Players), func(p *region.Player) bool { return p.Invisible }))
}

func exits(_ *run, room *region.Room) starlark.Value {
	var names []starlark.Value
	for _, exit := range room.Def.Exits {
		names = append(names, starlark.String(exit.Direction))
	}
	return starlark.NewList(names)
}

func npcInRoom(r *run, room *region.Room, a arguments) (starlark.Value, error) {
	def, err := lookUp(r, a, "npc", r.t.World.NPC)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(room.NPCs, func(npc *state.NPC) bool { return npc.Proto == def.Ref }); i >= 0 {
		return r.object(npcType, room.NPCs[i]), nil
	}
	return nil, nil
}

// exit reads a first argument that is a direction, then any others.
func (r *run) exit(a arguments, others ...any) (*world.Exit, error) {
	var direction string
	if err := a.unpack(append([]any{"direction", &direction}, others...)...); err != nil {
		return nil, err
	}
	if usual := world.FindDirection(direction); usual != nil {
		direction = usual.Name
	}
	exit := r.t.Room.Def.Exit(direction)
	if exit == nil {
		return nil, fmt.Errorf("%s: this room has no exit %.40q", a.method, direction)
	}
	return exit, nil
}

func door(r *run, _ *region.Room, a arguments) (starlark.Value, error) {
	exit, err := r.exit(a)
	if err != nil {
		return nil, err
	}
	return starlark.String(rules.DoorState(r.t, exit)), nil
}

func setDoor(r *run, _ *region.Room, a arguments) (starlark.Value, error) {
	var to string
	exit, err := r.exit(a, "state", &to)
	switch {
	case err != nil:
		return nil, err
	case exit.Door == nil:
		return nil, fmt.Errorf("set_door: the exit %s has no door", exit.Direction)
	case to != world.Open && to != world.Closed && to != world.Locked:
		return nil, fmt.Errorf(`set_door: the state is "open", "closed" or "locked", not %.40q`, to)
	}
	return nil, r.do(plain, func() { rules.SetDoorInPassing(r.t, exit, to) })
}

// echo tells the room, or all in it but one player.
func echo(r *run, _ *region.Room, a arguments) (starlark.Value, error) {
	var unless playerArgument
	words, err := r.words(a, "unless?", &unless)
	if err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() {
		r.t.TellThose(func(p *region.Player) bool { return p != unless.Player }, "$text", words)
	})
}

func spawnItem(r *run, room *region.Room, a arguments) (starlark.Value, error) {
	count := amount(1)
	def, err := lookUp(r, a, "item", r.t.World.Item, "count?", &count)
	if err != nil {
		return nil, err
	}
	if err := r.makes(int(count), len(room.Floor), maxItemsInRoom); err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() {
		for range count {
			rules.Floor(r.t).Make(r.t, def.Ref)
		}
		r.t.Valuable()
	})
}

func spawnNPC(r *run, room *region.Room, a arguments) (starlark.Value, error) {
	var target playerArgument
	def, err := lookUp(r, a, "npc", r.t.World.NPC, "attacks?", &target)
	if err != nil {
		return nil, err
	}
	if err := r.makes(1, len(room.NPCs), maxNPCsInRoom); err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() {
		if npc := rules.MakeNPC(r.t, def.Ref); target.Player != nil {
			engage(r.t, npc, target.Player)
		}
	})
}
