package scripts

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
)

// Kind is what a hook or a verb is attached to.
type Kind string

// The kinds.
const (
	Room Kind = "room"
	NPC  Kind = "npc"
	Item Kind = "item"
)

// Hook is a moment at which scripts are called.
type Hook string

// The hooks.
const (
	Enter     Hook = "enter"
	Leave     Hook = "leave"
	Say       Hook = "say"
	Talk      Hook = "talk"
	Give      Hook = "give"
	Get       Hook = "get"
	Drop      Hook = "drop"
	Use       Hook = "use"
	Fight     Hook = "fight"
	Death     Hook = "death"
	Heartbeat Hook = "heartbeat"
	Login     Hook = "login"
	Level     Hook = "level"
)

// Hooks says what each hook can be attached to. Any can also be attached to nothing.
var Hooks = map[Hook][]Kind{
	Enter:     {Room, NPC, Item},
	Leave:     {Room, NPC, Item},
	Say:       {Room, NPC, Item},
	Talk:      {Room, NPC},
	Give:      {Room, NPC, Item},
	Get:       {Room, Item},
	Drop:      {Room, Item},
	Use:       {Room, Item},
	Fight:     {Room, NPC, Item},
	Death:     {Room, NPC},
	Heartbeat: {Room, NPC, Item},
	Login:     {Room},
	Level:     {Room},
}

// Attributes lists what scripts can reach on each type of value that the game hands them.
// It is here so that a misspelt one is found by checking, not by a player.
var Attributes = map[string][]string{
	"event": {"room", "player", "npc", "item", "victim", "text", "direction", "level", "hour", "time", "chance", "choice", "roll"},
	"room": {"id", "title", "vars", "players", "npcs", "items", "exits", "npc", "item", "door", "echo", "set_door",
		"spawn_item", "spawn_npc", "after", "send"},
	"player": {"name", "level", "race", "class_name", "health", "max_health", "mana", "coins", "fighting", "vars", "items", "item",
		"quest", "tell", "give", "take", "earn", "pay", "experience", "heal", "hurt", "affect", "move", "start_quest"},
	"npc": {"id", "name", "level", "health", "max_health", "fighting", "peaceful", "vars", "say", "emote", "heal", "hurt", "affect",
		"attack", "walk", "remove"},
	"item": {"id", "name", "vars", "remove"},
}

var environment = starbox.NewEnvironment(starlark.StringDict{
	"on":    starlark.NewBuiltin("on", declaration((*Unit).on)),
	"verb":  starlark.NewBuiltin("verb", declaration((*Unit).verb)),
	"spell": starlark.NewBuiltin("spell", declaration((*Unit).spell)),
}, slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(Attributes))...)))))
