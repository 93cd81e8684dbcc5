// Package render puts the agent's words into the world's language, and into passages that are
// rendered once for each kind of terminal, however many read them.
package render

import (
	"sync"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Renderer is not safe for concurrent use.
type Renderer struct {
	// Phrases is replaced when the world's messages change.
	Phrases *text.Phrasebook

	markup  []byte
	passage text.Passage
	kept    *Kept // A copy of passage, if anyone has needed one.
}

// New returns a renderer that speaks the engine's own English.
func New() *Renderer { return &Renderer{Phrases: text.NewPhrasebook(nil)} }

// Format returns a phrase as markup, in the world's words.
func (r *Renderer) Format(phrase text.Phrase, args ...any) string {
	return r.Phrases.Format(phrase, args...)
}

// Passage prepares markup, whose last line needs no end, to be shown. It is good until the next
// passage is made, which any text for a session does.
func (r *Renderer) Passage(markup string) *text.Passage {
	return r.ended(append(r.markup[:0], markup...))
}

// Phrase is [Renderer.Passage] for what [Renderer.Format] would return.
func (r *Renderer) Phrase(phrase text.Phrase, args ...any) *text.Passage {
	return r.ended(r.Phrases.Append(r.markup[:0], phrase, args...))
}

func (r *Renderer) ended(markup []byte) *text.Passage {
	if r.markup = markup; len(markup) > 0 && markup[len(markup)-1] != '\n' {
		r.markup = append(markup, '\n')
	}
	return r.Lines(r.markup)
}

// Lines is [Renderer.Passage] for whole lines, which it does not copy.
func (r *Renderer) Lines(markup []byte) *text.Passage {
	r.passage.Reset(markup)
	r.kept = nil
	return &r.passage
}

// Kept is a passage that stays good until all who wait for it have released it.
type Kept struct {
	text.Passage
	markup  []byte
	readers int
}

// spare spares a game in which most text awaits a commit the garbage of its copies.
var spare = sync.Pool{New: func() any { return new(Kept) }}

// Keep returns a copy of a passage, which all who keep the latest one share.
func (r *Renderer) Keep(passage *text.Passage) *Kept {
	k := r.kept
	if k == nil || passage != &r.passage {
		k = spare.Get().(*Kept)
		k.markup = append(k.markup[:0], passage.Markup()...)
		if k.Reset(k.markup); passage.Hangs() {
			k.Hang()
		}
	}
	if k.readers++; passage == &r.passage {
		r.kept = k
	}
	return k
}

// Release says that one reader is done with a kept passage. One that is never released is merely not used again.
func (r *Renderer) Release(k *Kept) {
	if k.readers--; k.readers == 0 {
		if r.kept == k {
			r.kept = nil
		}
		spare.Put(k)
	}
}
