package rules

import "github.com/kingsgate-mud/kingsgate/world/wire"

func init() {
	register(Command{
		Verb: wire.Verb{Name: "look", Aliases: []string{"l"}, Usage: "look", Help: "See the room.", Priority: 10},
		Run:  func(t *Turn, _ string) { showRoom(t, t.Actor) },
	})
}

func showRoom(t *Turn, viewer *Player) {
	t.Write(viewer.ID, func(lines []byte) []byte {
		def := t.Room.Def
		lines = append(append(lines, def.Title...), '\n')
		lines = append(append(lines, def.Description...), "\nExits:"...)
		for i := range def.Exits {
			lines = append(append(lines, ' '), def.Exits[i].Direction...)
		}
		lines = append(lines, '\n')
		for _, item := range t.Room.Floor {
			lines = t.Line(lines, "$Item is here.", t.World.Item(item.Proto).Name)
		}
		for _, p := range t.Room.Players {
			if p != viewer {
				lines = t.Line(lines, "$Who is here.", p)
			}
		}
		return lines
	})
}
