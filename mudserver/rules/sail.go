package rules

import (
	"cmp"
	"slices"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

func init() {
	register(Command{
		Name: "sail", Aliases: []string{"ferry"}, Group: groupMoving, Calm: true, Run: sail,
		Usage: "sail [<destination>]", Help: "At a port, list the ferries or take one. Followers come too, and pay their own fares.",
	})
}

func sail(t *Turn, where string) Outcome {
	ferries := t.Room.Def.Ferries
	switch {
	case t.Actor.Voyage != nil:
		return refuse(t, "You are already at sea. Wait $seconds s for land.", secondsUntil(t, t.Actor.Voyage.Lands))
	case len(ferries) == 0:
		return refuse(t, "No ferry leaves from here. The 'map' marks ports with a P.")
	case where == "":
		var rows [][]string
		for _, ferry := range ferries {
			rows = append(rows, []string{ferry.Name, coinsLabel(t, int64(ferry.Fare))})
		}
		return showTable(t, "Ferries leave here for:", rows, "Type 'sail <destination>'.")
	}
	ferry := findNamed(ferries, dropWord(where, "to"), func(f *world.Ferry) string { return f.Name })
	if ferry == nil || t.World.Room(ferry.To) == nil || isClosedTo(t, t.Actor, t.World.Room(ferry.To)) {
		return refuse(t, "No ferry goes there. Type 'sail' for the list.")
	}
	pays := func(p *Player) bool { return payFare(t, p, int64(ferry.Fare)) }
	if !pays(t.Actor) {
		return Refused
	}
	party := withFollowers(t, nil, t.Actor, pays)
	port, aboard := t.World.Room(ferry.To), t.World.Room(ferry.Aboard)
	for _, p := range party {
		tellOutsiders(t, p, party, "$Actor boards the ferry.", p.Name)
	}
	if aboard == nil {
		Travel(t, port, Lands, party...)
		return Done
	}
	for _, p := range party {
		p.Voyage = &state.Voyage{To: port.Num, Lands: t.Now.Add(ferry.Takes.Duration())}
		bodyChanged(t, p)
	}
	carry(t, aboard, Arrives, party...)
	return Done
}

func payFare(t *Turn, p *Player, fare int64) bool {
	switch {
	case p.Coins < fare:
		refuseCost(t, p, fare)
		return false
	case fare > 0:
		OfPlayer(p).Carried().Spend(t, fare)
		t.Tell(p, "You pay $coins and board the ferry.", coinsLabel(t, fare))
	default:
		t.Tell(p, "You board the ferry.")
	}
	return true
}

// landPassengers puts ashore those whose crossing is over; those who sailed together, together.
func landPassengers(t *Turn) {
	for _, p := range slices.Clone(t.Room.Players) {
		if !isHere(t, p) || p.Voyage == nil || p.Voyage.Lands > t.Now {
			continue
		}
		voyage := *p.Voyage
		party := slices.DeleteFunc(slices.Clone(t.Room.Players), func(other *Player) bool {
			return other.Voyage == nil || *other.Voyage != voyage
		})
		for _, passenger := range party {
			t.Tell(passenger, "The ferry comes in, and you step ashore.")
		}
		Travel(t, cmp.Or(t.World.RoomByNum(voyage.To), home(t, p)), Lands, party...)
	}
}

func endVoyage(t *Turn, p *Player) {
	if p.Voyage != nil {
		p.Voyage = nil
		t.BodyChanged(p)
	}
}
