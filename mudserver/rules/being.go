package rules

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Being is a player or an NPC, for the rules that treat both alike. The zero Being is nobody.
type Being struct {
	*state.Vitals
	Player *Player
	NPC    *state.NPC
	Def    *world.NPC // Set with NPC.
}

// OfPlayer returns a player as a being.
func OfPlayer(p *Player) Being { return Being{Vitals: &p.Vitals, Player: p} }

// OfNPC returns an NPC as a being.
func OfNPC(t *Turn, npc *state.NPC) Being {
	def := t.World.NPC(npc.Proto)
	if def == nil {
		// An edit removed its prototype, and the next reset here removes it.
		def = &world.NPC{Name: t.Phrases.Format("a fading figure"), Peaceful: true}
	}
	return Being{Vitals: &npc.Vitals, NPC: npc, Def: def}
}

// Find returns the being in this room with that id, or nobody.
func Find(t *Turn, who state.Who) Being {
	if who>>32 == 0 {
		if p := t.Room.Player(wire.PlayerID(who)); p != nil {
			return OfPlayer(p)
		}
		return Being{}
	}
	for _, npc := range t.Room.NPCs {
		if npc.ID == who {
			return OfNPC(t, npc)
		}
	}
	return Being{}
}

// Beings returns all in the room, players first, in a list that later changes leave alone.
func Beings(t *Turn) []Being {
	return beingsWhere(t, func(state.Who, *state.Vitals) bool { return true })
}

// beingsWhere is [Beings] for some, and costs little for the rest of a crowd.
func beingsWhere(t *Turn, wanted func(state.Who, *state.Vitals) bool) []Being {
	some := make([]Being, 0, min(len(t.Room.Players)+len(t.Room.NPCs), shiftSize))
	for _, p := range t.Room.Players {
		if wanted(state.Who(p.ID), &p.Vitals) {
			some = append(some, OfPlayer(p))
		}
	}
	for _, npc := range t.Room.NPCs {
		if wanted(npc.ID, &npc.Vitals) {
			some = append(some, OfNPC(t, npc))
		}
	}
	return some
}

// Exists reports whether the being is somebody.
func (b Being) Exists() bool { return b.Vitals != nil }

// IsHere reports whether the being is still in the room.
func (b Being) IsHere(t *Turn) bool {
	if b.Player != nil {
		return isHere(t, b.Player)
	}
	return b.NPC != nil && slices.Contains(t.Room.NPCs, b.NPC)
}

// ID returns the being's id.
func (b Being) ID() state.Who {
	if b.Player != nil {
		return state.Who(b.Player.ID)
	}
	return b.NPC.ID
}

// Name returns the being's name, with any article.
func (b Being) Name() string {
	if b.Player != nil {
		return b.Player.Name
	}
	return b.Def.Name
}

// Goods returns what the being has on it.
func (b Being) Goods() *state.Goods {
	if b.Player != nil {
		return &b.Player.Goods
	}
	return &b.NPC.Goods
}

// Carried is the being's hands and purse.
func (b Being) Carried() Place { return Place{&b.Goods().Carried, &b.Goods().Coins, b.Player, inHand} }

// Worn is the being's equipment.
func (b Being) Worn() Place { return Place{&b.Goods().Worn, new(int64), b.Player, onBody} }

// Tell sends the being a line, if it is a player.
func (b Being) Tell(t *Turn, phrase text.Phrase, args ...any) {
	if b.Player != nil {
		t.Tell(b.Player, phrase, args...)
	}
}

// changed declares a change to the being's vitals.
func (b Being) changed(t *Turn) {
	if b.Player != nil {
		bodyChanged(t, b.Player)
	} else {
		t.RoomChanged()
	}
}

// tellBystanders sends a line to all in the room but one or two beings, and those from whom either hides.
func tellBystanders(t *Turn, a, b Being, phrase text.Phrase, args ...any) {
	t.TellThose(func(p *Player) bool {
		return p != a.Player && p != b.Player && p.Notices(a.Player) && p.Notices(b.Player)
	}, phrase, args...)
}

// tellWitnesses sends a line about a player's coming or going to those who can see it.
func tellWitnesses(t *Turn, of *Player, phrase text.Phrase, args ...any) {
	t.TellThose(func(p *Player) bool { return p != of && p.Notices(of) }, phrase, args...)
}

// tellOutsiders is tellWitnesses for one of a party, whose companions need no telling.
func tellOutsiders(t *Turn, of *Player, party []*Player, phrase text.Phrase, args ...any) {
	t.TellThose(func(p *Player) bool { return p.Notices(of) && !slices.Contains(party, p) }, phrase, args...)
}

// tellHearers sends the actor's speech to the others in the room, even those from whom it hides.
func tellHearers(t *Turn, phrase text.Phrase, args ...any) {
	t.TellThose(func(p *Player) bool { return p != t.Actor }, phrase, args...)
}

// visibleBeings returns those whom the actor can point at: NPCs first, itself last.
func visibleBeings(t *Turn) (seen []Being) {
	me, lit := t.Actor, canSee(t, t.Actor)
	for _, npc := range t.Room.NPCs {
		if lit || npc.Vitals.Enemy == state.Who(me.ID) || me.Vitals.Enemy == npc.ID {
			seen = append(seen, OfNPC(t, npc))
		}
	}
	for _, p := range t.Room.Players {
		if p != me && me.Notices(p) {
			seen = append(seen, OfPlayer(p))
		}
	}
	return append(seen, OfPlayer(me))
}

func (b Being) matches(f fit, words string) bool {
	if b.Player != nil {
		return f.names(words, b.Player.Name)
	}
	return f.names(words, b.Def.Name, b.Def.Keywords...)
}

// findBeing returns whom the actor points at, or nobody.
func findBeing(t *Turn, typed string) Being {
	if isOneOf(typed, "me", "self", "myself") {
		return OfPlayer(t.Actor)
	}
	b, _ := selectOne(typed, visibleBeings(t), Being.matches)
	return b
}

// findOtherPlayer returns the other player whom the actor points at, or says why there is none.
func findOtherPlayer(t *Turn, typed string) *Player {
	others := slices.DeleteFunc(visibleBeings(t), func(b Being) bool { return b.Player == nil || b.Player == t.Actor })
	b, found := selectOne(typed, others, Being.matches)
	if !found {
		t.Reply("No other player of that name is here. Try 'look'.")
	}
	return b.Player
}

func refuseNobody(t *Turn) Outcome {
	return refuse(t, "You don't see anyone like that here. Try 'look'.")
}
