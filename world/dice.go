package world

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Dice is a roll such as 2d6+1, or a plain number.
type Dice struct {
	Count, Sides, Plus int
}

var dicePattern = regexp.MustCompile(`^(?:(\d{0,3})d(\d{1,6})([+-]\d{1,9})?|(\d{1,9}))$`)

// UnmarshalText reads 2d6+1, d6 or 7.
func (d *Dice) UnmarshalText(text []byte) error {
	m := dicePattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(string(text), " ", "")))
	if m == nil {
		return errors.New("write dice such as 2d6+1, with at most 999 dice, or a plain number")
	}
	number := func(s string) int {
		n, _ := strconv.Atoi(s) // The pattern admits only digits, or nothing for zero.
		return n
	}
	*d = Dice{Count: number(m[1]), Sides: number(m[2]), Plus: number(m[3] + m[4])}
	if m[1] == "" {
		d.Count = 1
	}
	if d.Count == 0 || d.Sides == 0 {
		*d = Dice{Plus: max(d.Plus, 0)}
	}
	return nil
}

// MarshalText writes the roll as UnmarshalText reads it.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Plus)
	case d.Plus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Plus)
}

// IsZero reports whether no roll was given.
func (d Dice) IsZero() bool { return d == Dice{} }

// Roll throws the dice with intN, which returns a number in [0, n).
func (d Dice) Roll(intN func(n int) int) int {
	sum := d.Plus
	for range d.Count {
		sum += 1 + intN(max(d.Sides, 1))
	}
	return max(sum, 0)
}

// Mean returns the average roll, rounded down.
func (d Dice) Mean() int { return d.Count*(d.Sides+1)/2 + d.Plus }
