package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
	"github.com/kingsgate-mud/kingsgate/world"
)

var (
	// slots are the game's slots for the places whose names differ.
	slots = map[string]string{"about": "back", "hold": "held", "float": "held"}
	// spells are the game's nearest spells.
	spells = map[string]string{
		"armor": "shield", "shield": "shield", "stone skin": "shield", "group armor": "shield",
		"protection evil": "shield", "protection good": "shield", "sanctuary": "sanctuary",
		"bless": "bless", "frenzy": "bless", "giant strength": "strength", "haste": "haste",
		"continual light": "light", "infravision": "light",
		"cure light": "mend", "cure serious": "mend", "refresh": "mend",
		"cure critical": "heal", "heal": "heal", "group heal": "heal", "mass healing": "heal",
		"cure poison": "cure", "cure blindness": "cure", "cure disease": "cure", "remove curse": "cure",
		"magic missile": "spark", "burning hands": "spark", "shocking grasp": "spark", "colour spray": "spark",
		"chill touch": "frost", "frost breath": "frost",
		"fireball": "fireball", "flamestrike": "fireball", "fire breath": "fireball", "acid blast": "fireball",
		"lightning bolt": "lightning", "call lightning": "lightning", "chain lightning": "lightning", "lightning breath": "lightning",
		"harm": "smite", "cause light": "smite", "cause serious": "smite", "cause critical": "smite", "dispel evil": "smite",
		"weaken": "weaken", "curse": "weaken", "poison": "poison",
	}
)

func (c *converter) item(it *item) {
	from, wear := it.source, words(it.source.Wear)
	keywords := c.keywords(from.Keywords)
	*it.def = world.Item{
		ID:       strconv.Itoa(from.Number),
		Name:     cmp.Or(c.line(from.Name), strings.Join(keywords, " "), "something"),
		Keywords: keywords,
		Here:     c.line(from.Presence),
		Value:    amount(from.Cost),
		Level:    amount(from.Level),
		Fixed:    !wear.take("take"),
	}
	wear.take("no-sacrifice")
	c.describe(it)
	c.purpose(it)
	c.wear(it, wear)
	c.bonuses(it)
	if from.Weight > 0 {
		from.Extra("weight %d", from.Weight)
	}
	c.unused(it.owner, diku.ItemClass, from.Flags, from.Extras)
}

// describe makes the extra description that goes by the item's own name its description.
func (c *converter) describe(it *item) {
	details := c.details(it.source.Details)
	own := slices.IndexFunc(details, func(d world.Detail) bool {
		return slices.ContainsFunc(strings.Fields(d.Keywords), func(k string) bool { return slices.Contains(it.def.Keywords, k) })
	})
	if own >= 0 {
		it.def.Description = details[own].Text
		// It stays a detail too if it answers to other words.
		if others := words(strings.Fields(details[own].Keywords)); others.take(it.def.Keywords...) && len(others) == 0 {
			details = slices.Delete(details, own, own+1)
		}
	}
	it.def.Details = details
	switch text := c.prose(it.source.Text); {
	case text == "":
	case it.source.Kind == "note":
		it.def.Description = strings.TrimPrefix(it.def.Description+"\n"+text, "\n")
	default:
		it.source.Extra("action %q", c.line(it.source.Text))
	}
}

// purpose gives the item the keys that its kind stands for.
func (c *converter) purpose(it *item) {
	from, def := it.source, it.def
	switch from.Kind {
	case "light":
		def.Light = from.Hours != 0
	case "weapon": // Merc derives damage from a level, so its files may give none.
		def.Damage, def.Attack = cmp.Or(dice(from.Damage), world.Dice{Count: 1, Sides: 6}), c.attack(from.Attack)
	case "container":
		def.Container = c.container(it)
	case "food":
		def.Eat = &world.Effect{Heal: world.Dice{Plus: max(amount(from.Hours), 1)}}
	case "drink", "fountain":
		if from.Sips != 0 || from.Kind == "fountain" {
			def.Drink = &world.Effect{Heal: world.Dice{Plus: 1}, Text: "It tastes of " + cmp.Or(c.line(from.Liquid), "water") + "."}
		}
	case "money":
		def.Coins = max(amount(from.Coins), 1)
	case "potion":
		def.Drink = c.magic(from)
	case "pill":
		def.Eat = c.magic(from)
	case "scroll":
		def.Use = c.magic(from)
	case "wand", "staff":
		def.Use = c.magic(from)
		from.Extra("charges %d", from.Charges)
	case "portal":
		from.Extra("portal to room %d", from.LeadsTo)
	case "armor", "clothing", "key", "note", "other", "treasure", "trash", "gem", "jewelry", "map":
	default:
		from.Extra("%s", from.Kind)
	}
}

func (c *converter) container(it *item) *world.Container {
	// Capacity is a weight, and few things weigh less than two pounds.
	container := &world.Container{Holds: min(max(it.source.Capacity/2, 5), 100)}
	lid := words(it.source.Lid)
	switch {
	case lid.take("locked"):
		container.Lid = world.Locked
	case lid.take("closed"):
		container.Lid = world.Closed
	case lid.take("closeable"):
		container.Lid = world.Open
	default:
		return container
	}
	container.Key, container.Pickproof = c.key(it.owner, it.source.Place, it.source.Key), lid.take("pickproof")
	return container
}

func (c *converter) magic(from *diku.Item) *world.Effect {
	effect := &world.Effect{}
	for _, spell := range from.Spells {
		if nearest := spells[spell]; c.allows("spell", nearest) {
			effect.Spells = append(effect.Spells, nearest)
		} else {
			from.Extra("spell %s", strings.TrimPrefix(spell, "spell "))
		}
	}
	if effect.Spells == nil {
		effect.Text = "Nothing seems to happen."
	}
	return effect
}

func (c *converter) wear(it *item, places words) {
	if !it.def.Damage.IsZero() {
		return // A weapon is wielded without being told.
	}
	// Nearly anything can be held, which is worth a slot only if holding it does something.
	if it.source.Armor == 0 && len(it.source.Bonuses) == 0 {
		places.take("hold")
	}
	for _, place := range places {
		if slot := cmp.Or(slots[place], place); it.def.Wear == "" && c.allows("slot", slot) {
			it.def.Wear = slot
		} else {
			it.source.Extra("worn on %s", place)
		}
	}
	// A point of armour class is half a percent, and counts more where it covers more.
	points := amount(it.source.Armor) * cmp.Or(map[string]int{"body": 3, "head": 2, "legs": 2}[it.def.Wear], 1)
	it.def.Armour = min((points+1)/2, 100)
}

func (c *converter) bonuses(it *item) {
	var bonus world.Bonus
	fields := map[string]*int{"strength": &bonus.Strength, "dexterity": &bonus.Dexterity, "constitution": &bonus.Constitution,
		"intelligence": &bonus.Intelligence, "health": &bonus.Health, "mana": &bonus.Mana, "hit": &bonus.Hit, "damage": &bonus.Damage}
	for _, b := range it.source.Bonuses {
		by := min(max(b.Amount, -10_000), 10_000)
		if field := fields[b.Stat]; field != nil {
			*field += by
		} else if b.Stat == "armor class" { // of which less is better
			bonus.Armour -= by/2 + by%2
		} else {
			it.source.Extra("%s %+d", b.Stat, b.Amount)
		}
	}
	if bonus != (world.Bonus{}) {
		it.def.Bonus = &bonus
	}
}
