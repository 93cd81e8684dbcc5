// Package areafile reads, checks, writes and edits the files of a world.
//
// A world is made of parts: each area with its script, and the world-wide
// settings. A part is parsed alone and remembers what it defines and what it
// uses of the others, so that a change to one costs no more in a large world
// than in a small one. [Load] reads them all; a [Library] keeps a running
// world at its last good version while they change.
//
// The keys of the files are the struct tags of package world. The loader, the
// writer, the editor, the JSON Schema and the reference all follow them.
package areafile
