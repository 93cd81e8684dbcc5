// Package data holds the files built into the program: the starter world, and
// the rules and help that every world starts from.
package data

import (
	"embed"
	"io/fs"
)

//go:embed world defaults
var files embed.FS

var (
	// World is the starter world, laid out as a world folder.
	World = folder("world")
	// Defaults has the rules.yaml and help.yaml over which a world's own are laid.
	Defaults = folder("defaults")
)

func folder(name string) fs.FS {
	sub, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // Only an invalid name fails, and the names are constants.
	}
	return sub
}
