package workshop

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

const mostFound = 60

type found struct {
	Kind string `json:"kind"`
	Ref  string `json:"ref"`
	Name string `json:"name"`
}

// search finds things of one kind, or of any, that have all the words in their names and ids.
// An edit replaces an area whole, so they are read outside the hub.
func (w *workshop) search(r *request) {
	kind, words := r.Query.Get("kind"), strings.Fields(text.Fold(r.Query.Get("words")))
	areas := slices.DeleteFunc(w.Env.World.Areas(), func(a *world.Area) bool { return w.Builder.Files(a.ID) == nil })
	r.Reply(func() any {
		all := []found{}
		consider := func(its, ref, name string) {
			if kind != "" && kind != its || len(all) == mostFound {
				return
			}
			name = text.Strip(name)
			if folded := text.Fold(ref + " " + name); !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) }) {
				all = append(all, found{its, ref, name})
			}
		}
		for _, a := range areas {
			for i := range a.Rooms {
				consider("room", a.Rooms[i].Ref, a.Rooms[i].Title)
			}
			for i := range a.Items {
				consider("item", a.Items[i].Ref, a.Items[i].Name)
			}
			for i := range a.NPCs {
				consider("npc", a.NPCs[i].Ref, a.NPCs[i].Name)
			}
			for i := range a.Quests {
				consider("quest", a.Quests[i].Ref, a.Quests[i].Name)
			}
		}
		return all
	}, nil)
}
