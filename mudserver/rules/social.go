package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "socials", Group: groupTalking, Usage: "socials", Help: "List gestures such as smile and bow. Each can be aimed at someone.",
		Run: func(t *Turn, _ string) Outcome {
			names := slices.Sorted(slices.Values(t.World.Settings.Rules.IDs("social")))
			for i, name := range names {
				names[i] = t.World.Settings.CommandLabel(name)
			}
			return done(t, "Socials: $list.", strings.Join(names, ", "))
		},
	})
}

func gesture(t *Turn, social *world.Social, whom string) Outcome {
	me := OfPlayer(t.Actor)
	var target Being
	if whom != "" && social.YouAt != "" {
		if target = findBeing(t, dropWord(whom, "at", "to")); !target.Exists() {
			return refuseNobody(t)
		}
	}
	// The world's lines may name the actor and the target in either order.
	fill := func(line string) string {
		var names []any
		for _, placeholder := range text.Phrase(line).Placeholders() {
			if placeholder == "target" && target.Exists() {
				names = append(names, target.Name())
			} else {
				names = append(names, me.Name())
			}
		}
		return t.Phrases.Format(text.Phrase(line), names...)
	}
	if !target.Exists() || target == me {
		t.TellOthers("$text", fill(social.Others))
		return done(t, "$text", fill(social.You))
	}
	others := cmp.Or(social.OthersAt, social.Others)
	target.Tell(t, "$text", fill(cmp.Or(social.Target, others)))
	tellBystanders(t, me, target, "$text", fill(others))
	return done(t, "$text", fill(social.YouAt))
}
