package convert

import (
	"fmt"
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

// programs writes each program out once in an area, however many things there run it.
type programs struct {
	byNumber map[int]*diku.Program
	written  map[programInArea]owner
	used     map[*diku.Program]bool
}

type programInArea struct {
	number int
	area   *Area
}

func (c *converter) indexPrograms() {
	c.programs = programs{map[int]*diku.Program{}, map[programInArea]owner{}, map[*diku.Program]bool{}}
	for i, program := range c.source.Programs {
		c.programs.byNumber[program.Number] = &c.source.Programs[i]
	}
}

// keep puts what has no equivalent in a comment above its owner, followed by the
// program of that number unless it is None.
func (c *converter) keep(o owner, kept diku.Leftover, number int) {
	what, body := kept.Kind, kept.Text
	if number != diku.None {
		what = fmt.Sprintf("%s %d", kept.Kind, number)
		body = strings.TrimPrefix(body+"\n"+c.programText(o, number), "\n")
	}
	o.comment(leftoverComment(what, body))
	c.report.keep(kept, what, o.String())
}

func (c *converter) programText(o owner, number int) string {
	program := c.programs.byNumber[number]
	if program == nil {
		return "(it is not in the source)"
	}
	if first, ok := c.programs.written[programInArea{number, o.area}]; ok {
		return "(written out at " + first.path + ")"
	}
	c.programs.written[programInArea{number, o.area}], c.programs.used[program] = o, true
	return program.Text
}

func leftoverComment(what, body string) string {
	body = strings.TrimRight(body, " \t\n")
	if !strings.Contains(body, "\n") {
		return "Not converted, " + what + ": " + body
	}
	return "Not converted, " + what + ":\n  " + strings.ReplaceAll(body, "\n", "\n  ")
}

// leftovers places all that has no equivalent, and returns what belongs to no area.
func (c *converter) leftovers() string {
	homeless := c.source.Leftovers
	for _, a := range c.source.Attachments {
		if o := c.ownerOf(a.Class, a.Owner); o.area != nil {
			c.keep(o, a.Leftover, a.Program)
		} else {
			a.Text = fmt.Sprintf("for %s %d, which is not in the source: %s", a.Class, a.Owner, a.Text)
			homeless = append(homeless, a.Leftover)
		}
	}
	for i, program := range c.source.Programs {
		if !c.programs.used[&c.source.Programs[i]] {
			text := fmt.Sprintf("#%d, which nothing runs by itself\n%s", program.Number, program.Text)
			c.keep(owner{c.areas[program.Area], ""}, diku.Leftover{Place: program.Place, Kind: program.Kind, Text: text}, diku.None)
		}
	}
	for _, area := range c.source.Areas {
		for _, kept := range area.Leftovers {
			c.keep(owner{c.areas[area], ""}, kept, diku.None)
		}
	}
	var texts []string
	for _, kept := range homeless {
		texts = append(texts, leftoverComment(kept.Kind, kept.Text))
		c.report.keep(kept, kept.Kind, "the end of this report")
	}
	return strings.Join(texts, "\n")
}

func (c *converter) ownerOf(class diku.Class, number int) owner {
	switch {
	case class == diku.RoomClass && c.rooms[number] != nil:
		return c.rooms[number].owner
	case class == diku.NPCClass && c.npcs[number] != nil:
		return c.npcs[number].owner
	case class == diku.ItemClass && c.items[number] != nil:
		return c.items[number].owner
	}
	return owner{}
}
