package circle

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

// kindWords are the item types as a shop file may spell them.
var kindWords = []string{1: "LIGHT", "SCROLL", "WAND", "STAFF", "WEAPON", "FURNITURE", "FREE", "TREASURE", "ARMOR", "POTION",
	"WORN", "OTHER", "TRASH", "FREE2", "CONTAINER", "NOTE", "LIQ CONTAINER", "KEY", "FOOD", "MONEY", "PEN", "BOAT", "FOUNTAIN"}

func (r *reader) shops() {
	// Files that do not say "v3.0" have lists of a fixed length.
	open := false
	for r.err == nil {
		switch line := r.next(); {
		case line == "":
			r.expected("a shop, or $~ to end the file", line)
		case line[0] == '$':
			return
		case line[0] == '#':
			r.shop(open)
		case strings.Contains(line, "v3.0"):
			open = true
		}
	}
}

func (r *reader) shop(open bool) {
	shop := diku.Shop{Place: r.at}
	for _, line := range r.list(open, 5) {
		shop.Stock = append(shop.Stock, r.number(line))
	}
	shop.SellsAt, shop.BuysAt = r.percentage(), r.percentage()
	for _, line := range r.list(open, 5) {
		kind, words := r.boughtKind(line)
		if shop.Buys = append(shop.Buys, kind); words != "" {
			shop.Extras = append(shop.Extras, fmt.Sprintf("shop buys only %s named %q", kind, words))
		}
	}
	for range 7 {
		r.string() // What the keeper says; the game has its own words for each case.
	}
	var n [4]int // temper, flags, keeper, and whom it will not serve
	for i := range n {
		n[i] = r.numbers("a number of the shop", 1, 1)[0]
	}
	shop.Keeper = n[2]
	r.list(open, 1) // The rooms it trades in; ours trade wherever the keeper is.
	for i := range n {
		n[i] = r.numbers("an opening or closing hour", 1, 1)[0]
	}
	shop.FirstHour, shop.LastHour = n[0], max(n[1], n[3])
	if n[2] > n[1]+1 {
		shop.Extras = append(shop.Extras, fmt.Sprintf("shop shut from %d to %d", n[1], n[2]))
	}
	r.world.Shops = append(r.world.Shops, shop)
}

// list reads lines up to a -1 if open, else a fixed number in which -1 is an empty place.
func (r *reader) list(open bool, length int) []string {
	var entries []string
	for i := 0; r.err == nil && (open || i < length); i++ {
		line, _, _ := strings.Cut(r.next(), ";")
		switch {
		case line == "":
			r.expected("the -1 that ends a list", line)
		case line[0] != '-':
			entries = append(entries, line)
		case open:
			return entries
		}
	}
	return entries
}

func (r *reader) percentage() int {
	words, _ := r.fields("a profit such as 1.15", 1, 1)
	factor, err := strconv.ParseFloat(words[0], 64)
	if err != nil || math.IsNaN(factor) {
		r.expected("a profit such as 1.15", words[0])
		return 0
	}
	return int(math.Round(100 * min(max(factor, 0), 1000)))
}

func (r *reader) boughtKind(line string) (kind, words string) {
	if n, rest, ok := cutNumber(line); ok {
		return kinds.Of("type", n), strings.TrimSpace(rest)
	}
	for n, word := range kindWords {
		if word != "" && len(line) >= len(word) && strings.EqualFold(line[:len(word)], word) {
			return kinds[n], strings.TrimSpace(line[len(word):])
		}
	}
	return strings.ToLower(line), ""
}
