package rom

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

var (
	actBits = diku.Names{0: "", 1: "sentinel", 2: "scavenger", 5: "aggressive", 6: "stay-area", 7: "wimpy", 8: "pet",
		9: "trainer", 10: "teacher", 14: "undead", 16: "cleric", 17: "mage", 18: "thief", 19: "warrior", 20: "no-align",
		21: "no-purge", 22: "outdoors", 24: "indoors", 26: "healer", 27: "guildmaster", 28: "", 29: "money-changer"}
	affectBits = diku.Names{0: "blind", 1: "invisible", 2: "detect-evil", 3: "detect-invisible", 4: "detect-magic",
		5: "detect-hidden", 6: "detect-good", 7: "sanctuary", 8: "faerie-fire", 9: "infrared", 10: "cursed", 12: "poisoned",
		13: "protect-evil", 14: "protect-good", 15: "sneak", 16: "hide", 17: "asleep", 18: "charmed", 19: "flying",
		20: "pass-door", 21: "haste", 22: "calm", 23: "plague", 24: "weakened", 25: "dark-vision", 26: "berserk",
		27: "swim", 28: "regeneration", 29: "slow"}
	offenceBits = diku.Names{0: "area-attack", 1: "backstab", 2: "bash", 3: "berserk", 4: "disarm", 5: "dodge", 6: "fade",
		7: "fast", 8: "kick", 9: "kick-dirt", 10: "parry", 11: "rescue", 12: "tail", 13: "trip", 14: "crush",
		15: "helper", 16: "assist-align", 17: "assist-race", 18: "assist-players", 19: "assist-guard", 20: "assist-kin"}
	harmBits = diku.Names{0: "summon", 1: "charm", 2: "magic", 3: "weapons", 4: "bash", 5: "pierce", 6: "slash", 7: "fire",
		8: "cold", 9: "lightning", 10: "acid", 11: "poison", 12: "negative", 13: "holy", 14: "energy", 15: "mental",
		16: "disease", 17: "drowning", 18: "light", 19: "sound", 23: "wood", 24: "silver", 25: "iron"}
)

func (r *reader) npcs(old bool) {
	area := r.current()
	for thing, ok := r.record(); ok; thing, ok = r.record() {
		npc := &diku.NPC{Thing: thing, Keywords: r.string(), Name: r.string(), Presence: r.string(), Description: r.text()}
		if hasRace := strings.Contains(r.peekLine(), "~"); hasRace {
			r.sawROM = true
			r.romNPC(npc)
		} else {
			r.sawMercLayout(old)
			r.mercNPC(npc)
		}
		for r.npcTrailer(npc) {
		}
		area.NPCs = append(area.NPCs, npc)
	}
}

func (r *reader) nature(npc *diku.NPC) {
	npc.Flags = append(actBits.OfBits("act flag", r.flags()), affectBits.OfBits("affect", r.flags())...)
	npc.SetAlignment(r.number())
}

func (r *reader) romNPC(npc *diku.NPC) {
	npc.Extra("race %s", r.string())
	r.nature(npc)
	r.number() // group
	npc.Level = r.number()
	r.number() // hit roll
	npc.Health = r.dice()
	r.dice() // mana
	npc.Damage, npc.Attack = r.dice(), r.word()
	for range 4 {
		r.number() // armour against each kind of blow
	}
	npc.Flags = append(npc.Flags, offenceBits.OfBits("tactic", r.flags())...)
	for _, relation := range []string{"immune to", "resists", "vulnerable to"} {
		if harms := harmBits.OfBits("harm", r.flags()); harms != nil {
			npc.Extra("%s %s", relation, strings.Join(harms, "/"))
		}
	}
	if position := r.word(); !strings.HasPrefix(strings.ToLower(position), "stand") {
		npc.Extra("position %s", position)
	}
	r.word() // default position
	npc.SetSex(strings.ToLower(r.word()))
	npc.Gold = r.number()
	r.flags() // form
	r.flags() // body parts
	r.word()  // size
	r.word()  // material
}

// mercNPC skips the numbers that Merc skips: it derives them from the level.
func (r *reader) mercNPC(npc *diku.NPC) {
	r.nature(npc)
	r.letter()
	npc.Level = r.number()
	r.number() // hit roll
	r.number() // armour
	r.dice()   // health
	r.dice()   // damage
	npc.Gold = r.number()
	for range 3 {
		r.number() // experience and two positions
	}
	npc.SetSex(diku.Sexes[r.number()])
}

func (r *reader) npcTrailer(npc *diku.NPC) bool {
	at := r.place()
	switch {
	case r.accept('F'):
		set := strings.ToLower(r.word())
		bits := r.flags()
		for prefix, names := range map[string]diku.Names{"act": actBits, "aff": affectBits, "off": offenceBits} {
			if strings.HasPrefix(set, prefix) {
				npc.Flags = without(npc.Flags, names.OfBits("", bits))
			}
		}
	case r.accept('M'):
		trigger, program, phrase := r.word(), r.number(), r.string()
		r.attach(at, diku.Mobprog, npc.Number, program, "on "+trigger+" "+phrase)
	case r.accept('>'):
		r.attach(at, diku.Mobprog, npc.Number, diku.None, r.string()+"\n"+r.text())
	default:
		return r.accept('|')
	}
	return true
}

func without(flags, removed []string) []string {
	return slices.DeleteFunc(flags, func(flag string) bool { return slices.Contains(removed, flag) })
}
