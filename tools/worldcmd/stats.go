package worldcmd

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/world"
)

type statsCommand struct {
	folder
	JSON bool `help:"Print the counts as JSON."`
}

type stats struct {
	Areas int `json:"areas"`
	Rooms int `json:"rooms"`
	Exits int `json:"exits"`
	NPCs  int `json:"npcs"`
	Items int `json:"items"`
}

func statsOf(w *world.World) (s stats) {
	for _, a := range w.Areas() {
		s.Areas++
		s.Rooms += len(a.Rooms)
		s.NPCs += len(a.NPCs)
		s.Items += len(a.Items)
		for i := range a.Rooms {
			s.Exits += len(a.Rooms[i].Exits)
		}
	}
	return s
}

func (s stats) String() string {
	return strings.Join([]string{admin.Count(s.Areas, "area"), admin.Count(s.Rooms, "room"), admin.Count(s.Exits, "exit"), admin.Count(s.NPCs, "NPC"), admin.Count(s.Items, "item")}, ", ")
}

func (*statsCommand) Help() string {
	return `Examples:

    kingsgate world stats myworld
    kingsgate world stats myworld --json`
}

func (c *statsCommand) Run() error {
	w, err := c.load()
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(statsOf(w))
	}
	_, err = fmt.Println(statsOf(w))
	return err
}
