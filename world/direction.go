package world

//msgp:ignore Direction

// Direction is one of the ten usual ways out of a room.
type Direction struct {
	Name, Short, Opposite string
	Step                  [3]int // East, north, up.
}

// Directions lists the usual directions. An exit may also have any other name.
var Directions = []Direction{
	{"north", "n", "south", [3]int{0, 1, 0}},
	{"east", "e", "west", [3]int{1, 0, 0}},
	{"south", "s", "north", [3]int{0, -1, 0}},
	{"west", "w", "east", [3]int{-1, 0, 0}},
	{"up", "u", "down", [3]int{0, 0, 1}},
	{"down", "d", "up", [3]int{0, 0, -1}},
	{"northeast", "ne", "southwest", [3]int{1, 1, 0}},
	{"northwest", "nw", "southeast", [3]int{-1, 1, 0}},
	{"southeast", "se", "northwest", [3]int{1, -1, 0}},
	{"southwest", "sw", "northeast", [3]int{-1, -1, 0}},
}

// FindDirection returns the direction with that name or short name, or nil.
func FindDirection(word string) *Direction {
	for i := range Directions {
		if d := &Directions[i]; d.Name == word || d.Short == word {
			return d
		}
	}
	return nil
}
