package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRunsGiveUpEveryChangeInOrder(t *testing.T) {
	var changes []*change
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(100) {
		changes = append(changes, &change{address: fmt.Sprint(n)})
	}
	want := slices.SortedFunc(slices.Values(changes), byAddress)
	var r runs
	for _, part := range [][]*change{changes[:1], nil, changes[1:60], changes[60:]} {
		r.add(part)
	}
	var got []*change
	for len(r) > 0 {
		got = append(got, r.takeFirst())
	}
	if !slices.Equal(got, want) {
		t.Errorf("%d of %d changes, or out of order", len(got), len(want))
	}
}
