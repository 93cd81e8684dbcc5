package worldcmd

import (
	"bytes"
	"fmt"
	"html"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

type mapCommand struct {
	folder
	Area   string `arg:"" optional:"" help:"The area's id. Default: the area of the first start room."`
	Output string `short:"o" placeholder:"FILE" help:"Write to this file instead of standard output."`
}

func (*mapCommand) Help() string {
	return `Examples:

    kingsgate world map myworld > start.svg
    kingsgate world map myworld capital -o capital.svg`
}

func (c *mapCommand) Run() error {
	w, err := c.load()
	if err != nil {
		return err
	}
	if c.Area == "" {
		c.Area, _ = world.SplitRef(w.Settings.Start[0])
	}
	a := w.Area(c.Area)
	if a == nil {
		var ids []string
		for _, a := range w.Areas() {
			ids = append(ids, a.ID)
		}
		if near := text.Nearest(c.Area, ids); len(near) > 0 {
			return fmt.Errorf("there is no area %q; did you mean %s?", c.Area, near[0])
		}
		return fmt.Errorf("there is no area %q; an area's id is the name of its file in %s/areas", c.Area, c.Dir)
	}
	if c.Output != "" {
		return os.WriteFile(c.Output, drawArea(w, a), 0o644)
	}
	_, err = os.Stdout.Write(drawArea(w, a))
	return err
}

// Sizes in pixels.
const (
	boxWidth, boxHeight   = 116, 50
	cellWidth, cellHeight = 160, 96
	marginX, marginY      = 150, 130
	titleColumns          = 18
)

const mapStyle = `<style>
text{font:11px sans-serif;text-anchor:middle;fill:#222}
.head{font-size:20px;text-anchor:start}.key{text-anchor:start;fill:#555}.id{font-size:9px;fill:#666}.away{font-size:9px;fill:#1a5fb4}
rect{fill:#f6f1e4;stroke:#5b5240}.dark rect{fill:#cfcbc2}.start rect{stroke:#26803c;stroke-width:3}
line{stroke:#5b5240;stroke-width:1.5}.door{stroke:#b3411a;stroke-width:2.5}.stair{stroke-dasharray:3 4;stroke-opacity:.5}.one{marker-end:url(#arrow)}
</style>
<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
`

func centre(at cell) (x, y int) { return marginX + at[0]*cellWidth, marginY + at[1]*cellHeight }

func plain(markup string) string { return html.EscapeString(text.Strip(markup)) }

func drawArea(w *world.World, a *world.Area) []byte {
	cells := layOut(a)
	width, height, floors := 4*cellWidth, marginY, map[int]int{}
	for _, at := range cells {
		x, y := centre(at)
		width, height = max(width, x+marginX), max(height, y+cellHeight)
		if top, seen := floors[at[2]]; !seen || y < top {
			floors[at[2]] = y
		}
	}
	svg := &bytes.Buffer{}
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" style="background:#fff">`+"\n%s", width, height, mapStyle)
	fmt.Fprintf(svg, `<text class="head" x="16" y="30">%s</text>`+"\n", plain(a.Name))
	svg.WriteString(`<text class="key" x="16" y="50">North is up. Red: a door. Arrow: one way. Dotted: up or down. Blue: to another area. Green: a start room.</text>` + "\n")
	for _, floor := range slices.Sorted(maps.Keys(floors)) {
		if len(floors) > 1 {
			fmt.Fprintf(svg, `<text class="key" x="16" y="%d">floor %d</text>`+"\n", floors[floor]-boxHeight, floor)
		}
	}
	for i := range a.Rooms {
		for _, exit := range a.Rooms[i].Exits {
			if to, within := cells[exit.To]; within && exit.To != a.Rooms[i].Ref {
				drawExit(svg, exit, cells[a.Rooms[i].Ref], to, !slices.ContainsFunc(w.Room(exit.To).Exits, func(back world.Exit) bool { return back.To == a.Rooms[i].Ref }))
			}
		}
	}
	for i := range a.Rooms {
		drawRoom(svg, &a.Rooms[i], cells[a.Rooms[i].Ref], slices.Contains(w.Settings.Start, a.Rooms[i].Ref))
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

func drawExit(svg *bytes.Buffer, exit world.Exit, from, to cell, oneWay bool) {
	var classes []string
	if exit.Door != nil {
		classes = append(classes, "door")
	}
	if from[2] != to[2] {
		classes = append(classes, "stair")
	}
	if oneWay {
		classes = append(classes, "one")
	}
	x1, y1 := centre(from)
	x2, y2 := centre(to)
	// The line stops at the edge of the far box, where its arrow can be seen.
	dx, dy := float64(x2-x1), float64(y2-y1)
	inside := min(boxWidth/2/math.Abs(dx), boxHeight/2/math.Abs(dy))
	fmt.Fprintf(svg, `<line class="%s" x1="%d" y1="%d" x2="%.0f" y2="%.0f"/>`+"\n", strings.Join(classes, " "), x1, y1, float64(x2)-dx*inside, float64(y2)-dy*inside)
}

func drawRoom(svg *bytes.Buffer, r *world.Room, at cell, start bool) {
	class := "room"
	if r.Dark {
		class += " dark"
	}
	if start {
		class += " start"
	}
	x, y := centre(at)
	fmt.Fprintf(svg, `<g class="%s" transform="translate(%d %d)"><title>%s`, class, x, y, plain(r.Title))
	var away []string
	for _, exit := range r.Exits {
		fmt.Fprintf(svg, "\n%s: %s", plain(exit.Direction), exit.To)
		if area, _ := world.SplitRef(exit.To); area != r.Area {
			away = append(away, plain(exit.Direction)+": "+exit.To)
		}
	}
	fmt.Fprintf(svg, `</title><rect x="%d" y="%d" width="%d" height="%d" rx="5"/>`, -boxWidth/2, -boxHeight/2, boxWidth, boxHeight)
	for i, line := range titleLines(text.Strip(r.Title)) {
		fmt.Fprintf(svg, `<text y="%d">%s</text>`, i*13-8, html.EscapeString(line))
	}
	fmt.Fprintf(svg, `<text class="id" y="19">%s</text>`, r.ID)
	for i, label := range away {
		fmt.Fprintf(svg, `<text class="away" y="%d">%s</text>`, boxHeight/2+11+i*10, label)
	}
	svg.WriteString("</g>\n")
}

// titleLines fits a title into the two lines of a box.
func titleLines(title string) []string {
	lines := []string{""}
	fits := func(line string) bool { return text.Width(text.Escape(line)) <= titleColumns }
	for word := range strings.FieldsSeq(title) {
		if len(lines) == 1 && lines[0] != "" && !fits(lines[0]+" "+word) {
			lines = append(lines, "")
		}
		lines[len(lines)-1] = strings.TrimSpace(lines[len(lines)-1] + " " + word)
	}
	for i, line := range lines {
		for cut := []rune(line); !fits(lines[i]); lines[i] = string(cut) + "…" {
			cut = cut[:min(len(cut)-1, titleColumns)]
		}
	}
	return lines
}
