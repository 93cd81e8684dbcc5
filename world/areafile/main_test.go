package areafile

import (
	"flag"
	"testing"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // The command line may still choose another.
	m.Run()
}
