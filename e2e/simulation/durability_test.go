package simulation

import (
	"fmt"
	"regexp"
)

// valuable matches the lines that tell of items, coins or experience changing hands.
var valuable = regexp.MustCompile(`^(You|Ann|Bob|Cat|Dan) (gets?|drops?|gives?|buys?|sells?|puts?|gains?|deposits?|withdraws?) `)

// checkDurability requires that each valuable line a player was shown before the power
// failed is also told by the steps that reached the disk.
func checkDurability(shown, stored []string) error {
	left := map[string]int{}
	for _, line := range stored {
		left[line]++
	}
	for _, line := range shown {
		if left[line]--; left[line] < 0 && valuable.MatchString(line) {
			return fmt.Errorf("was shown %q, which is not on the disk", line)
		}
	}
	return nil
}
