package script

import (
	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/rules"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func init() {
	npcType.attributes = beingAttributes(map[string]attribute{
		"id":   field(func(r *run, npc *state.NPC) starlark.Value { return r.shortID(npc.Proto) }),
		"vars": field(func(r *run, npc *state.NPC) starlark.Value { return r.variables(&npc.Vars, r.t.RoomChanged) }),
		"peaceful": field(func(r *run, npc *state.NPC) starlark.Value {
			return starlark.Bool(!mayFight(r.t, npc))
		}),
		"say":    utterance("$Actor says: $words"),
		"emote":  utterance("$Actor $words"),
		"attack": method(attack),
		"walk":   method(walk),
		"remove": method(func(r *run, npc *state.NPC, a arguments) (starlark.Value, error) {
			if err := a.unpack(); err != nil {
				return nil, err
			}
			return nil, r.doTo(r.being(npc), departures, func() { rules.RemoveNPC(r.t, npc) })
		}),
	})
}

func utterance(phrase text.Phrase) attribute {
	return method(func(r *run, npc *state.NPC, a arguments) (starlark.Value, error) {
		words, err := r.words(a)
		if err != nil {
			return nil, err
		}
		return nil, r.do(plain, func() { r.t.TellAll(phrase, r.being(npc).Name(), words) })
	})
}

func mayFight(t *Turn, npc *state.NPC) bool {
	return !t.Room.Def.Safe && !rules.IsProtected(t, rules.OfNPC(t, npc))
}

func engage(t *Turn, npc *state.NPC, p *region.Player) {
	if target := rules.OfPlayer(p); target.IsHere(t) && mayFight(t, npc) {
		rules.Engage(t, rules.OfNPC(t, npc), target)
	}
}

func attack(r *run, npc *state.NPC, a arguments) (starlark.Value, error) {
	var target playerArgument
	if err := a.unpack("player", &target); err != nil || target.Player == nil {
		return nil, err
	}
	return nil, r.doTo(r.being(npc), drastic, func() { engage(r.t, npc, target.Player) })
}

func walk(r *run, npc *state.NPC, a arguments) (starlark.Value, error) {
	exit, err := r.exit(a)
	if err != nil {
		return nil, err
	}
	b := r.being(npc)
	return nil, r.doTo(b, departures, func() { rules.WalkNPC(r.t, b, exit) })
}
