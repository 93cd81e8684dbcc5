package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// isFolded is true of most typed words.
func isFolded(s string) bool {
	for i := range len(s) {
		if s[i]-'a' > 'z'-'a' {
			return false
		}
	}
	return true
}

var folder = cases.Fold()

// Fold returns a key that is the same for words that differ only in letter case, in how
// accents are composed, or in full-width forms.
func Fold(s string) string {
	if isFolded(s) {
		return s
	}
	if isASCII(s) {
		return strings.ToLower(s)
	}
	return norm.NFKC.String(folder.String(norm.NFKC.String(s)))
}

// CutWord returns the first word of a line, and the rest with no space around it.
func CutWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	for end, r := range line {
		if (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r) {
			return line[:end], strings.TrimSpace(line[end:])
		}
	}
	return line, ""
}

// Capitalize makes the first character of markup a capital, looking past its tags.
func Capitalize(markup string) string {
	at, size, capital := firstCapital(markup)
	if size == 0 {
		return markup
	}
	return markup[:at] + string(capital) + markup[at+size:]
}

// firstCapital says which bytes of markup to replace by which capital; none if size is 0.
func firstCapital(markup string) (at, size int, capital rune) {
	for at < len(markup) && markup[at] == '{' {
		t := readTag(markup[at:])
		if t.kind == tagBrace {
			break
		}
		at += t.size
	}
	r, size := utf8.DecodeRuneInString(markup[at:])
	if capital = unicode.ToTitle(r); capital == r {
		size = 0
	}
	return at, size, capital
}

// Nearest returns up to three known words that word may be a slip for, the likeliest first.
func Nearest(word string, known []string) []string {
	const most = 3
	type candidate struct {
		word     string
		distance int
	}
	word = Fold(word)
	length := utf8.RuneCountInString(word)
	allowed := min((length+1)/3, 3)
	var near []candidate
	for _, k := range known {
		key := Fold(k)
		if gap := utf8.RuneCountInString(key) - length; gap >= -allowed && gap <= allowed {
			if d := slips(word, key); d <= allowed {
				near = append(near, candidate{k, d})
				continue
			}
		}
		if length >= 3 && strings.HasPrefix(key, word) {
			near = append(near, candidate{k, allowed + 1})
		}
	}
	slices.SortFunc(near, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.word, b.word))
	})
	var words []string
	for _, c := range slices.Compact(near) {
		if len(words) < most && c.distance == near[0].distance {
			words = append(words, c.word)
		}
	}
	return words
}

// slips is the edit distance, except that swapping two letters counts once.
func slips(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return d
}
