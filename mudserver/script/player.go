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

func init() {
	playerType.attributes = beingAttributes(map[string]attribute{
		"race":       field(func(_ *run, p *region.Player) starlark.Value { return starlark.String(p.Race) }),
		"class_name": field(func(_ *run, p *region.Player) starlark.Value { return starlark.String(p.Class) }),
		"mana":       field(func(r *run, p *region.Player) starlark.Value { return starlark.MakeInt(r.being(p).Gauges(r.t).Mana) }),
		"coins":      field(func(r *run, p *region.Player) starlark.Value { return starlark.MakeInt64(p.Coins + r.coins[p]) }),
		"vars": field(func(r *run, p *region.Player) starlark.Value {
			return r.variables(&p.Vars, func() { r.t.PackChanged(p) })
		}),
		"items": field(func(r *run, p *region.Player) starlark.Value {
			return objects(r, itemType, slices.Concat(p.Carried, p.Worn))
		}),
		"item": method(func(r *run, p *region.Player, a arguments) (starlark.Value, error) {
			return r.itemIn(a, placesOf(r.being(p))...)
		}),
		"quest":       method(questStage),
		"tell":        method(tell),
		"give":        method(giveItem),
		"take":        method(take),
		"earn":        method(earn),
		"pay":         method(pay),
		"experience":  method(experience),
		"move":        method(move),
		"start_quest": method(startQuest),
	})
}

func tell(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	words, err := r.words(a)
	if err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() { r.t.Tell(p, "$text", words) })
}

// giveItem lets a player go past the carrying limit, as a quest's reward does, but not without end.
func giveItem(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	count := amount(1)
	def, err := lookUp(r, a, "item", r.t.World.Item, "count?", &count)
	if err != nil {
		return nil, err
	}
	if err := r.makes(int(count), int(p.Goods.Count().Items), r.t.World.Settings.Rules.Numbers.CarryLimit+maxMade); err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() { rules.Grant(r.t, p, &world.Reward{Items: slices.Repeat([]world.Ref{def.Ref}, int(count))}) })
}

// take takes all that is asked for or nothing.
func take(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	count := amount(1)
	def, err := lookUp(r, a, "item", r.t.World.Item, "count?", &count)
	if err != nil {
		return nil, err
	}
	found, err := r.itemsOf(def, placesOf(r.being(p)))
	if err != nil || len(found) < int(count) {
		return starlark.False, err
	}
	for _, item := range found[:count] {
		if err := r.remove(item); err != nil {
			return nil, err
		}
	}
	return starlark.True, nil
}

func earn(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	var coins amount
	if err := a.unpack("coins", &coins); err != nil {
		return nil, err
	}
	r.coins[p] += int64(coins)
	return nil, r.do(plain, func() { rules.Grant(r.t, p, &world.Reward{Coins: int(coins)}) })
}

func pay(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	var coins amount
	if err := a.unpack("coins", &coins); err != nil || p.Coins+r.coins[p] < int64(coins) {
		return starlark.False, err
	}
	r.coins[p] -= int64(coins)
	// A kingdom may have taxed what this run gave.
	return starlark.True, r.do(plain, func() { r.being(p).Carried().Spend(r.t, min(int64(coins), p.Coins)) })
}

func experience(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	var points amount
	if err := a.unpack("points", &points); err != nil {
		return nil, err
	}
	return nil, r.doTo(r.being(p), drastic, func() { rules.GainExperience(r.t, p, int(points)) })
}

func move(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	to, err := lookUp(r, a, "room", r.t.World.Room)
	if err != nil {
		return nil, err
	}
	if rules.IsClosedTo(r.t, p, to) {
		return nil, fmt.Errorf("move: %s is in a draft, which is closed to players", to.Ref)
	}
	if err := r.mayPassOn(); err != nil {
		return nil, err
	}
	return nil, r.doTo(r.being(p), departures, func() { rules.Travel(r.t, to, rules.Appears, p) })
}

func questStage(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	quest, err := lookUp(r, a, "quest", r.t.World.Quest)
	switch {
	case err != nil:
		return nil, err
	case slices.ContainsFunc(p.Quests, func(q state.Progress) bool { return q.Quest == quest.Ref }):
		return starlark.String("active"), nil
	case slices.Contains(p.Finished, quest.Ref):
		return starlark.String("done"), nil
	}
	return nil, nil
}

func startQuest(r *run, p *region.Player, a arguments) (starlark.Value, error) {
	quest, err := lookUp(r, a, "quest", r.t.World.Quest)
	if err != nil {
		return nil, err
	}
	return nil, r.do(plain, func() { rules.StartQuest(r.t, p, quest) })
}
