package rules

import (
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// consumption is one way of using an item up.
type consumption struct {
	effect           func(*world.Item) *world.Effect
	you, others, not text.Phrase
}

var (
	eating = consumption{
		func(def *world.Item) *world.Effect { return def.Eat },
		"You eat $item.", "$Actor eats $item.", "You can't eat $item. 'Look' at it to see what it is for.",
	}
	drinking = consumption{
		func(def *world.Item) *world.Effect { return def.Drink },
		"You drink $item.", "$Actor drinks $item.", "You can't drink $item. 'Look' at it to see what it is for.",
	}
	using = consumption{
		func(def *world.Item) *world.Effect { return def.Use },
		"You use $item.", "$Actor uses $item.", "You find no way to use $item here. 'Look' at it to see what it is for.",
	}
)

func init() {
	register(Command{
		Name: "eat", Group: groupItems, NeedsArg: true,
		Usage: "eat <food>", Help: "Eat something, to get health back.",
		Run: func(t *Turn, what string) Outcome { return useItem(t, what, eating) },
	})
	register(Command{
		Name: "drink", Aliases: []string{"quaff"}, Group: groupItems, Priority: 2, NeedsArg: true,
		Usage: "drink <potion or fountain>", Help: "Drink something. You can do it in a fight.",
		Run: func(t *Turn, what string) Outcome { return useItem(t, dropWord(what, "from"), drinking) },
	})
	register(Command{
		Name: "use", Aliases: []string{"recite"}, Group: groupItems, Priority: 2, NeedsArg: true, Run: use,
		Usage: "use <item or skill>", Help: "Use a scroll, a charm or a skill, or do the obvious thing with any other item.",
	})
}

func use(t *Turn, what string) Outcome {
	name, target := text.CutWord(what)
	if skill := t.World.Settings.Rules.Skill(text.Fold(name)); skill != nil && knows(t, t.Actor, skill.ID) {
		return useLearned(t, skill, target)
	}
	return useItem(t, what, using, eating, drinking)
}

// useItem consumes an item in the first of some ways that suits it.
func useItem(t *Turn, what string, ways ...consumption) Outcome {
	item, place := findNearby(t, what)
	if item == nil {
		return refuse(t, notCarried)
	}
	if interrupted(t, t.Actor, func(h *Hooks) bool { return h.Use != nil && h.Use(t, item) }) || !place.Holds(item) {
		return Done
	}
	def := ItemDef(t, item)
	for _, way := range ways {
		if effect := way.effect(def); effect != nil {
			return consume(t, item, place, way, effect)
		}
	}
	if len(ways) > 1 && (def.Light || def.Slot() != "") && place.shelf == inHand {
		return wearOrWield(t, what) // That is how such a thing is used.
	}
	return refuse(t, ways[0].not, def.Name)
}

func consume(t *Turn, item *state.Item, place Place, way consumption, effect *world.Effect) Outcome {
	me, def := OfPlayer(t.Actor), ItemDef(t, item)
	label := def.Name
	switch {
	case def.Fixed && me.Enemy != 0:
		return refuseInFight(t) // It never runs out, so it would make its user immortal.
	case def.Fixed:
		label = t.Phrases.Format("some of $item", label)
	default:
		place.Inside(item).Empty(t, me.Carried())
		place.Destroy(t, item)
	}
	t.Reply(way.you, label)
	t.TellOthers(way.others, me.Name(), label)
	if effect.Text != "" {
		t.Reply("$text", effect.Text)
	}
	me.Heal(t, effect.Heal.Roll(t.Rand), effect.Mana.Roll(t.Rand))
	for _, name := range effect.Spells {
		spell, target := t.World.Settings.Rules.Ability(name), me
		if spell == nil || !me.IsHere(t) {
			continue
		}
		if spell.Harmful() && effect == def.Use {
			target = Find(t, me.Enemy)
		}
		if target.Exists() {
			Apply(t, me, spell, target)
		}
	}
	return Done
}
