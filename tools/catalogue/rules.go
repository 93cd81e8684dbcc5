package main

import (
	"github.com/kingsgate-mud/kingsgate/data"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

// rulePhrases lists the names and lines of the default rules, which are shown as messages are.
func rulePhrases() ([]section, error) {
	w, problems := areafile.Load(data.World, data.Defaults)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	r := w.Settings.Rules
	ability := func(a world.Ability) []string { return []string{a.ID, a.Description, a.Text, a.Fades} }
	return []section{
		each("directions", world.Directions, func(d world.Direction) []string { return []string{d.Name} }),
		{"slots", r.Slots},
		each("races", r.Races, func(x world.Race) []string { return []string{x.ID, x.Description} }),
		each("classes", r.Classes, func(x world.Class) []string { return []string{x.ID, x.Description} }),
		each("skills", r.Skills, ability),
		each("spells", r.Spells, ability),
		each("channels", r.Channels, func(x world.Channel) []string { return []string{x.ID, x.Description} }),
		each("kingdom ranks", r.Kingdoms.Ranks, func(x world.Rank) []string { return []string{x.ID} }),
		each("kingdom stages", r.Kingdoms.Stages, func(x world.Stage) []string { return []string{x.ID} }),
		each("buildings", r.Kingdoms.Buildings, func(x world.Building) []string { return []string{x.ID, x.Description} }),
		each("socials", r.Socials, func(x world.Social) []string { return []string{x.You, x.Others, x.YouAt, x.Target, x.OthersAt} }),
	}, nil
}

func each[T any](name string, list []T, phrases func(T) []string) section {
	s := section{name: name}
	for _, element := range list {
		s.phrases = append(s.phrases, phrases(element)...)
	}
	return s
}
