// Package rom reads the area files of ROM 2.4 and Merc 2.x.
//
// The two use the same section names for different layouts, and their online editors write
// the same header, so each record is told apart by its own shape.
package rom

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

// Both reset an area that has players in it every fifteen of their minute-long ticks.
const resetEvery = 15 * time.Minute

// reader reads one file into the world.
type reader struct {
	scanner
	files *diku.Files
	world *diku.World
	area  *diku.Area
	// What the layouts met so far say about the dialect.
	sawROM, sawMerc bool
}

// Read reads the named area and help files.
func Read(files *diku.Files, names []string) (*diku.World, error) {
	world := &diku.World{Dialect: "ROM", Colours: diku.BraceCodes}
	var sawROM, sawMerc, sawColour bool
	for _, name := range names {
		content, err := files.Read(name)
		if err != nil {
			return nil, err
		}
		r := reader{scanner: scanner{rest: content, at: diku.Place{File: name, Line: 1}}, files: files, world: world}
		if r.sections(); r.err != nil {
			return nil, r.err
		}
		sawROM, sawMerc = sawROM || r.sawROM, sawMerc || r.sawMerc
		sawColour = sawColour || strings.Contains(content, "{x")
	}
	if sawMerc && !sawROM {
		world.Dialect = "Merc"
		if !sawColour { // Colour is a patch to Merc; without it a brace is a brace.
			world.Colours = diku.NoColours
		}
	}
	return world, nil
}

func (r *reader) sections() {
	for r.err == nil {
		at := r.place()
		if !r.accept('#') {
			r.expected("a section such as #ROOMS, or #$ to end the file")
			return
		}
		if r.accept('$') {
			return
		}
		switch name := strings.ToUpper(r.word()); name {
		case "AREA":
			r.header(r.newArea(at))
		case "AREADATA":
			r.keyedHeader(r.newArea(at))
		case "MOBILES", "MOBOLD":
			r.npcs(name == "MOBOLD")
		case "OBJECTS", "OBJOLD":
			r.items(name == "OBJOLD")
		case "ROOMS":
			r.rooms()
		case "RESETS":
			r.resets()
		case "SHOPS":
			r.shops()
		case "SPECIALS":
			r.specials()
		case "MOBPROGS":
			r.mobprogs()
		case "HELPS":
			r.helps()
		case "SOCIALS":
			r.leftover(at, diku.Social, name)
		default:
			if name == "" || !isLetter(name[0]) {
				r.failf("#%.20s is outside any section", name)
			}
			r.leftover(at, diku.OtherSection, name)
		}
	}
}

// sawMercLayout notes a record in Merc's layout, which ROM keeps in sections marked as old.
func (r *reader) sawMercLayout(old bool) {
	r.sawROM, r.sawMerc = r.sawROM || old, r.sawMerc || !old
}

func (r *reader) newArea(at diku.Place) *diku.Area {
	stem := diku.Stem(at.File)
	r.area = &diku.Area{Place: at, ID: stem, Name: stem, ResetEvery: resetEvery}
	r.world.Areas = append(r.world.Areas, r.area)
	return r.area
}

// current is the area that a section adds to. A file with no header continues the last one.
func (r *reader) current() *diku.Area {
	if n := len(r.world.Areas); n > 0 {
		return r.world.Areas[n-1]
	}
	return r.newArea(r.at)
}

func (r *reader) header(a *diku.Area) {
	first := r.string()
	if b := r.peek(); b == '#' || b == 0 {
		r.sawMerc = true
		setMercName(a, first)
		return
	}
	r.sawROM = true
	a.Name = r.string()
	a.Credits = strings.TrimSuffix(takeLevels(a, r.string()), " "+a.Name)
	r.number() // The range of numbers, which nothing needs.
	r.number()
}

var levelRange = regexp.MustCompile(`^[{\[]\s*(?:(\d+)[\s-]+(\d+)|[^}\]]{0,8})\s*[}\]]\s*`)

// takeLevels returns credits without the "{ 5 10}" that starts them.
func takeLevels(a *diku.Area, credits string) string {
	if m := levelRange.FindStringSubmatch(credits); m != nil {
		a.MinLevel, _ = strconv.Atoi(m[1])
		a.MaxLevel, _ = strconv.Atoi(m[2])
		credits = credits[len(m[0]):]
	}
	return strings.Join(strings.Fields(credits), " ")
}

// setMercName takes "{ 5 10} Builder Name of the Area" apart.
func setMercName(a *diku.Area, header string) {
	a.Name = takeLevels(a, header)
	if builder, name, ok := strings.Cut(a.Name, " "); ok && levelRange.MatchString(header) {
		a.Credits, a.Name = builder, name
	}
}

func (r *reader) keyedHeader(a *diku.Area) {
	builders := ""
	for r.err == nil {
		switch key := strings.ToLower(r.word()); key {
		case "name":
			setMercName(a, r.string())
		case "credits":
			a.Credits = strings.TrimSuffix(takeLevels(a, r.string()), " "+a.Name)
		case "builders", "author":
			builders = strings.TrimSpace(r.string())
		case "vnums":
			r.number()
			r.number()
		case "security", "recall":
			r.number()
		case "end":
			if builders != "" && !strings.EqualFold(builders, "none") && !strings.Contains(a.Credits, builders) {
				a.Credits = strings.TrimPrefix(a.Credits+"; "+builders, "; ")
			}
			return
		default:
			a.Flags = append(a.Flags, key+" "+strings.TrimSuffix(r.restOfLine(), "~"))
		}
	}
}

func (r *reader) helps() {
	for r.err == nil {
		help := diku.Help{Place: r.place(), Level: r.number(), Keywords: r.string()}
		if strings.HasPrefix(help.Keywords, "$") {
			return
		}
		// A leading dot protects the white space after it.
		help.Text = strings.TrimPrefix(r.text(), ".")
		r.world.Helps = append(r.world.Helps, help)
	}
}

var sectionStart = regexp.MustCompile(`\n[ \t]*#(\$|[A-Za-z]{4})`)

// leftover keeps a section that has no equivalent as text.
func (r *reader) leftover(at diku.Place, kind, name string) {
	end := sectionStart.FindStringIndex(r.rest)
	if end == nil {
		r.failf("the file ends inside #%.20s; it is cut short", name)
		return
	}
	kept := diku.Leftover{Place: at, Kind: kind, Text: "#" + name + r.take(end[0])}
	if r.area != nil {
		r.area.Leftovers = append(r.area.Leftovers, kept)
	} else {
		r.world.Leftovers = append(r.world.Leftovers, kept)
	}
}
