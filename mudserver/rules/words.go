package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// dropWord removes the first word of s if it is one of these and more follows.
func dropWord(s string, words ...string) string {
	if first, rest := text.CutWord(s); rest != "" && isOneOf(first, words...) {
		return rest
	}
	return s
}

func isOneOf(word string, words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

// cutAt splits s at the last of these words, as "key from old box" at "from".
func cutAt(s string, words ...string) (before, after string, found bool) {
	for end := len(s); end > 0; {
		start := strings.LastIndexByte(s[:end], ' ')
		if start > 0 && isOneOf(s[start+1:end], words...) {
			return strings.TrimSpace(s[:start]), strings.TrimSpace(s[end:]), true
		}
		end = start
	}
	return s, "", false
}

// cutObjects is cutAt, and without any of the words takes the last word as the second object.
func cutObjects(s string, words ...string) (first, second string) {
	if before, after, found := cutAt(s, words...); found {
		return before, after
	}
	if space := strings.LastIndexByte(s, ' '); space > 0 {
		return strings.TrimSpace(s[:space]), s[space+1:]
	}
	return s, ""
}

// nextWord is [text.CutWord] for names and speech, in which punctuation also ends a word.
func nextWord(s string) (word, rest string) {
	s = strings.TrimLeftFunc(s, endsWord)
	if end := strings.IndexFunc(s, endsWord); end >= 0 {
		return s[:end], s[end:]
	}
	return s, ""
}

func endsWord(r rune) bool {
	if r >= 'a' && r <= 'z' {
		return false
	}
	return unicode.IsSpace(r) || unicode.IsPunct(r)
}

// fit says how closely typed words must match a name.
type fit bool

const (
	whole  fit = true
	prefix fit = false
)

// fits tries whole words first, so that "rat" is the rat even beside the ratcatcher.
var fits = [...]fit{whole, prefix}

func (f fit) word(known, typed string) bool {
	if f == prefix && len(known) > len(typed) {
		// Chinese and Japanese leave no spaces, so a word may start anywhere in a name.
		if first, _ := utf8.DecodeRuneInString(typed); first >= utf8.RuneSelf && unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			return strings.Contains(known, typed)
		}
		known = known[:len(typed)]
	}
	return strings.EqualFold(known, typed)
}

// among reports whether one typed word matches any word of known.
func (f fit) among(known, typed string) bool {
	for word, rest := nextWord(known); word != ""; word, rest = nextWord(rest) {
		if f.word(word, typed) {
			return true
		}
	}
	return false
}

// names reports whether every typed word matches a keyword or a word of the name.
func (f fit) names(typed, name string, keywords ...string) bool {
	word, rest := nextWord(typed)
	if word == "" {
		return false
	}
	for ; word != ""; word, rest = nextWord(rest) {
		if !slices.ContainsFunc(keywords, func(k string) bool { return f.among(k, word) }) && !f.among(text.Strip(name), word) {
			return false
		}
	}
	return true
}

// findNamed returns the entry of a list that typed names, or nil.
func findNamed[T any](list []T, typed string, name func(*T) string) *T {
	for _, f := range fits {
		for i := range list {
			if f.names(typed, name(&list[i])) {
				return &list[i]
			}
		}
	}
	return nil
}
