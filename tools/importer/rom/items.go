package rom

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

var (
	kinds = diku.Names{1: "light", 2: "scroll", 3: "wand", 4: "staff", 5: "weapon", 8: "treasure", 9: "armor",
		10: "potion", 11: "clothing", 12: "furniture", 13: "trash", 15: "container", 17: "drink", 18: "key", 19: "food",
		20: "money", 22: "boat", 23: "npc_corpse", 24: "pc_corpse", 25: "fountain", 26: "pill", 27: "protect", 28: "map",
		29: "portal", 30: "warp_stone", 31: "room_key", 32: "gem", 33: "jewelry", 34: "jukebox"}
	itemBits = diku.Names{0: "glow", 1: "hum", 2: "dark", 3: "lock", 4: "evil", 5: "invisible", 6: "magic", 7: "no-drop",
		8: "blessed", 9: "anti-good", 10: "anti-evil", 11: "anti-neutral", 12: "no-remove", 13: "inventory",
		14: "no-purge", 15: "rots", 16: "visible-on-death", 18: "non-metal", 19: "no-locate", 20: "melts", 21: "",
		22: "sell-extract", 24: "burn-proof", 25: "no-uncurse"}
	weaponBits = diku.Names{0: "flaming", 1: "frost", 2: "vampiric", 3: "sharp", 4: "vorpal", 5: "two-handed",
		6: "shocking", 7: "poisoned"}
	mercAttacks = diku.Names{0: "hit", 1: "slice", 2: "stab", 3: "slash", 4: "whip", 5: "claw", 6: "blast", 7: "pound",
		8: "crush", 9: "grep", 10: "bite", 11: "pierce", 12: "suction"}
	mercSpells = diku.Spells(diku.Names{53: "identify", 56: "fly", 57: "continual light", 58: "know alignment",
		59: "dispel magic", 61: "cure serious", 62: "cause light", 63: "cause critical", 64: "cause serious",
		65: "flamestrike", 66: "stone skin", 67: "shield", 68: "weaken", 69: "mass invis", 70: "acid blast",
		72: "faerie fire", 73: "faerie fog", 74: "pass door", 77: "infravision", 80: "create spring", 81: "refresh",
		82: "change sex", 83: "gate", 200: "acid breath", 201: "fire breath", 202: "frost breath", 203: "gas breath",
		204: "lightning breath"})
)

func (r *reader) items(old bool) {
	area := r.current()
	for thing, ok := r.record(); ok; thing, ok = r.record() {
		item := &diku.Item{Thing: thing, Keywords: r.string(), Name: r.string(), Presence: r.string(), Key: diku.None}
		if fourth := r.text(); r.atNumber() {
			r.sawMercLayout(old)
			item.Text = fourth
			r.mercItem(item)
		} else {
			r.sawROM = true // and the fourth string is a material
			r.romItem(item)
		}
		for r.itemTrailer(item) {
		}
		area.Items = append(area.Items, item)
	}
}

func (r *reader) itemFlags(item *diku.Item) {
	item.Flags = itemBits.OfBits("item flag", r.flags())
	item.Wear = diku.WearBits.OfBits("wear flag", r.flags())
}

func (r *reader) mercItem(item *diku.Item) {
	item.Kind = kinds.Of("type", r.number())
	r.itemFlags(item)
	values := [5]int{r.flags(), r.flags(), r.flags(), r.flags()}
	item.SetValues(values, mercSpells)
	if item.Kind == "weapon" {
		item.Attack = mercAttacks[values[3]]
	}
	item.Weight, item.Cost = r.number(), r.number()
	r.number() // rent
}

func (r *reader) romItem(item *diku.Item) {
	item.Kind = kindNamed(r.word())
	r.itemFlags(item)
	r.romValues(item)
	item.Level = r.number()
	item.Weight = (r.number() + 9) / 10 // ROM weighs in tenths of a pound.
	item.Cost = r.number()
	r.letter() // condition
}

// kindNamed completes an abbreviation, as ROM does.
func kindNamed(word string) string {
	word = strings.ToLower(word)
	for n := range 35 {
		if word != "" && strings.HasPrefix(kinds[n], word) {
			return kinds[n]
		}
	}
	return word
}

// romValues reads five values, which are numbers, flags or words according to the kind.
func (r *reader) romValues(item *diku.Item) {
	var values [5]int
	var words [5]string
	layout := "nnnnn"
	switch item.Kind {
	case "weapon":
		layout = "wnnwn"
	case "drink", "fountain":
		layout = "nnwnn"
	case "wand", "staff":
		layout = "nnnsn"
	case "potion", "pill", "scroll":
		layout = "nssss"
	}
	for i, form := range layout {
		if form == 'n' {
			values[i] = r.flags()
			continue
		}
		words[i] = strings.ToLower(r.word())
		if form == 's' && words[i] != "" && words[i] != "reserved" && words[i] != "0" {
			item.Spells = append(item.Spells, words[i])
		}
	}
	item.SetValues(values, nil)
	switch item.Kind {
	case "weapon":
		item.Attack = words[3]
		item.Flags = append(item.Flags, weaponBits.OfBits("weapon flag", values[4])...)
	case "drink", "fountain":
		item.Liquid = words[2]
	case "money":
		item.Coins += 100 * values[1] // Prices are in silver, and this is gold.
	}
}

func (r *reader) itemTrailer(item *diku.Item) bool {
	switch {
	case r.accept('A'):
		item.AddBonus(r.number(), r.number())
	case r.accept('E'):
		item.Details = append(item.Details, r.detail())
	case r.accept('F'):
		where := r.letter()
		item.AddBonus(r.number(), r.number())
		names, relation := harmBits, map[byte]string{'I': "immunity to", 'R': "resistance to", 'V': "vulnerability to"}[where]
		if where == 'A' {
			names, relation = affectBits, "the affect"
		}
		item.Extra("gives %s %s", relation, strings.Join(names.OfBits("flag", r.flags()), "/"))
	default:
		return false
	}
	return true
}
