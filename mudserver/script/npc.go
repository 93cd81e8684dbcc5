package script

import (
	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func npcMembers() members {
	is := func(test func(*Turn, *state.NPC) bool) member {
		return steady(func(o *object) starlark.Value { return starlark.Bool(test(o.h.t, o.NPC)) })
	}
	return members{
		"id":        field(func(o *object) starlark.Value { return o.h.shortID(o.NPC.Proto) }),
		"ref":       steady(func(o *object) starlark.Value { return starlark.String(o.NPC.Proto) }),
		"is_keeper": is(func(_ *Turn, npc *state.NPC) bool { return npc.Def.Shop != nil }),
		"is_giver":  is(func(t *Turn, npc *state.NPC) bool { return len(t.World.QuestsFrom(npc.Proto)) > 0 }),
		"is_guard":  is(func(_ *Turn, npc *state.NPC) bool { return npc.Def.Guard }),
		"is_faded":  is(func(_ *Turn, npc *state.NPC) bool { return npc.Def.Ref == "" }),
		"ways": {list: func(o *object, ways []starlark.Value) []starlark.Value {
			for i, exits := 0, o.h.t.Room.Def.Exits; i < len(exits); i++ {
				if o.h.t.NPCDestination(&exits[i]) != nil {
					ways = append(ways, directionValue(exits[i].Direction))
				}
			}
			return ways
		}},
		"remove": action(func(o *object, a arguments) (starlark.Value, error) {
			if o.IsHere(o.h.t) {
				o.h.t.RemoveNPC(o.NPC)
			}
			return nil, a.unpack()
		}),
	}
}
