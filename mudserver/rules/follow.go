package rules

import "slices"

func init() {
	register(Command{
		Name: "follow", Group: groupMoving, Priority: 4, Run: follow,
		Usage: "follow <player> | self", Help: "Go wherever a player walks or sails. 'Follow self' stops. A leader can then 'group' you.",
	})
	register(Command{
		Name: "lose", Group: groupMoving, NeedsArg: true, Run: lose,
		Usage: "lose <player>", Help: "Stop a player from following you.",
	})
}

func follow(t *Turn, whom string) Outcome {
	me := t.Actor
	if whom == "" || isOneOf(whom, "me", "self", "myself", "stop", "off", me.Name) {
		if me.Leader == 0 {
			return refuse(t, "You are following nobody. Try 'follow <player>'.")
		}
		stopFollowing(t, me)
		return Done
	}
	leader := findOtherPlayer(t, whom)
	if leader == nil {
		return Refused
	}
	me.Leader = leader.ID
	bodyChanged(t, me)
	if leader.Notices(me) {
		t.Tell(leader, "$Actor now follows you.", me.Name)
	}
	return done(t, "You now follow $leader.", leader.Name)
}

func lose(t *Turn, whom string) Outcome {
	follower := findOtherPlayer(t, whom)
	if follower == nil {
		return Refused
	}
	if follower.Leader != t.Actor.ID {
		return refuse(t, "$Who is not following you. Try 'group' to see who is with you.", follower.Name)
	}
	stopFollowing(t, follower)
	return Done
}

func stopFollowing(t *Turn, p *Player) {
	t.Tell(p, "You stop following.")
	if !p.Invisible { // The leader may be elsewhere, with a rank that this room cannot know.
		t.TellID(p.Leader, "$Actor stops following you.", p.Name)
	}
	p.Leader = 0
	bodyChanged(t, p)
}

// withFollowers appends to an empty party a leader and all who come along: its followers, and
// theirs, who are on their feet, not fighting, and admitted.
func withFollowers(t *Turn, party []*Player, leader *Player, admit func(*Player) bool) []*Player {
	party = append(party, leader)
	for i := 0; i < len(party); i++ {
		var followers []*Player
		for _, p := range t.Room.Players {
			if p.Leader == party[i].ID && p != leader && p.Notices(party[i]) {
				followers = append(followers, p)
			}
		}
		for _, p := range followers {
			switch {
			case !isHere(t, p):
			case p.Vitals.Enemy != 0 || p.Vitals.Resting:
				t.Tell(p, "$Leader goes on without you.", party[i].Name)
			case admit(p):
				t.Tell(p, "You follow $leader.", party[i].Name)
				party = append(party, p)
			}
		}
	}
	return slices.DeleteFunc(party, func(p *Player) bool { return !isHere(t, p) })
}
