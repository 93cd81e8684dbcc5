package plan

import "slices"

// refine moves single nodes over borders while that costs nothing or gains. The moves that
// cost nothing let a ragged border slide until it can be straightened.
func (s *search) refine() {
	const passes, prohibitive = 12, 1e9
	s.overload = prohibitive
	var border, next []int32
	for u, p := range s.part {
		for _, v := range s.Neighbours(int32(u)) {
			if s.part[v] != p {
				border = append(border, int32(u))
				break
			}
		}
	}
	listed := make([]uint8, s.Len()) // the last pass for which a node was listed
	for pass := uint8(1); pass <= passes; pass++ {
		s.random.Shuffle(len(border), func(i, j int) { border[i], border[j] = border[j], border[i] })
		for _, v := range border {
			to := s.bestMove(v)
			if to < 0 || !s.dispensable(v) {
				continue
			}
			s.move(v, to)
			for _, u := range s.Neighbours(v) {
				if listed[u] != pass {
					listed[u], next = pass, append(next, u)
				}
			}
		}
		border, next = next, border[:0]
	}
}

// bestMove returns a neighbouring part that v is no worse off in, or -1.
func (s *search) bestMove(v int32) int32 {
	from, best, lowest := s.part[v], int32(-1), negligible
	for _, u := range s.Neighbours(v) {
		if to := s.part[u]; to != from && to != best && !s.nodes[v].pinned {
			if change := s.change(v, to) + s.shift(from, to, float64(s.nodes[v].weight)); change < lowest {
				best, lowest = to, change
			}
		}
	}
	return best
}

// dispensable reports whether v's neighbours in its part reach each other without it.
// It looks only nearby, and says no when in doubt.
func (s *search) dispensable(v int32) bool {
	const horizon = 48
	var space [horizon + 1]int32
	reached, apart := append(space[:0], v), 0
	for _, u := range s.Neighbours(v) {
		if s.part[u] != s.part[v] {
			continue
		}
		if len(reached) == 1 {
			reached = append(reached, u)
		} else {
			apart++
		}
	}
	for i := 1; i < len(reached) && apart > 0; i++ {
		for _, u := range s.Neighbours(reached[i]) {
			if s.part[u] == s.part[v] && len(reached) <= horizon && !slices.Contains(reached, u) {
				reached = append(reached, u)
				if slices.Contains(s.Neighbours(v), u) {
					apart--
				}
			}
		}
	}
	return apart == 0
}
