package rules

func init() {
	register(Command{
		Name: "inventory", Aliases: []string{"i"}, Group: groupItems, Priority: 8,
		Usage: "inventory", Help: "List what you carry. For what you wear, see 'equipment'.",
		Run: func(t *Turn, _ string) Outcome {
			return show(t, func(lines []byte) []byte {
				return listGoods(t, t.Line(lines, "You are carrying:"), t.Actor.Carried, t.Actor.Coins)
			})
		},
	})
}
