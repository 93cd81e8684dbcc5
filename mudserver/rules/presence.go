package rules

import (
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func init() {
	region.NewEvent[wire.Profile](wire.TopicEnter).Handle(enter)
	region.NewEvent[wire.Profile](wire.TopicResume).Handle(resume)
	region.NewEvent[wire.Profile](wire.TopicProfile).Handle(setProfile)
	region.NewEvent[struct{}](wire.TopicLeave).Handle(func(t *Turn, _ struct{}) { leave(t) })
	register(Command{
		Verb: wire.Verb{Name: "quit", Usage: "quit", Help: "Leave the game. You come back where you left, with all you carry.", Exact: true},
		Run: func(t *Turn, _ string) {
			t.Reply("Goodbye.")
			leave(t)
		},
	})
}

func enter(t *Turn, profile wire.Profile) {
	resume(t, profile)
	t.TellOthers("$Actor enters the game.", t.Actor)
}

func resume(t *Turn, profile wire.Profile) {
	setProfile(t, profile)
	showRoom(t, t.Actor)
}

func setProfile(t *Turn, profile wire.Profile) {
	p := t.Actor
	p.Name, p.Rank, p.WantsData = profile.Name, profile.Rank, profile.WantsData
	t.BodyChanged(p)
}

func leave(t *Turn) {
	t.TellOthers("$Actor leaves the game.", t.Actor)
	t.Logout(t.Actor)
}

func evict(t *Turn) {
	t.TellAll("This place fades away around you.")
	arrival.Carry(t, t.StartRoom(), arriving{}, t.Room.Players...)
}
