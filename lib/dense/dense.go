// Package dense treats a slice as a table keyed by small numbers, such as rooms' and players'.
package dense

// At returns the entry numbered i, growing the list with zero values to fit. The pointer is
// good until the list grows again.
func At[T any](list *[]T, i int) *T {
	if missing := i + 1 - len(*list); missing > 0 {
		*list = append(*list, make([]T, missing)...)
	}
	return &(*list)[i]
}
