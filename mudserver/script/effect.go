package script

import (
	"cmp"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/scripts"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// mostEffects is how many effects, and how many cooldowns, one being can have.
const mostEffects = 200

func effectMembers() members {
	return members{
		"effects": {list: func(o *object, list []starlark.Value) []starlark.Value {
			for i := range o.Effects {
				list = append(list, effectValue(o.h.t, &o.Effects[i]))
			}
			return list
		}},
		"has_effects": steady(func(o *object) starlark.Value { return starlark.Bool(len(o.Effects) > 0) }),
		"effect": query(func(o *object, a arguments) (starlark.Value, error) {
			name, err := a.word("name")
			if effect := o.Effect(name); effect != nil {
				return effectValue(o.h.t, effect), nil
			}
			return nil, err
		}),
		"add_effect": action(addEffect),
		"remove_effect": action(func(o *object, a arguments) (starlark.Value, error) {
			name, err := a.word("name")
			return starlark.Bool(err == nil && o.RemoveEffect(o.h.t, name)), err
		}),
		"cooldown": query(func(o *object, a arguments) (starlark.Value, error) {
			name, err := a.word("name")
			return secondsLeft(o.h.t, o.ReadyAt(name)), err
		}),
		"start_cooldown": action(func(o *object, a arguments) (starlark.Value, error) {
			var name string
			var lasts span
			if err := cmp.Or(a.unpack("name", &name, "seconds", &lasts), checkTimed(a, name, o.Cooldowns)); err != nil {
				return nil, err
			}
			o.StartCooldown(o.h.t, name, o.h.t.Now.Add(lasts.Duration))
			return nil, nil
		}),
	}
}

// secondsLeft rounds up, so that it is 0 only when the time has come.
func secondsLeft(t *Turn, until wire.Time) starlark.Value {
	return starlark.MakeInt(max(t.SecondsUntil(until), 0))
}

func effectValue(t *Turn, effect *state.Timed) starlark.Value {
	return starbox.NewStruct(scripts.Attributes["effect"], []starlark.Value{
		starlark.String(effect.Name), secondsLeft(t, effect.Until), starlark.MakeInt(effect.Power),
	})
}

func checkTimed(a arguments, name string, list []state.Timed) error {
	if len(name) > 100 || name != text.Clean(name) || len(list) >= mostEffects {
		return fmt.Errorf("%s: a being has at most %d, each with a short name", a.method, mostEffects)
	}
	return nil
}

func addEffect(o *object, a arguments) (starlark.Value, error) {
	var effect state.Timed
	var lasts span
	var power int32
	var bonus starlark.Value = starlark.None
	if err := a.unpack("name", &effect.Name, "seconds", &lasts, "power?", &power, "bonus?", &bonus); err != nil {
		return nil, err
	}
	given, err := o.h.readKey(&world.Key{ID: "bonus", Type: "bonus"}, nil, bonus)
	if err := cmp.Or(err, checkTimed(a, effect.Name, o.Effects)); err != nil {
		return nil, err
	}
	effect.Until, effect.Power = o.h.t.Now.Add(max(lasts.Duration, shortestDelay)), int(power)
	effect.Bonus = cmp.Or(given, &world.Value{}).Fields
	o.AddEffect(o.h.t, effect)
	return nil, nil
}
