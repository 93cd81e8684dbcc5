package script

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// quote is what a player typed after a verb, or as an answer. A script that shows it bare
// would let the player write any line of the game's.
type quote struct{ Name, Words string }

// noteQuote is for a frame that is about to become the top one.
func (h *host) noteQuote(f *frame) {
	p := f.player.Player
	switch {
	case f.ofGame && f.quote == nil:
	case f.text != "" && p != nil && p.Rank == wire.Mortal && p.ID == h.t.Answers():
		f.quote = &quote{p.Name, f.text}
	case f.quote == nil && h.top != nil:
		f.quote = h.top.quote
	}
}

// attributed puts the player's name before a message that begins with its words and has little else.
func (h *host) attributed(m message) message {
	q := h.top.quote
	if q == nil || m.beginsUnlike(q.Words) {
		return m
	}
	m.values = slices.Clone(m.values)
	line := h.format(m, engine.Being{})
	shown, words := strings.TrimSpace(text.Fold(text.Strip(line))), text.Fold(text.Strip(q.Words))
	if 2*len(words) <= len(shown) || !strings.HasPrefix(shown, words) {
		return m
	}
	return message{"($name) $words", []any{q.Name, line}}
}

// beginsUnlike reports, cheaply, that a message and some words begin with different letters.
func (m message) beginsUnlike(words string) bool {
	start := string(m.phrase)
	if m.phrase == "$text" {
		start, _ = m.values[0].(string)
	}
	a, b := firstLetter(start), firstLetter(words)
	return a != 0 && b != 0 && a != b
}

// firstLetter returns zero unless a text begins with a letter from a to z, in either case.
func firstLetter(s string) byte {
	if s != "" && s[0]|0x20 >= 'a' && s[0]|0x20 <= 'z' {
		return s[0] | 0x20
	}
	return 0
}
