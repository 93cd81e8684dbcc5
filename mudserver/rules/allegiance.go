package rules

import (
	"slices"
	"strconv"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// The agent keeps kingdoms, and rules read their server's copy.
const (
	kingdoms region.Shared[wire.Kingdom] = wire.KingdomTable
	citizens region.Shared[wire.Citizen] = wire.CitizenTable
)

func init() {
	Extend(Hooks{Describe: describeAllegiance, Home: shrineOf, Hostile: guardAttacks, Death: claimVictory})
}

func kingdomRules(t *Turn) *world.KingdomRules { return &t.World.Settings.Rules.Kingdoms }

// allegiance returns a player's kingdom, or nil, and its standing there.
func allegiance(t *Turn, p *Player) (k *wire.Kingdom, standing int) {
	citizen := citizens.Get(t, strconv.FormatUint(uint64(p.ID), 10))
	if citizen == nil {
		return nil, 0
	}
	return kingdoms.Get(t, citizen.Kingdom), citizen.Standing(kingdomRules(t))
}

// landlord returns the kingdom that owns a room, or nil.
func landlord(t *Turn, room *world.Room) *wire.Kingdom {
	if room == nil {
		return nil
	}
	if area := t.World.Area(room.Area); area != nil && area.Kingdom != "" {
		return kingdoms.Get(t, world.KingdomKey(area.Kingdom))
	}
	return nil
}

func describeAllegiance(t *Turn, lines []byte, p *Player) []byte {
	if k, standing := allegiance(t, p); k != nil {
		return t.Line(lines, "$Rank of $kingdom.", text.Phrase(kingdomRules(t).Ranks[standing].ID), k)
	}
	return lines
}

func shrineOf(t *Turn, p *Player) *world.Room {
	if k, _ := allegiance(t, p); k != nil {
		return t.World.Room(k.Shrine)
	}
	return nil
}

func isEnemyOf(t *Turn, p *Player, k *wire.Kingdom) bool {
	own, _ := allegiance(t, p)
	return k.AtWarWith(own) || slices.Contains(k.Banished, p.ID)
}

func isFriendOf(t *Turn, p *Player, k *wire.Kingdom) bool {
	own, _ := allegiance(t, p)
	return (own == k || k.AlliedWith(own)) && !slices.Contains(k.Banished, p.ID)
}

// guardAttacks sets guards on the kingdom's enemies, and on a stranger who is fighting
// another guard, a citizen or an ally.
func guardAttacks(t *Turn, _ *state.NPC, p *Player) bool {
	k := landlord(t, t.Room.Def)
	if k == nil || isFriendOf(t, p, k) {
		return false
	}
	fought := Find(t, p.Vitals.Enemy)
	return isEnemyOf(t, p, k) || fought.NPC != nil && fought.Def.Guard || fought.Player != nil && isFriendOf(t, fought.Player, k)
}

func isPlayersGuard(b Being) bool { return b.NPC != nil && b.Def.Guard && world.IsLand(b.NPC.Proto) }

func claimVictory(t *Turn, victim, killer Being) {
	if killer.Player == nil {
		return
	}
	var loser *wire.Kingdom
	if victim.Player != nil {
		loser, _ = allegiance(t, victim.Player)
	} else if victim.Def.Guard {
		loser = landlord(t, t.Room.Def)
	}
	if loser == nil {
		return
	}
	if winner, _ := allegiance(t, killer.Player); loser.AtWarWith(winner) {
		t.Notify(wire.TopicVictory, wire.Victory{Winner: winner.Key(), Loser: loser.Key(), Hero: killer.Name(), Fallen: victim.Name()})
	}
}
