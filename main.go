// Kingsgate is a distributed MUD: one agent holds the players' connections, and region
// servers run the world behind it.
package main

import "github.com/kingsgate-mud/kingsgate/tools/cli"

func main() { cli.Main() }
