package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// ownCorpseLasts is how long a player has to come back for its coins.
const ownCorpseLasts = 30 * time.Minute

func die(t *Turn, victim, killer Being) {
	victim.Tell(t, "{bold}{red}You have been killed.{/}")
	tellBystanders(t, victim, victim, "{bold}$Who is dead!{/}", victim.Name())
	victim.Wounds = 0 // So that no hook's blow can kill it a second time.
	for _, h := range hooks {
		if h.Death != nil && victim.IsHere(t) {
			h.Death(t, victim, killer)
		}
	}
	if victim.Player != nil {
		if victim.IsHere(t) {
			revive(t, victim, killer)
		}
		return
	}
	if victim.IsHere(t) {
		remains := leaveCorpse(t, victim, numbers(t).CorpseLasts.Duration())
		victim.Worn().Empty(t, remains)
		victim.Carried().Empty(t, remains)
		RemoveNPC(t, victim.NPC)
	}
	if killer.Player != nil && killer.IsHere(t) {
		shareKill(t, victim, killer.Player)
	}
}

// leaveCorpse returns the inside of a new corpse.
func leaveCorpse(t *Turn, of Being, lasts time.Duration) Place {
	corpse := &state.Item{Corpse: &state.Corpse{Of: of.Name(), Decays: t.Now.Add(lasts)}}
	if of.Player != nil {
		corpse.Corpse.Owner = of.Player.ID
	}
	Floor(t).create(t, corpse)
	// The newest comes first, so that "corpse" means the one just made.
	last := len(t.Room.Floor) - 1
	t.Room.Floor = slices.Insert(t.Room.Floor[:last], 0, corpse)
	return Floor(t).Inside(corpse)
}

func decayCorpses(t *Turn) {
	rotten := func(item *state.Item) bool { return item.Corpse != nil && item.Corpse.Decays <= t.Now }
	for i := slices.IndexFunc(t.Room.Floor, rotten); i >= 0; i = slices.IndexFunc(t.Room.Floor, rotten) {
		corpse := t.Room.Floor[i]
		t.TellAll("$Corpse crumbles away.", itemName(t, corpse))
		if corpse.Corpse.Owner != 0 {
			Floor(t).Inside(corpse).Empty(t, Floor(t))
		}
		Floor(t).Destroy(t, corpse)
	}
}

// shareKill gives experience and quest credit to the killer and those of its group who are here.
func shareKill(t *Turn, victim Being, killer *Player) {
	n, party := numbers(t), companions(t, killer)
	worth := cmp.Or(victim.Def.Experience, n.KillExperience*victim.Level(t))
	share := worth * (100 + n.GroupBonus*(len(party)-1)) / 100 / len(party)
	for _, p := range party {
		if !isHere(t, p) {
			continue
		}
		credit(t, p, func(goal *world.Goal) bool { return goal.Kill == victim.NPC.Proto })
		// Each level that the victim has over the player adds 15%, and each below takes as much.
		percent := min(max(100+15*(victim.Level(t)-OfPlayer(p).Level(t)), 10), 150)
		GainExperience(t, p, max(share*percent/100, 1))
	}
}

// revive sends a dead player home with all its items. Death by another player, or by a guard
// that players have posted, costs nothing.
func revive(t *Turn, b, killer Being) {
	p, n := b.Player, numbers(t)
	if killer == b || killer.Player == nil && !isPlayersGuard(killer) {
		if coins := p.Coins * int64(min(n.DeathCoins, 100)) / 100; coins > 0 {
			b.Carried().Pay(t, coins, leaveCorpse(t, b, ownCorpseLasts))
			t.Tell(p, "Your corpse holds $coins. Come back and 'loot' it.", coinsLabel(t, coins))
		}
		if lost := (p.Experience - experienceFor(t, b.Level(t))) * min(n.DeathExperience, 100) / 100; lost > 0 {
			p.Experience -= lost
			packChanged(t, p)
			t.Tell(p, "You lose $amount experience.", lost)
		}
	}
	disengage(t, b)
	b.Effects = nil
	b.Wounds = int64(b.Figures(t).MaxHealth/2) * point
	b.stamp(t)
	Travel(t, home(t, p), Revives, p)
}
