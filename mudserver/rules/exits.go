package rules

import "github.com/kingsgate-mud/kingsgate/world"

func init() {
	register(Command{
		Name: "exits", Group: groupLooking, Priority: 2, Usage: "exits", Help: "See where each way out leads.",
		Run: func(t *Turn, _ string) Outcome { return listExits(t) },
	})
}

func listExits(t *Turn) Outcome {
	var rows [][]string
	for i := range t.Room.Def.Exits {
		exit := &t.Room.Def.Exits[i]
		to := destination(t, exit)
		if to == nil || !isListed(t, exit) {
			continue
		}
		beyond := glimpse(t, to)
		if DoorState(t, exit) != world.Open {
			beyond = t.Phrases.Format("a closed $door", doorName(t, exit))
		}
		rows = append(rows, []string{translated(t, exit.Direction), beyond})
	}
	if len(rows) == 0 {
		return done(t, "You see no way out. If you are stuck, 'recall'.")
	}
	return showTable(t, "From here you can go:", rows, "")
}
