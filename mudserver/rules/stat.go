package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	register(Command{
		Name: "stat", Group: groupBuilding, Rank: wire.Wizard, Run: stat,
		Usage: "stat [<item, npc or player>]",
		Help:  "Show the ids and present state of this room, or of something in it. For definitions, use redit, iedit and nedit.",
	})
}

// sheet is rows of a label and a value. Rows with no value are left out.
type sheet struct {
	t    *Turn
	rows [][]string
}

func (s *sheet) add(label text.Phrase, values ...string) {
	if value := strings.Join(values, ", "); value != "" {
		s.rows = append(s.rows, []string{s.t.Phrases.Format(label), value})
	}
}

func (s *sheet) count(label text.Phrase, n int64) {
	if n != 0 {
		s.add(label, s.t.Phrases.Format("$count", n))
	}
}

func (s *sheet) items(label text.Phrase, items state.Items) {
	var ids []string
	for _, k := range tally(nil, items) {
		ids = append(ids, counted(s.t, cmp.Or(k.first.Proto, itemName(s.t, k.first)), k.count))
	}
	s.add(label, ids...)
}

func (s *sheet) variables(encoded []byte) {
	s.add("variables", text.Escape(text.Clean(string(encoded))))
}

func stat(t *Turn, typed string) Outcome {
	s, me := &sheet{t: t}, OfPlayer(t.Actor)
	if typed == "" || isOneOf(typed, "here", "room") {
		s.room()
	} else if b := findBeing(t, typed); b.Exists() {
		s.being(b)
	} else if item, _ := findItem(t, typed, Floor(t), me.Carried(), me.Worn()); item != nil {
		s.item(item)
	} else {
		return refuse(t, "Nothing of that name is here. 'Stat' alone lists what is.")
	}
	return show(t, func(lines []byte) []byte { return appendTable(lines, s.rows) })
}

func (s *sheet) room() {
	t, def := s.t, s.t.Room.Def
	s.add("room", def.Ref, def.Title)
	for i := range def.Exits {
		exit := &def.Exits[i]
		leads := []string{text.Escape(exit.Direction) + " " + exit.To}
		if exit.Door != nil {
			leads = append(leads, translated(t, DoorState(t, exit)))
		}
		if destination(t, exit) == nil {
			leads = append(leads, t.Phrases.Format("which is gone"))
		}
		s.add("exit", leads...)
	}
	for _, b := range noticedBeings(t) {
		if b.NPC != nil {
			s.add("NPC", b.NPC.Proto)
		} else {
			s.add("player", b.Name())
		}
	}
	s.items("items", t.Room.Floor)
	s.count("coins", t.Room.Coins)
	if t.Room.Stock != 0 && t.Room.Known.Reset != world.Never.Duration() {
		s.count("seconds to reset", int64(nextReset(t).Sub(t.Now).Seconds()))
	}
	s.variables(t.Room.Vars)
}

func (s *sheet) being(b Being) {
	t, gauges := s.t, b.Gauges(s.t)
	if b.NPC != nil {
		s.add("NPC", b.NPC.Proto, b.Name())
		if home := t.World.RoomByNum(b.NPC.Home); home != nil {
			s.add("reset in", home.Ref)
		}
	} else {
		s.add("player", b.Name(), translated(t, b.Player.Rank.String()))
		s.add("race", b.Player.Race)
		s.add("class", b.Player.Class)
		s.count("experience", int64(b.Player.Experience))
		s.count("bank", b.Player.Bank)
		for _, progress := range b.Player.Quests {
			s.add("quest", t.Phrases.Format("$quest, step $step", progress.Quest, progress.Step+1))
		}
		s.add("finished", b.Player.Finished...)
	}
	s.count("level", int64(b.Level(t)))
	s.add("health", t.Phrases.Format("$now of $most", gauges.Health, gauges.MaxHealth))
	if gauges.MaxMana > 0 {
		s.add("mana", t.Phrases.Format("$now of $most", gauges.Mana, gauges.MaxMana))
	}
	if enemy := Find(t, b.Enemy); enemy.Exists() {
		s.add("fighting", enemy.Name())
	}
	for _, effect := range b.Effects {
		if effect.Until > t.Now {
			s.add("effect", effect.Ability)
		}
	}
	s.items("wears", b.Goods().Worn)
	s.items("carries", b.Goods().Carried)
	s.count("coins", b.Goods().Coins)
	if b.NPC != nil {
		s.variables(b.NPC.Vars)
	} else {
		s.variables(b.Player.Vars)
	}
}

func (s *sheet) item(item *state.Item) {
	s.add("item", cmp.Or(item.Proto, "-"), itemName(s.t, item))
	s.add("lid", translated(s.t, item.Lid))
	s.items("contents", item.Contents)
	s.count("coins", item.Coins)
	s.variables(item.Vars)
}

func noticedBeings(t *Turn) []Being {
	return slices.DeleteFunc(Beings(t), func(b Being) bool { return b.Player != nil && !t.Actor.Notices(b.Player) })
}
