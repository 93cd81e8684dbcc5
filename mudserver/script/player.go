package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/kingdoms"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

func playerMembers() members {
	citizenship := func(rank bool) member {
		return field(func(o *object) starlark.Value {
			name, standing := kingdoms.Citizenship(o.h.t, o.Player)
			if rank {
				name = standing
			}
			return textOrNone(name)
		})
	}
	return members{
		"player_id": steady(func(o *object) starlark.Value { return starlark.MakeInt(int(o.Player.ID)) }),
		"banked":    field(func(o *object) starlark.Value { return starlark.MakeInt64(o.Player.Bank) }),
		"companions": {list: func(o *object, list []starlark.Value) []starlark.Value {
			if len(o.Player.Group) == 0 && o.IsHere(o.h.t) {
				return append(list, o)
			}
			for _, p := range o.h.t.Companions(o.Player) {
				list = append(list, o.h.being(engine.OfPlayer(p)))
			}
			return list
		}},
		"group_leader": field(func(o *object) starlark.Value {
			if group := o.Player.Group; len(group) > 0 {
				return starlark.String(group[0].Name)
			}
			return starlark.String(o.Player.Name)
		}),
		"recall_room": field(func(o *object) starlark.Value { return starlark.String(o.h.t.HomeOf(o.Player).Ref) }),
		"may_enter": query(func(o *object, a arguments) (starlark.Value, error) {
			var id scripts.ID
			err := a.unpack("room", &id)
			to := o.h.t.World.Room(id.In(o.h.area()))
			return starlark.Bool(to != nil && !o.h.t.IsClosedTo(o.Player, to)), err
		}),
		"quest":       query(questStage),
		"start_quest": action(startQuest),
		"credit_kill": action(func(o *object, a arguments) (starlark.Value, error) {
			victim, err := a.being("npc")
			if victim.NPC != nil {
				o.h.t.CreditQuests(o.Player, func(goal *world.Goal) bool { return goal.Kill == victim.NPC.Proto })
			}
			return nil, err
		}),
		"credit_command": action(func(o *object, a arguments) (starlark.Value, error) {
			name, err := a.word("name")
			if err == nil && name != "" {
				o.h.t.CreditQuests(o.Player, func(goal *world.Goal) bool { return goal.Command == name })
			}
			return nil, err
		}),
		"kingdom":      citizenship(false),
		"kingdom_rank": citizenship(true),
		"welcome":      field(func(o *object) starlark.Value { return textOrNone(kingdoms.Welcome(o.h.t, o.Player)) }),
		"claim_victory": action(func(o *object, a arguments) (starlark.Value, error) {
			victim, err := a.being("victim")
			if victim.Exists() {
				kingdoms.ClaimVictory(o.h.t, victim, o.Being)
			}
			return nil, err
		}),
	}
}

func questStage(o *object, a arguments) (starlark.Value, error) {
	quest, err := lookUp(o.h, a, "quest", o.h.t.World.Quest)
	switch {
	case err != nil:
		return nil, err
	case slices.ContainsFunc(o.Player.Quests, func(q state.Progress) bool { return q.Quest == quest.Ref }):
		return starlark.String("active"), nil
	case slices.Contains(o.Player.Finished, quest.Ref):
		return starlark.String("done"), nil
	}
	return nil, nil
}

func startQuest(o *object, a arguments) (starlark.Value, error) {
	quest, err := lookUp(o.h, a, "quest", o.h.t.World.Quest)
	if err == nil {
		o.h.t.StartQuest(o.Player, quest)
	}
	return nil, err
}
