package rules

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "cast", Aliases: []string{"c"}, Group: groupFighting, Priority: 7, NeedsArg: true, Run: cast,
		Usage: "cast <spell> [<target>]",
		Help:  "Cast a spell. Without a target, a harmful one strikes your enemy and a helpful one is for you. See 'skills'.",
	})
}

func cast(t *Turn, typed string) Outcome {
	name, target := text.CutWord(typed)
	if quote := typed[:1]; quote == "'" || quote == `"` {
		name, target, _ = strings.Cut(typed[1:], quote)
	}
	spells := t.World.Settings.Rules.Spells
	for _, f := range fits {
		var unlearned *world.Ability
		for i := range spells {
			spell := &spells[i]
			if !f.names(name, spell.ID, translated(t, spell.ID)) {
				continue
			}
			if knows(t, t.Actor, spell.ID) {
				return useLearned(t, spell, strings.TrimSpace(target))
			}
			unlearned = spell
		}
		if f == whole && unlearned == nil && anyHook(func(h *Hooks) bool { return h.Cast != nil && h.Cast(t, typed) }) {
			return Done
		}
	}
	return refuse(t, "You know no such spell. See 'skills'.")
}
