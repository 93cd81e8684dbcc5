package session

const (
	usualHeld = 4 // A reply, its prompt and a line or two from others.
	mostSpare = 1024
)

// spareLists keeps emptied lists of held output for the next session that needs one. An
// idle session so has none, and a busy game makes no garbage of them.
type spareLists [][]item

func (spare *spareLists) take() []item {
	last := len(*spare) - 1
	if last < 0 {
		return make([]item, 0, usualHeld)
	}
	list := (*spare)[last]
	*spare = (*spare)[:last]
	return list
}

func (spare *spareLists) put(list []item) {
	if cap(list) == usualHeld && len(*spare) < mostSpare {
		clear(list)
		*spare = append(*spare, list[:0])
	}
}
