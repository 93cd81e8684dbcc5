package script

import (
	"cmp"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// def returns the definition of the room, or of a place that a script has looked up.
func (o *object) def() *world.Room { return cmp.Or(o.place, o.h.t.Room.Def) }

// placeMembers are what can be known of any room, from anywhere.
func placeMembers() members {
	defined := func(get func(*world.Room) starlark.Value) member {
		return field(func(o *object) starlark.Value { return get(o.def()) })
	}
	return members{
		"id":          field(func(o *object) starlark.Value { return o.h.shortID(o.def().Ref) }),
		"ref":         defined(func(def *world.Room) starlark.Value { return starlark.String(def.Ref) }),
		"title":       defined(func(def *world.Room) starlark.Value { return starlark.String(def.Title) }),
		"description": defined(func(def *world.Room) starlark.Value { return starlark.String(def.Description) }),
		"area":        defined(func(def *world.Room) starlark.Value { return starlark.String(def.Area) }),
		"terrain":     defined(func(def *world.Room) starlark.Value { return starlark.String(def.Terrain) }),
		"dark":        defined(func(def *world.Room) starlark.Value { return starlark.Bool(def.Dark) }),
		"outdoors":    defined(func(def *world.Room) starlark.Value { return starlark.Bool(def.Outdoors) }),
		"no_magic":    defined(func(def *world.Room) starlark.Value { return starlark.Bool(def.NoMagic) }),
		"keys": field(func(o *object) starlark.Value {
			def, keys := o.def(), o.h.t.World.Settings.Rules.Declared.Room
			if len(def.Keys) == 0 {
				return o.h.record(roomType, false, keys, nil)
			}
			return o.h.record(def, o.h.t.World.RoomByNum(def.Num) != def, keys, def.Keys)
		}),
		"exits": {list: func(o *object, list []starlark.Value) []starlark.Value {
			exits := o.def().Exits
			for i := range exits {
				list = append(list, directionValue(exits[i].Direction))
			}
			return list
		}},
		"exit": query(describeExit),
	}
}

// usualDirections saves making the commonest names again for each list of exits.
var usualDirections = func() (names []starlark.Value) {
	for _, way := range world.Directions {
		names = append(names, starlark.String(way.Name))
	}
	return names
}()

func directionValue(name string) starlark.Value {
	for i := range world.Directions {
		if world.Directions[i].Name == name {
			return usualDirections[i]
		}
	}
	return starlark.String(name)
}

// describeExit gives the door of another room as the files have it.
func describeExit(o *object, a arguments) (starlark.Value, error) {
	t := o.h.t
	name, err := a.word("direction")
	exit := o.def().Exit(engine.ExitName(name))
	if exit == nil {
		return nil, err
	}
	to, door, listed := "", "", !exit.Hidden
	if room := t.Destination(exit); room != nil {
		to = room.Ref
	}
	if exit.Door != nil && o.place == nil {
		door, listed = t.DoorState(exit), t.IsListed(exit)
	} else if exit.Door != nil {
		door = cmp.Or(exit.Door.State, world.Closed)
	}
	return starbox.NewStruct(scripts.Attributes["exit"], []starlark.Value{
		directionValue(exit.Direction), textOrNone(to), starlark.String(exit.Description), textOrNone(door), starlark.Bool(listed),
	}), nil
}
