package balance

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/world/plan/tiles"
)

const (
	mapWidth, mapHeight = 76, 22
	mapLetters          = "abcdefghijklmnopqrstuvwxyz"
	mapRegions          = 15
)

var mapColours = []string{"cyan", "yellow", "green", "magenta", "blue", "red"}

// A region is the part of one area that one server holds.
type region struct {
	Name    string `json:"name"`
	Area    string `json:"area"`
	Server  string `json:"server"`
	Rooms   int    `json:"rooms"`
	Players int    `json:"players"`
	owner   int32
}

func (b *Balancer) drawMap(r *admin.Request) error {
	var only string
	if r.Args[0] != "" {
		area, err := r.Area(r.Args[0])
		if err != nil {
			return err
		}
		only = area.ID
	}
	var markup string
	var regions []region
	finish := r.Later()
	b.study(b.env.AtOnce, func(s *survey) error {
		nodes := s.nodes(only)
		if only == "" {
			nodes = slices.DeleteFunc(slices.Clone(s.node), func(v int32) bool { return v < 0 })
		}
		regions = s.tally(nodes)
		markup = s.draw(nodes) + s.legend(regions)
		return nil
	}, func(err error) {
		r.Reply(markup, map[string]any{"regions": regions})
		finish(err)
	})
	return nil
}

// tally lists the regions that some rooms make, the fullest first.
func (s *survey) tally(nodes []int32) []region {
	regions, place := []region{}, map[[2]int32]int{}
	for _, v := range nodes {
		key := [2]int32{s.graph.Area[v], s.Owner[v]}
		if _, ok := place[key]; !ok {
			place[key], regions = len(regions), append(regions, region{Area: s.rooms[v].Area, owner: s.Owner[v]})
		}
		r := &regions[place[key]]
		r.Rooms, r.Players = r.Rooms+1, r.Players+int(s.Players[v])
	}
	for key, i := range place {
		regions[i].Name = regionName(s.areas[key[0]], regions[i].Rooms)
		if int(key[1]) < len(s.live) {
			regions[i].Server = s.live[key[1]].Name
		}
	}
	slices.SortStableFunc(regions, func(a, b region) int { return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(b.Rooms, a.Rooms)) })
	return regions
}

// symbol is a server's letter in its colour, in capitals where there are players.
func (s *survey) symbol(owner int32, occupied bool) string {
	if int(owner) == len(s.live) {
		return "?"
	}
	letter, colour := string(mapLetters[int(owner)%len(mapLetters)]), mapColours[int(owner)%len(mapColours)]
	if occupied {
		return "{bold}{bright-" + colour + "}" + strings.ToUpper(letter) + "{/}"
	}
	return "{" + colour + "}" + letter + "{/}"
}

// draw shrinks the rooms to fit a terminal. Where several share a character, the fullest shows.
func (s *survey) draw(nodes []int32) string {
	if len(nodes) == 0 {
		return ""
	}
	at := s.graph.At
	low, size := tiles.Bounds(at, nodes)
	width, height := int(size.X), int(size.Y)
	columns, rows := min(width, mapWidth), min(height, mapHeight)
	if 2*width <= mapWidth { // A character is about twice as tall as it is wide.
		columns = 2 * width
	}
	shown := slices.Repeat([]int32{-1}, columns*rows)
	for _, v := range nodes {
		cell := &shown[int(low.Y+size.Y-1-at[v].Y)*rows/height*columns+int(at[v].X-low.X)*columns/width]
		if *cell < 0 || s.Players[v] > s.Players[*cell] {
			*cell = v
		}
	}
	var picture strings.Builder
	for row := range slices.Chunk(shown, columns) {
		var line strings.Builder
		for _, v := range row {
			if v < 0 {
				line.WriteByte(' ')
			} else {
				line.WriteString(s.symbol(s.Owner[v], s.Players[v] > 0))
			}
		}
		picture.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return "{art}" + picture.String() + "{/art}\n"
}

func (s *survey) legend(regions []region) string {
	var servers, fullest admin.Rows
	for _, server := range s.live {
		i, rooms, players := s.index(server), 0, 0
		for _, r := range regions {
			if r.owner == i {
				rooms, players = rooms+r.Rooms, players+r.Players
			}
		}
		servers.Add(admin.Markup(s.symbol(i, false)), server.Name, rooms, players, gauge(players, s.Servers[i].Capacity))
	}
	for _, r := range regions[:min(len(regions), mapRegions)] {
		fullest.Add(admin.Markup(s.symbol(r.owner, r.Players > 0)), r.Name, r.Server, r.Rooms, r.Players)
	}
	note := "Capitals mark rooms with players."
	if len(regions) > mapRegions {
		note += " " + admin.Count(len(regions)-mapRegions, "quieter region") + " left out."
	}
	return servers.Under("", "SERVER", "ROOMS", "PLAYERS", "OF SPLIT CAPACITY") + "\n" + fullest.Under("", "REGION", "SERVER", "ROOMS", "PLAYERS") + note
}
