package rom

import (
	"path"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

func (r *reader) attach(at diku.Place, kind string, npc, program int, text string) {
	r.world.Attachments = append(r.world.Attachments, diku.Attachment{
		Leftover: diku.Leftover{Place: at, Kind: kind, Text: text},
		Class:    diku.NPCClass, Owner: npc, Program: program,
	})
}

// assignments reads lines of "M npc word", up to the S.
func (r *reader) assignments(assign func(at diku.Place, npc int, word string)) {
	for letter, ok := r.command(); ok; letter, ok = r.command() {
		if letter != 'M' {
			r.failf("expected M, * or S, found %q", letter)
		}
		at, npc, word := r.at, r.number(), r.word()
		r.restOfLine()
		assign(at, npc, word)
	}
}

func (r *reader) specials() {
	r.assignments(func(at diku.Place, npc int, name string) {
		r.attach(at, diku.SpecialProcedure, npc, diku.None, name)
	})
}

// mobprogs reads ROM's numbered programs, or Merc's list of program files.
func (r *reader) mobprogs() {
	if r.peek() != '#' {
		r.assignments(func(at diku.Place, npc int, file string) {
			r.attach(at, diku.Mobprog, npc, diku.None, "file "+file+"\n"+r.programFile(file))
		})
		return
	}
	for thing, ok := r.record(); ok; thing, ok = r.record() {
		r.world.Programs = append(r.world.Programs,
			diku.Program{Place: thing.Place, Number: thing.Number, Kind: diku.Mobprog, Text: r.text(), Area: r.current()})
	}
}

func (r *reader) programFile(file string) string {
	dir := path.Dir(r.at.File)
	for _, folder := range []string{r.files.Find(path.Join(dir, "MOBProgs")), dir} {
		if name := r.files.Find(path.Join(folder, file)); name != "" && r.err == nil {
			content, err := r.files.Read(name)
			if err != nil {
				r.failf("%v", err)
			}
			return content
		}
	}
	return "(the file was not with the area)"
}
