package tiles

import (
	"strings"
	"testing"
)

func square(side int32) (at []Cell) {
	for i := range side * side {
		at = append(at, Cell{i % side, i / side})
	}
	return at
}

func letters(tiles []int) string {
	var s strings.Builder
	for _, t := range tiles {
		s.WriteByte('A' + byte(t))
	}
	return s.String()
}

func TestOrders(t *testing.T) {
	for order, want := range map[Order]string{RR: "ABCDEFGHI", CC: "ADGBEHCFI", RCnT: "ABCDGEFHI", RCnTwD: "ABDECGFHI"} {
		if got := letters(order.sequence(3, false)); got != want {
			t.Errorf("%s gives %s, want %s", order, got, want)
		}
	}
	if got := letters(CC.sequence(3, true)); got != "CFIBEHADG" {
		t.Errorf("CC from the right gives %s", got)
	}
}

func TestCutsIntoTheFewestTilesThatHelp(t *testing.T) {
	for want, crowds := range map[int][2]int{2: {0, 11}, 3: {0, 5}, 4: {0, 3}} {
		players := make([]float32, 144)
		players[crowds[0]], players[crowds[1]] = 25, 25
		c := NewCluster(Method{SplitCapacity: 40, MergeCapacity: 20}, square(12), 2)
		if _, ok := c.Split(players); !ok || c.frames[0].n != want {
			t.Errorf("crowds in rooms %v: cut %d by %[2]d, want %d", crowds, c.frames[0].n, want)
		}
	}
}

func TestACrowdedRoomIsCutOutAndTheTreeFoldsUpAgain(t *testing.T) {
	players := make([]float32, 32*32)
	players[500] = 99
	c := NewCluster(Method{SplitCapacity: 40, MergeCapacity: 20, ChildMerge: true}, square(32), 64)
	for ok := true; ok; {
		_, ok = c.Split(players)
	}
	if len(c.children) == 0 || len(c.children) == 63 {
		t.Fatalf("splitting stopped at %d children", len(c.children))
	}
	clear(players)
	for ok := true; ok; {
		_, _, ok = c.Merge(players)
	}
	if len(c.children) > 0 || c.frames[0].n != 1 {
		t.Errorf("left with children %v and %d tiles", c.children, len(c.frames[0].tiles))
	}
}
