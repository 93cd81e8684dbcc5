package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// A heartbeat that spawns and never counts stops at these.
const (
	maxNPCsInRoom  = 100
	maxItemsInRoom = 1000
	maxExits       = 50
)

func roomMembers() members {
	return members{
		"vars":    field(func(o *object) starlark.Value { return o.h.variables(o) }),
		"coins":   field(func(o *object) starlark.Value { return starlark.MakeInt64(o.h.t.Room.Coins) }),
		"beings":  {list: func(o *object, list []starlark.Value) []starlark.Value { return appendNPCs(o, appendPlayers(o, list)) }},
		"players": {list: appendPlayers},
		"npcs":    {list: appendNPCs},
		"items": {list: func(o *object, list []starlark.Value) []starlark.Value {
			return o.h.appendItems(list, o.h.t.Room.Floor)
		}},
		"npc":    query(npcInRoom),
		"item":   query(func(o *object, a arguments) (starlark.Value, error) { return o.h.itemIn(a, o.h.t.Floor()) }),
		"having": query(having),
		"echo":   action(echo),
		"door": query(func(o *object, a arguments) (starlark.Value, error) {
			exit, err := o.h.exit(a)
			if err != nil {
				return nil, err
			}
			return starlark.String(o.h.t.DoorState(exit)), nil
		}),
		"set_door": action(setDoor),
		"set_exit": action(setExit),
		"set":      action(set),
		"spawn_item": action(func(o *object, a arguments) (starlark.Value, error) {
			made, _, err := o.h.spawn(a, o.h.t.Floor(), len(o.h.t.Room.Floor), maxItemsInRoom)
			return made, err
		}),
		"spawn_npc":      action(spawnNPC),
		"make_item":      action(makeItem),
		"give_coins":     action(giveCoins),
		"after":          action(afterRoom),
		"cancel":         action(cancelRoom),
		"send":           action(send),
		"instance":       field(instanceKey),
		"close_instance": action(closeInstance),
		"survey":         action(survey),
	}
}

// appendPlayers leaves out invisible wizards.
func appendPlayers(o *object, list []starlark.Value) []starlark.Value {
	for _, p := range o.h.t.Room.Players {
		if !p.Invisible {
			list = append(list, o.h.being(engine.OfPlayer(p)))
		}
	}
	return list
}

func appendNPCs(o *object, list []starlark.Value) []starlark.Value {
	for _, npc := range o.h.t.Room.NPCs {
		list = append(list, o.h.being(o.h.t.OfNPC(npc)))
	}
	return list
}

// having returns the beings that have a stat, an effect or a key, or whose stat was set to a
// value. It costs a script little even in a crowd.
func having(o *object, a arguments) (starlark.Value, error) {
	h, t := o.h, o.h.t
	var name string
	var value starlark.Value
	if err := a.unpack("name", &name, "value?", &value); err != nil {
		return nil, err
	}
	c, wanted := condition{name, t.Stat(name)}, engine.Figure{}
	if value != nil {
		if c.stat == nil || c.stat.IsGauge() {
			return nil, fmt.Errorf("having: with a value, %.40q must be a stat that is no gauge", name)
		}
		var err error
		if wanted, err = readFigure(c.stat, value); err != nil {
			return nil, fmt.Errorf("having: got %w", err)
		}
	}
	var found []starlark.Value
	consider := func(b engine.Being) {
		if value == nil && c.isMet(t, b) || value != nil && t.Base(engine.Thing{Being: b}, c.stat) == wanted {
			found = append(found, h.being(b))
		}
	}
	for _, p := range t.Room.Players {
		consider(engine.OfPlayer(p))
	}
	for _, npc := range t.Room.NPCs {
		consider(t.OfNPC(npc))
	}
	return starlark.NewList(found), h.top.machine.Charge(len(t.Room.Players) + len(t.Room.NPCs))
}

func npcInRoom(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	def, err := lookUp(h, a, "npc", h.t.World.NPC)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(h.t.Room.NPCs, func(npc *state.NPC) bool { return npc.Proto == def.Ref }); i >= 0 {
		return h.being(h.t.OfNPC(h.t.Room.NPCs[i])), nil
	}
	return nil, nil
}

// exit reads a first argument that is a direction, then any others.
func (h *host) exit(a arguments, others ...any) (*world.Exit, error) {
	var direction string
	if err := a.unpack(append([]any{"direction", &direction}, others...)...); err != nil {
		return nil, err
	}
	exit := h.t.Room.Def.Exit(engine.ExitName(direction))
	if exit == nil {
		return nil, fmt.Errorf("%s: this room has no exit %.40q", a.method, direction)
	}
	return exit, nil
}

func setDoor(o *object, a arguments) (starlark.Value, error) {
	var to string
	exit, err := o.h.exit(a, "state", &to)
	if err := cmp.Or(err, checkDoorState(a, to)); err != nil {
		return nil, err
	}
	if exit.Door == nil {
		return nil, fmt.Errorf("set_door: the exit %s has no door", exit.Direction)
	}
	o.h.t.SetDoorInPassing(exit, to)
	return nil, nil
}

func setExit(o *object, a arguments) (starlark.Value, error) {
	t := o.h.t
	var name string
	var given starlark.Value
	if err := a.unpack("name", &name, "to", &given); err != nil {
		return nil, err
	}
	if name = engine.ExitName(name); name == "" || len(name) > 40 || strings.ContainsAny(name, " {$") || name != text.Clean(name) {
		return nil, fmt.Errorf("set_exit: an exit's name is one word, not %.40q", name)
	}
	if given == starlark.None {
		t.SetExit(name, "")
		return nil, nil
	}
	to, err := lookUp(o.h, arguments{method: a.method, args: starlark.Tuple{given}}, "room", t.World.Room)
	if err != nil {
		return nil, err
	}
	if t.Room.Def.Exit(name) == nil && len(t.Room.Def.Exits) >= maxExits {
		return nil, fmt.Errorf("set_exit: scripts stop at %d exits in a room", maxExits)
	}
	t.SetExit(name, to.Ref)
	return nil, nil
}

func spawnNPC(o *object, a arguments) (starlark.Value, error) {
	h, changes := o.h, a.split("npc")
	def, err := lookUp(h, a, "npc", h.t.World.NPC)
	if err != nil {
		return nil, err
	}
	if err := h.makes(1, len(h.t.Room.NPCs), maxNPCsInRoom); err != nil {
		return nil, err
	}
	npc := h.thing(engine.Thing{Being: h.t.OfNPC(h.t.MakeNPC(def.Ref))})
	return npc, h.change(npc, a.method, changes)
}
