package rules

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "talk", Aliases: []string{"ask", "greet"}, Group: groupTalking, Priority: 2, Run: talk,
		Usage: "talk <someone> [about <topic>]", Help: "Hear what a character has to say. This is how quests begin and often how they end.",
	})
}

func talk(t *Turn, typed string) Outcome {
	whom, topic, _ := cutAt(dropWord(typed, "to", "with"), "about")
	b := findBeing(t, whom)
	if first, rest := text.CutWord(whom); !b.Exists() && topic == "" {
		b, topic = findBeing(t, first), rest
	}
	if seen := visibleBeings(t); typed == "" && seen[0].NPC != nil {
		b = seen[0]
	}
	switch {
	case !b.Exists():
		return refuseNobody(t)
	case b.Player != nil:
		return refuse(t, "To speak to a player, use 'say' or 'whisper'.")
	case b.Enemy != 0:
		return refuse(t, "$Who is too busy fighting. Try again when it is over.", b.Name())
	}
	t.TellOthers("$Actor talks to $who.", t.Actor.Name, b.Name())
	if interrupted(t, t.Actor, func(h *Hooks) bool { return h.Talk != nil && h.Talk(t, b.NPC, topic) }) || !b.IsHere(t) {
		return Done
	}
	if topic != "" && !isOneOf(topic, "quest", "quests") {
		return askAbout(t, b, dropWord(topic, "the", "a"))
	}
	if talkQuests(t, b) {
		return Done
	}
	if b.Def.Talk == "" && len(b.Def.Topics) == 0 && b.Def.Shop == nil && laterQuest(t, b) == nil {
		return done(t, "$Who has nothing to say.", b.Name())
	}
	if b.Def.Talk != "" {
		speak(t, b, b.Def.Talk)
	}
	if b.Def.Shop != nil {
		t.Reply("Type 'list' to see what is for sale.")
	}
	hintLaterQuest(t, b)
	hintTopics(t, b)
	return Done
}

func askAbout(t *Turn, b Being, typed string) Outcome {
	topic := findNamed(b.Def.Topics, typed, func(topic *world.Topic) string { return topic.Keywords })
	if topic == nil {
		t.Reply("$Who knows nothing about that.", b.Name())
		hintTopics(t, b)
		return Refused
	}
	speak(t, b, topic.Text)
	return Done
}

// speak has an NPC say something to the actor alone.
func speak(t *Turn, b Being, words string) { t.Reply("$Actor says: $words", b.Name(), words) }

func hintTopics(t *Turn, b Being) {
	var topics []string
	for _, topic := range b.Def.Topics {
		first, _ := text.CutWord(topic.Keywords)
		topics = append(topics, first)
	}
	if len(topics) > 0 {
		t.Reply("You could 'ask $who about' one of: $topics.", handle(b), strings.Join(topics, ", "))
	}
}

// handle returns one word by which an NPC can be named.
func handle(b Being) string {
	if len(b.Def.Keywords) > 0 {
		return b.Def.Keywords[0]
	}
	name := text.Strip(b.Def.Name)
	return text.Fold(name[strings.LastIndexByte(name, ' ')+1:])
}
