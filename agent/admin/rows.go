package admin

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Rows is a table for a reply.
type Rows [][]string

// Add appends a row. Each cell is shown as plain text, unless it is [Markup].
func (rows *Rows) Add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if markup, ok := cell.(Markup); ok {
			row[i] = string(markup)
		} else {
			row[i] = text.Escape(text.Clean(fmt.Sprint(cell)))
		}
	}
	*rows = append(*rows, row)
}

// Markup is a cell that is not to be escaped.
type Markup string

// Under returns the rows aligned under their headings.
func (rows Rows) Under(headings ...string) string {
	top := make([]string, len(headings))
	for i, heading := range headings {
		top[i] = "{bold}" + heading + "{/}"
	}
	return text.Table(append(Rows{top}, rows...))
}

// Count is a number with its noun, such as "1 room" or "2 rooms".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
