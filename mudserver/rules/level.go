package rules

import "github.com/kingsgate-mud/kingsgate/lib/text"

// GainExperience adds experience, and announces any levels and lessons that it brings.
func GainExperience(t *Turn, p *Player, experience int) {
	if experience <= 0 {
		return
	}
	b := OfPlayer(p)
	before := b.Level(t)
	p.Experience += experience
	packChanged(t, p)
	t.Tell(p, "You gain $amount experience.", experience)
	for level, reached := before+1, b.Level(t); level <= reached; level++ {
		g := b.Gauges(t)
		b.Heal(t, g.MaxHealth, g.MaxMana)
		t.Tell(p, "{bold}{green}You are now level $level!{/}", level)
		tellWitnesses(t, p, "$Actor is now level $level.", p.Name, level)
		for _, lesson := range lessons(t, p) {
			if lesson.Level == level {
				t.Tell(p, "You learn $ability. See 'skills'.", text.Phrase(lesson.Ability))
			}
		}
		for _, h := range hooks {
			if h.Level != nil && isHere(t, p) {
				h.Level(t, p, level)
			}
		}
	}
}

// experienceFor returns the total that a level needs.
func experienceFor(t *Turn, level int) int {
	levels := t.World.Settings.Rules.Levels
	if level < 2 || len(levels) == 0 {
		return 0
	}
	return levels[min(level-2, len(levels)-1)]
}

// toNextLevel returns the experience still needed; zero at the top.
func toNextLevel(t *Turn, p *Player) int {
	return max(experienceFor(t, OfPlayer(p).Level(t)+1)-p.Experience, 0)
}
