package simulation

import (
	"math/rand/v2"
	"regexp"
)

// lines are what players type. A line that is listed twice comes twice as often.
var lines = []string{
	"WAY", "WAY", "WAY", "WAY", "WAY", "WAY", "WAY", "WAY", "look", "inventory", "score", "say hello", "emote waves",
	"get THING", "get THING", "get all", "get all", "drop THING", "drop all", "drop 3 coins", "give THING to NAME",
	"give 5 coins to NAME", "give THING to BEAST", "put THING in bag", "put all in bag", "get all from bag", "loot",
	"wield sword", "remove all", "eat bread", "open WAY", "close WAY", "lock WAY", "unlock WAY",
	"kill BEAST", "kill BEAST", "kick", "flee", "rest", "cast spark BEAST", "class mage", "pvp on", "kill NAME",
	"follow NAME", "follow NAME", "group all", "group leave", "gtell onward", "whisper NAME psst",
	"buy THING", "sell THING", "deposit 7", "withdraw all", "talk trader", "quest",
	"trade NAME", "trade NAME", "trade offer THING", "trade offer 2 coins", "trade accept", "trade accept",
	"recall", "sail hall", "teleport dock", "summon NAME", "come",
}

var (
	blank   = regexp.MustCompile(`[A-Z]+`)
	fillers = map[string][]string{
		"WAY":   {"north", "south", "east", "west"},
		"THING": {"stone", "stone", "key", "bag", "purse", "sword", "bread", "all.stone"},
		"BEAST": {"rat", "wolf", "bat"},
		"NAME":  names,
	}
)

func randomLine(chance *rand.Rand) string {
	return blank.ReplaceAllStringFunc(lines[chance.IntN(len(lines))], func(kind string) string {
		return fillers[kind][chance.IntN(len(fillers[kind]))]
	})
}
