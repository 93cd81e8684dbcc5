package world

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

type identified interface{ id() string }

func (r Race) id() string     { return r.ID }
func (c Class) id() string    { return c.ID }
func (a Ability) id() string  { return a.ID }
func (s Social) id() string   { return s.ID }
func (r Rank) id() string     { return r.ID }
func (s Stage) id() string    { return s.ID }
func (b Building) id() string { return b.ID }

func byID[T identified](list []T, id string) *T {
	if id == "" {
		return nil
	}
	for i := range list {
		if list[i].id() == id {
			return &list[i]
		}
	}
	return nil
}

func ids[T identified](list []T) []string {
	all := make([]string, len(list))
	for i := range list {
		all[i] = list[i].id()
	}
	return all
}

// Race returns the race with that id, or nil.
func (r *Rules) Race(id string) *Race { return byID(r.Races, id) }

// Class returns the class with that id, or nil.
func (r *Rules) Class(id string) *Class { return byID(r.Classes, id) }

// Social returns the social with that verb, or nil.
func (r *Rules) Social(id string) *Social { return byID(r.Socials, id) }

// Skill returns the skill with that verb, or nil.
func (r *Rules) Skill(id string) *Ability { return byID(r.Skills, id) }

// Ability returns the skill or spell with that id, or nil.
func (r *Rules) Ability(id string) *Ability {
	if skill := r.Skill(id); skill != nil {
		return skill
	}
	return byID(r.Spells, id)
}

// IDs lists the values allowed in a field tagged rule:"kind".
func (r *Rules) IDs(kind string) []string {
	switch kind {
	case "slot":
		return r.Slots
	case "race":
		return ids(r.Races)
	case "class":
		return ids(r.Classes)
	case "skill":
		return ids(r.Skills)
	case "spell":
		return ids(r.Spells)
	case "ability":
		return slices.Concat(ids(r.Skills), ids(r.Spells))
	case "social":
		return ids(r.Socials)
	case "rank":
		return ids(r.Kingdoms.Ranks)
	case "stage":
		return ids(r.Kingdoms.Stages)
	}
	return nil
}

// HasPuzzleVerb reports whether a move of one of the room's puzzles starts with a word.
func (r *Room) HasPuzzleVerb(verb string) bool {
	for _, puzzle := range r.Puzzles {
		for _, move := range puzzle.Steps {
			for _, wording := range move.Do {
				if wanted, _ := text.CutWord(wording); strings.EqualFold(wanted, verb) {
					return true
				}
			}
		}
	}
	return false
}
