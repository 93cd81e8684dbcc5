package script

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func (r *run) being(self any) rules.Being {
	if p, ok := self.(*region.Player); ok {
		return rules.OfPlayer(p)
	}
	return rules.OfNPC(r.t, self.(*state.NPC))
}

// beingAttributes adds what players and NPCs have in common to the attributes of one of them.
func beingAttributes(own map[string]attribute) map[string]attribute {
	maps.Copy(own, map[string]attribute{
		"name":       field(func(r *run, self any) starlark.Value { return starlark.String(r.being(self).Name()) }),
		"level":      field(func(r *run, self any) starlark.Value { return starlark.MakeInt(r.being(self).Level(r.t)) }),
		"health":     field(func(r *run, self any) starlark.Value { return starlark.MakeInt(r.being(self).Gauges(r.t).Health) }),
		"max_health": field(func(r *run, self any) starlark.Value { return starlark.MakeInt(r.being(self).Gauges(r.t).MaxHealth) }),
		"fighting":   field(func(r *run, self any) starlark.Value { return starlark.Bool(r.being(self).Enemy != 0) }),
		"heal":       method(heal),
		"hurt":       method(hurt),
		"affect":     method(affect),
	})
	return own
}

func heal(r *run, self any, a arguments) (starlark.Value, error) {
	var health, mana amount
	if err := a.unpack("health?", &health, "mana?", &mana); err != nil {
		return nil, err
	}
	b := r.being(self)
	return nil, r.do(plain, func() { b.Heal(r.t, int(health), int(mana)) })
}

// opponent is the event's player for an NPC, and its NPC for a player; or else nobody.
func (r *run) opponent(of rules.Being) rules.Being {
	var other rules.Being
	if of.NPC != nil && r.player != nil {
		other = rules.OfPlayer(r.player)
	} else if of.Player != nil && r.npc != nil {
		other = rules.OfNPC(r.t, r.npc)
	}
	if !other.IsHere(r.t) {
		return rules.Being{}
	}
	return other
}

func hurt(r *run, self any, a arguments) (starlark.Value, error) {
	var damage amount
	if err := a.unpack("damage", &damage); err != nil {
		return nil, err
	}
	b := r.being(self)
	if err := r.mayPassOn(); err != nil { // The dead are sent home.
		return nil, err
	}
	return nil, r.doTo(b, drastic, func() { b.Hurt(r.t, int(damage), r.opponent(b)) })
}

// affect casts a spell of the rules on a being, as if by itself.
func affect(r *run, self any, a arguments) (starlark.Value, error) {
	var name string
	if err := a.unpack("spell", &name); err != nil {
		return nil, err
	}
	b, spell := r.being(self), r.t.World.Settings.Rules.Ability(name)
	if spell == nil {
		return nil, fmt.Errorf("affect: the rules have no spell or skill %.40q", name)
	}
	return nil, r.doTo(b, drastic, func() { rules.Apply(r.t, b, spell, b) })
}

// playerArgument is an argument that is a player, or None.
type playerArgument struct{ *region.Player }

func (p *playerArgument) Unpack(v starlark.Value) error {
	if o, ok := v.(*object); ok && o.kind == playerType {
		p.Player = o.self.(*region.Player)
	} else if v != starlark.None {
		return fmt.Errorf("got %s, want a player", v.Type())
	}
	return nil
}
