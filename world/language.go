package world

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Validate refuses synonyms that could never be typed as one word.
func (s *Synonyms) Validate() error {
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
func NewVocabulary(synonyms []Synonyms) Vocabulary {
	v := Vocabulary{}
	for _, s := range synonyms {
		for _, typed := range s.Typed {
			if key := text.Fold(typed); v[key] == "" {
				v[key] = strings.ToLower(s.Word)
			}
		}
	}
	return v
}

// Translate returns the game's word for a typed one, or else the word as it is.
func (v Vocabulary) Translate(word string) string {
	if len(v) > 0 {
		if own, ok := v[text.Fold(word)]; ok {
			return own
		}
	}
	return word
}
