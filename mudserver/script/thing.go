package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
)

// thingMembers are what players, NPCs and items have in common.
func thingMembers() members {
	return members{
		"name": steady(func(o *object) starlark.Value { return starlark.String(o.nameText()) }),
		"description": steady(func(o *object) starlark.Value {
			switch {
			case o.Item != nil:
				return starlark.String(o.h.t.ItemDef(o.Item).Description)
			case o.NPC != nil:
				return starlark.String(o.NPC.Def.Description)
			}
			return starlark.String(o.Player.Description)
		}),
		"keys": steady(keysOf),
		"vars": field(func(o *object) starlark.Value { return o.h.variables(o) }),
		"coins": ofCarried(func(o *object) starlark.Value {
			if o.Item != nil {
				return starlark.MakeInt64(o.Item.Coins)
			}
			return starlark.MakeInt64(o.Goods().Coins)
		}),
		"here":       field(func(o *object) starlark.Value { return starlark.Bool(o.h.t.Holds(o.Thing)) }),
		"room":       field(func(o *object) starlark.Value { return o.h.room }),
		"stat":       {do: statMethod((*Turn).Read), steady: true},
		"base":       {do: statMethod((*Turn).Base), steady: true},
		"has":        {do: has, steady: true},
		"set":        action(set),
		"after":      action(afterThing),
		"cancel":     action(cancelThing),
		"give_coins": action(giveCoins),
	}
}

// keysOf returns the game's keys of a thing. A player has those of an NPC that gives none.
func keysOf(o *object) starlark.Value {
	declared := &o.h.t.World.Settings.Rules.Declared
	switch {
	case o.Item != nil:
		def := o.h.t.ItemDef(o.Item)
		return o.h.record(def, o.Item.Own != nil || def.Ref == "", declared.Item, def.Keys)
	case o.NPC != nil:
		return o.h.record(o.NPC.Def, len(o.NPC.Own) > 0 || o.NPC.Def.Ref == "", declared.NPC, o.NPC.Def.Keys)
	}
	return o.h.record(playerType, false, declared.NPC, nil)
}

// record keeps the keys of a definition, unless that is one thing's own.
func (h *host) record(def any, own bool, keys []world.Key, given world.Fields) starlark.Value {
	record := h.records[def]
	if record == nil {
		if record = scripts.Record(keys, given); !own {
			h.records[def] = record
		}
	}
	return record
}

func (o *object) statNamed(method, name string) (*engine.Stat, error) {
	if stat := o.h.t.Stat(name); stat != nil && stat.Belongs(o.kind.name) {
		return stat, nil
	}
	return nil, fmt.Errorf("%s: the rules give no %s a stat %.40q", method, o.kind.name, name)
}

func statMethod(read func(*Turn, engine.Thing, *engine.Stat) engine.Figure) func(*object, arguments) (starlark.Value, error) {
	return func(o *object, a arguments) (starlark.Value, error) {
		name, err := a.word("name")
		if err != nil {
			return nil, err
		}
		stat, err := o.statNamed(a.method, name)
		if err != nil {
			return nil, err
		}
		if stat.IsGauge() {
			return o.h.figureValue(stat, o.h.t.Read(o.Thing, stat)), nil
		}
		return o.h.figureValue(stat, read(o.h.t, o.Thing, stat)), nil
	}
}

func has(o *object, a arguments) (starlark.Value, error) {
	name, err := a.word("name")
	c := condition{name, o.h.t.Stat(name)}
	if c.stat != nil && c.stat.IsGauge() {
		o.h.t.Volatile++
	}
	if o.Item != nil {
		return starlark.Bool(c.stat != nil && o.Has(o.h.t, c.stat) || !o.h.t.ItemDef(o.Item).Keys.Get(name).IsZero()), err
	}
	return starlark.Bool(c.isMet(o.h.t, o.Being)), err
}

func (h *host) figureValue(stat *engine.Stat, figure engine.Figure) starlark.Value {
	switch stat.Type {
	case world.NumberStat:
		return starlark.MakeInt64(figure.Number)
	case world.TextStat:
		return starlark.String(figure.Text)
	case world.FlagStat:
		return starlark.Bool(figure.Number != 0)
	}
	h.t.Volatile++
	return h.being(h.t.Find(state.Who(figure.Number)))
}

func readFigure(stat *engine.Stat, v starlark.Value) (figure engine.Figure, err error) {
	switch stat.Type {
	case world.NumberStat:
		if _, isInt := v.(starlark.Int); !isInt || starlark.AsInt(v, &figure.Number) != nil {
			err = fmt.Errorf("%.40s, but %s is a whole number", v.String(), stat.ID)
		}
	case world.TextStat:
		written, ok := v.(starlark.String)
		if figure.Text = scripts.CleanLines(string(written)); !ok || len(written) > maxKept {
			err = fmt.Errorf("%.40s, but %s is text of at most %d bytes", v.String(), stat.ID, maxKept)
		}
	case world.FlagStat:
		if v.Truth() {
			figure.Number = 1
		}
	default:
		var b beingArgument
		if b.Unpack(v) != nil {
			err = fmt.Errorf("%.40s, but %s is a player, an NPC or None", v.String(), stat.ID)
		} else if b.Exists() {
			figure.Number = int64(b.ID())
		}
	}
	return figure, err
}

func (h *host) assign(o *object, stat *engine.Stat, value starlark.Value) error {
	figure, err := readFigure(stat, value)
	switch {
	case h.top.readOnly:
		return errReadOnly
	case err != nil:
		return fmt.Errorf("got %w", err)
	case h.types[o.kind.index].byStat[stat.Index].fixes():
		return fmt.Errorf("%s is worked out by %s, so it cannot be assigned", stat.ID, h.types[o.kind.index].byStat[stat.Index].run.Name())
	}
	h.t.Assign(o.Thing, stat, figure)
	return h.top.machine.ChargeSteps(effectSteps)
}

// giveCoins moves coins in silence: all that are asked for, or none.
func giveCoins(o *object, a arguments) (starlark.Value, error) {
	var to placeArgument
	var coins amount
	if err := a.unpack("to", &to, "coins", &coins); err != nil {
		return nil, err
	}
	from, here := o.inside()
	if !here || to.gone || *from.Coins < int64(coins) {
		return starlark.False, nil
	}
	from.Pay(o.h.t, int64(coins), to.Place)
	return starlark.True, nil
}
