package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func lessons(t *Turn, p *Player) []world.Lesson {
	if class := t.World.Settings.Rules.Class(p.Class); class != nil {
		return class.Learns
	}
	return nil
}

func knows(t *Turn, p *Player, ability string) bool {
	return slices.ContainsFunc(lessons(t, p), func(lesson world.Lesson) bool {
		return lesson.Ability == ability && lesson.Level <= OfPlayer(p).Level(t)
	})
}

func isSpell(t *Turn, ability *world.Ability) bool {
	return t.World.Settings.Rules.Skill(ability.ID) == nil
}

// commandFor returns what a player types to use an ability.
func commandFor(t *Turn, ability *world.Ability) string {
	if isSpell(t, ability) {
		return t.Phrases.Format("cast $spell", text.Phrase(ability.ID))
	}
	return translated(t, ability.ID)
}

// useLearned has the actor use a skill or spell of its own.
func useLearned(t *Turn, ability *world.Ability, whom string) Outcome {
	me, name := OfPlayer(t.Actor), text.Phrase(ability.ID)
	switch ready := me.readyAt(ability); {
	case !knows(t, t.Actor, ability.ID):
		return refuse(t, "You have not learned $ability. See 'skills'.", name)
	case ability.Passive:
		return refuse(t, "$Ability is always at work, so there is no need. See 'skills'.", name)
	case ability.Opener && me.Enemy != 0:
		return refuse(t, "$Ability can only start a fight. See 'skills' for what else you have.", name)
	case me.isUnder(t, "stun"):
		return refuse(t, "You are off balance. Try '$command' again in a moment.", commandFor(t, ability))
	case ready > t.Now:
		return refuse(t, "You are not ready. Try '$command' again in $seconds s.", commandFor(t, ability), secondsUntil(t, ready))
	}
	target := aim(t, ability, dropWord(whom, "at", "on"))
	if !target.Exists() || !me.SpendMana(t, ability.Mana) {
		return Refused
	}
	perform(t, me, ability, target)
	return Done
}

// aim returns the target of the actor's ability, or nobody after saying why.
func aim(t *Turn, ability *world.Ability, whom string) Being {
	me := OfPlayer(t.Actor)
	target := me
	switch {
	case whom != "":
		if target = findBeing(t, whom); !target.Exists() {
			refuseNobody(t)
		}
	case ability.Harmful():
		if target = Find(t, me.Enemy); !target.Exists() {
			t.Reply("You are not fighting anyone. Name a target after it, as in '$command rat'.", commandFor(t, ability))
		}
	}
	if target.Exists() && ability.Harmful() && !mayAttack(t, target) {
		return Being{}
	}
	return target
}

func (b Being) readyAt(ability *world.Ability) wire.Time {
	for _, cooldown := range b.Cooldowns {
		if cooldown.Ability == ability.ID {
			return cooldown.Until
		}
	}
	return 0
}

func (b Being) startCooldown(t *Turn, ability *world.Ability) {
	wait := cmp.Or(ability.Cooldown, numbers(t).Heartbeat).Duration()
	b.Cooldowns = slices.DeleteFunc(b.Cooldowns, func(c state.Timed) bool { return c.Until <= t.Now || c.Ability == ability.ID })
	b.Cooldowns = append(b.Cooldowns, state.Timed{Ability: ability.ID, Until: t.Now.Add(wait)})
	b.changed(t)
}

// perform uses an ability that is ready and paid for.
func perform(t *Turn, user Being, ability *world.Ability, target Being) {
	user.startCooldown(t, ability)
	name, you, they := text.Phrase(ability.ID), text.Phrase("use"), text.Phrase("uses")
	if isSpell(t, ability) {
		you, they = "cast", "casts"
	}
	switch {
	case !ability.Damage.IsZero(): // The blow speaks for itself.
	case target == user:
		user.Tell(t, "You $use $ability.", you, name)
		tellBystanders(t, user, target, "$Actor $uses $ability.", user.Name(), they, name)
	default:
		user.Tell(t, "You $use $ability on $target.", you, name, target.Name())
		target.Tell(t, "$Actor $uses $ability on you.", user.Name(), they, name)
		tellBystanders(t, user, target, "$Actor $uses $ability on $target.", user.Name(), they, name, target.Name())
	}
	Apply(t, user, ability, target)
}

// Apply does to a target what an ability does, at no cost to its user.
func Apply(t *Turn, user Being, ability *world.Ability, target Being) {
	f := user.Figures(t)
	strength := func(dice world.Dice) int {
		amount := rollAbility(t, ability, dice, f.Level)
		if ability.Mana > 0 {
			amount = raised(amount, f.Intelligence)
		}
		return max(amount, 1)
	}
	if ability.Harmful() && target != user {
		Engage(t, user, target)
	}
	if !ability.Damage.IsZero() {
		if wound(t, user, text.Phrase(ability.ID), target, strength(ability.Damage)); !target.IsHere(t) {
			return
		}
	}
	if !ability.Heal.IsZero() {
		target.Heal(t, strength(ability.Heal), 0)
	}
	if ability.Cures {
		endEffects(t, target, func(_ state.Timed, other *world.Ability) bool { return other.Harmful() })
	}
	if ability.Lasts != 0 {
		target.Effects = slices.DeleteFunc(target.Effects, func(e state.Timed) bool { return e.Ability == ability.ID })
		target.Effects = append(target.Effects, state.Timed{Ability: ability.ID, Until: t.Now.Add(ability.Lasts.Duration()), Level: f.Level})
		target.changed(t)
	}
	if ability.Text != "" {
		target.Tell(t, text.Phrase(ability.Text))
	}
}

func rollAbility(t *Turn, ability *world.Ability, dice world.Dice, level int) int {
	return dice.Roll(t.Rand) + ability.PerLevel*level/100
}
