// Package version is `kingsgate version`.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Command is `kingsgate version`.
type Command struct{}

// Help gives an example.
func (Command) Help() string {
	return `It is the tag that the program was built from, or else the commit and its time:

    $ kingsgate version
    kingsgate v1.0.0 linux/amd64 go1.26.0`
}

// Run prints the version that the Go toolchain took from the module or the checkout: a
// tag, or else the commit and its time.
func (Command) Run() error {
	version := "(unknown)"
	if build, found := debug.ReadBuildInfo(); found {
		version = build.Main.Version
	}
	_, err := fmt.Printf("kingsgate %s %s/%s %s\n", version, runtime.GOOS, runtime.GOARCH, runtime.Version())
	return err
}
