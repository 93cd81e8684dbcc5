package rules

import (
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

// point is one point of health or mana, in the unit in which losses are kept.
const point = 1000

// Gauges returns the being's health and mana now. It changes nothing.
func (b Being) Gauges(t *Turn) state.Gauges {
	f := b.Figures(t)
	wounds, drained := b.missing(t, &f)
	return state.Gauges{
		// Losing equipment or an effect lowers the most health, but never kills.
		Health: max(f.MaxHealth-wholePoints(wounds), 1), MaxHealth: f.MaxHealth,
		Mana: max(f.MaxMana-wholePoints(drained), 0), MaxMana: f.MaxMana,
	}
}

func wholePoints(amount int64) int { return int((amount + point - 1) / point) }

// isWhole reports, cheaply, that the being lacked nothing when last settled.
func (b Being) isWhole() bool { return b.Wounds == 0 && b.Drained == 0 }

// missing returns the wounds and spent mana that are left after recovery so far.
func (b Being) missing(t *Turn, f *Figures) (wounds, drained int64) {
	n := numbers(t)
	full := max(n.Recovery.Duration().Milliseconds(), 1)
	passed := min(max(int64(t.Now-b.Since), 0), full)
	if b.Resting {
		passed *= int64(max(n.RestFactor, 1))
	}
	if t.Room.Def.Restful {
		passed *= 2
	}
	recovered := func(most int) int64 { return int64(float64(most) * point * float64(passed) / float64(full)) }
	wounds = b.Wounds
	if b.Enemy == 0 {
		wounds = max(wounds-recovered(f.MaxHealth), 0)
	}
	return wounds, max(b.Drained-recovered(f.MaxMana), 0)
}

// settle books recovery so far. It comes before any change to the amounts or the rate.
func (b Being) settle(t *Turn) {
	if b.isWhole() || b.Since == t.Now {
		return
	}
	f := b.Figures(t)
	b.Wounds, b.Drained = b.missing(t, &f)
	b.stamp(t)
}

func (b Being) stamp(t *Turn) {
	if b.Since = t.Now; b.isWhole() {
		b.Since = 0
	}
	b.changed(t)
}

// Heal restores health and mana.
func (b Being) Heal(t *Turn, health, mana int) {
	b.settle(t)
	b.Wounds = max(b.Wounds-int64(health)*point, 0)
	b.Drained = max(b.Drained-int64(mana)*point, 0)
	b.stamp(t)
}

// SpendMana takes mana from a player, or tells it that it has too little. NPCs need none.
func (b Being) SpendMana(t *Turn, mana int) bool {
	if b.Player == nil || mana == 0 {
		return true
	}
	if !b.HasMana(t, mana) {
		return false
	}
	b.Heal(t, 0, -mana)
	return true
}

// HasMana reports whether a player has so much mana, and tells it if not.
func (b Being) HasMana(t *Turn, mana int) bool {
	has := b.Gauges(t).Mana
	if has < mana {
		b.Tell(t, "That takes $mana mana and you have $has. 'Rest' to get it back sooner.", mana, has)
	}
	return has >= mana
}

// Hurt takes health from the being, and kills it if that was the last. By may be nobody.
func (b Being) Hurt(t *Turn, damage int, by Being) {
	b.Heal(t, -damage, 0)
	if wholePoints(b.Wounds) >= b.Figures(t).MaxHealth {
		die(t, b, by)
	}
}

// condition says in words how hurt the being is.
func (b Being) condition(t *Turn) text.Phrase {
	g := b.Gauges(t)
	switch percent := 100 * g.Health / g.MaxHealth; {
	case percent >= 100:
		return "unhurt"
	case percent >= 75:
		return "scratched"
	case percent >= 50:
		return "hurt"
	case percent >= 25:
		return "badly hurt"
	}
	return "nearly dead"
}
