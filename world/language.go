package world

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Validate refuses synonyms that could never be typed as one word.
func (s *Synonyms) Validate() error {
	if len(s.Typed) == 0 {
		return fmt.Errorf("give a word that players may type for %q, or remove the line", s.Word)
	}
	for _, typed := range s.Typed {
		if strings.ContainsFunc(typed, unicode.IsSpace) {
			return fmt.Errorf("%q is more than one word; write several names as a list, [one, two]", typed)
		}
	}
	return nil
}

// Vocabulary turns what players type in a world's language into the game's own words.
type Vocabulary map[string]string

// NewVocabulary indexes synonyms. Of two that give the same typed word, the first wins.
// Those for "cast spark" stand for spark only after cast.
func NewVocabulary(synonyms []Synonyms) Vocabulary {
	v := Vocabulary{}
	for _, s := range synonyms {
		own := strings.Join(strings.Fields(strings.ToLower(s.Word)), " ")
		cut := strings.LastIndexByte(own, ' ') + 1
		for _, typed := range s.Typed {
			if key := own[:cut] + text.Fold(typed); v[key] == "" {
				v[key] = own[cut:]
			}
		}
	}
	return v
}

// Translate returns the game's word for a typed one, or else the word as it is.
func (v Vocabulary) Translate(word string) string { return cmp.Or(v[text.Fold(word)], word) }

// TranslateAfter is [Vocabulary.Translate] with only the words that belong to a verb.
func (v Vocabulary) TranslateAfter(verb, word string) string {
	return cmp.Or(v[verb+" "+text.Fold(word)], word)
}

// CommandLabel names a command in a list: by the world's first word for it, if any, and its own.
func (s *Settings) CommandLabel(name string) string {
	for _, synonyms := range s.Commands {
		if strings.EqualFold(synonyms.Word, name) {
			return synonyms.Typed[0] + "(" + name + ")"
		}
	}
	return name
}
