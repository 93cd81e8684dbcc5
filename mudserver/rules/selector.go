package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// selector is how a player points at things: sword, 2.sword, 3 bread, all.coin or all.
type selector struct {
	words string // Empty for plain "all".
	all   bool
	skip  int   // Matches to pass over.
	count int64 // How many were asked for, if a number was given.
}

// parseSelector reads a selector, or tells the actor what is wrong with its number.
func parseSelector(t *Turn, typed string) (s selector, ok bool) {
	s, ok = readSelector(typed)
	if !ok {
		refuseAmount(t)
	}
	return s, ok
}

func refuseAmount(t *Turn) Outcome {
	return refuse(t, "That is not a number you can use. Give a whole number from 1 up, such as 3.")
}

func readSelector(typed string) (s selector, ok bool) {
	s.words, ok = dropWord(typed, "the", "a", "an", "my"), true
	first, rest := text.CutWord(s.words)
	head, tail, dotted := strings.Cut(s.words, ".")
	switch {
	case strings.EqualFold(first, "all"):
		s.all, s.words = true, rest
	case dotted && strings.EqualFold(head, "all") && tail != "":
		s.all, s.words = true, tail
	case rest != "" && isNumber(first):
		s.words = rest
		s.count, ok = readAmount(first)
	case dotted && isNumber(head):
		var nth int64
		nth, ok = readAmount(head)
		s.skip, s.words = int(nth-1), tail
	}
	return s, ok
}

// isNumber reports whether a word was meant as a number, even a bad one such as -1.5.
func isNumber(word string) bool {
	return word != "" && strings.Trim(word, "0123456789+-.,") == ""
}

func readAmount(word string) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && n > 0
}

// meansCoins reports whether the selector's words can stand for money.
func (s selector) meansCoins() bool { return isOneOf(s.words, "coins", "coin", "gold", "money") }

// selectFrom returns the entries of list that s points at.
func selectFrom[T any](s selector, list []T, matches func(T, fit, string) bool) (chosen []T) {
	if s.all && s.words == "" {
		return slices.Clone(list)
	}
	for _, f := range fits {
		passed := 0
		for _, entry := range list {
			if !matches(entry, f, s.words) {
				continue
			}
			if passed < s.skip {
				passed++
				continue
			}
			if chosen = append(chosen, entry); !s.all && int64(len(chosen)) >= s.count {
				return chosen
			}
		}
		if len(chosen) > 0 {
			break
		}
	}
	return chosen
}

// selectOne returns the one entry that typed points at, if any.
func selectOne[T any](typed string, list []T, matches func(T, fit, string) bool) (entry T, found bool) {
	if s, ok := readSelector(typed); ok && !s.all {
		if chosen := selectFrom(s, list, matches); len(chosen) > 0 {
			return chosen[0], true
		}
	}
	return entry, false
}
