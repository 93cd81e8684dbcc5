package load

import (
	"bytes"
	"math/bits"
	"math/rand/v2"
)

// ways is a set of directions.
type ways uint8

const (
	north ways = 1 << iota
	east
	south
	west
	up
	down
	anyWay = north | east | south | west | up | down
)

var wayNames = [...]string{"north", "east", "south", "west", "up", "down"}

// parseWays reads what follows "Exits:".
func parseWays(list []byte) (found ways) {
	for word := range bytes.FieldsFuncSeq(list, func(r rune) bool { return r < 'a' || r > 'z' }) {
		for i, name := range wayNames {
			if string(word) == name {
				found |= 1 << i
			}
		}
	}
	return found
}

// pick returns the command for a random one of the ways. With none, the player looks.
func (w ways) pick(random *rand.Rand) string {
	if w == 0 {
		return "look"
	}
	for range random.IntN(bits.OnesCount8(uint8(w))) {
		w &= w - 1
	}
	return wayNames[bits.TrailingZeros8(uint8(w))]
}
