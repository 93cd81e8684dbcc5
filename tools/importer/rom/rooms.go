package rom

import "github.com/kingsgate-mud/kingsgate/tools/importer/diku"

var (
	roomBits = diku.Names{0: "dark", 2: "no-npc", 3: "indoors", 9: "private", 10: "safe", 11: "solitary", 12: "pet-shop",
		13: "no-recall", 14: "staff-only", 15: "staff-only", 16: "heroes-only", 17: "newbies-only", 18: "law", 19: "nowhere"}
	terrains = diku.Names{0: "inside", 1: "city", 2: "field", 3: "forest", 4: "hills", 5: "mountain", 6: "water",
		7: "deep water", 9: "air", 10: "desert"}
)

func (r *reader) rooms() {
	area := r.current()
	for thing, ok := r.record(); ok; thing, ok = r.record() {
		room := &diku.Room{Thing: thing, Title: r.string(), Description: r.text()}
		r.number() // The area's number, which no loader reads.
		room.Flags = roomBits.OfBits("room flag", r.flags())
		room.Terrain = terrains.Of("terrain", r.number())
		for r.err == nil && !r.accept('S') {
			r.roomPart(room)
		}
		area.Rooms = append(area.Rooms, room)
	}
}

func (r *reader) roomPart(room *diku.Room) {
	switch {
	case r.accept('D'):
		exit := diku.Exit{Place: r.at, Direction: r.direction(), Description: r.text(), Keywords: r.string()}
		kind := r.flags()
		exit.Door, exit.Pickproof = kind > 0, kind == 2 || kind == 4
		exit.Key = diku.KeyNumber(r.number())
		if exit.To = r.number(); exit.To <= 0 {
			exit.To = diku.None
		}
		room.Exits = append(room.Exits, exit)
	case r.accept('E'):
		room.Details = append(room.Details, r.detail())
	case r.accept('H'):
		room.Extra("healing rate %d%%", r.number())
	case r.accept('M'):
		room.Extra("mana rate %d%%", r.number())
	case r.accept('C'):
		room.Extra("clan %s", r.string())
	case r.accept('O'):
		if owner := r.string(); owner != "" {
			room.Extra("owner %s", owner)
		}
	default:
		r.expected("an exit (D), an extra description (E) or the S that ends the room")
	}
}

func (r *reader) direction() string {
	n := r.number()
	if n < 0 || n >= len(diku.Directions) {
		r.failf("there is no direction %d", n)
		return ""
	}
	return diku.Directions[n]
}
