// Package mutant shows that a check can fail, by building the product with a fault in it.
// The fault is laid over the source by the go command, and no file changes.
package mutant

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var enabled = flag.Bool("mutants", false, "compile faults into the product, and require each to be caught")

// Mutant is one fault.
type Mutant struct {
	Name string
	// File is a source file's path from the repository's root.
	File string
	// Edits is pairs of what the file says, exactly once, and what it says instead.
	Edits []string
	// CaughtBy is a pattern for the complaint that it must draw.
	CaughtBy string
}

// Each runs a subtest for each mutant, in a package two folders below the root. Without
// -mutants it only checks that each still fits its file.
func Each(t *testing.T, mutants []Mutant, try func(*testing.T, Mutant)) {
	for _, m := range mutants {
		t.Run(m.Name, func(t *testing.T) {
			if m.overlay(t); !*enabled {
				t.Skip("compiles the product again: use -mutants")
			}
			try(t, m)
		})
	}
}

// Catch runs "go VERB ARGS" with the fault, and requires it to fail with a line that has
// lead and then the expected complaint.
func (m Mutant) Catch(t *testing.T, lead, verb string, args ...string) {
	command := exec.Command("go", slices.Concat([]string{verb, "-overlay", m.overlay(t)}, args)...)
	output, err := command.CombinedOutput()
	verdict := regexp.MustCompile(lead + `.*(` + m.CaughtBy + `).*`).Find(output)
	if err == nil || verdict == nil {
		t.Fatalf("not caught as expected:\n%s", output)
	}
	t.Logf("%.200s", verdict)
}

func (m Mutant) overlay(t *testing.T) string {
	original, _ := filepath.Abs(filepath.Join("..", "..", m.File))
	source, err := os.ReadFile(original)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(m.Edits); i += 2 {
		if strings.Count(string(source), m.Edits[i]) != 1 {
			t.Fatalf("%s no longer says %q exactly once", m.File, m.Edits[i])
		}
	}
	dir := t.TempDir()
	faulty, overlay := filepath.Join(dir, "faulty.go"), filepath.Join(dir, "overlay.json")
	replace, _ := json.Marshal(map[string]any{"Replace": map[string]string{original: faulty}})
	if err := errors.Join(
		os.WriteFile(faulty, []byte(strings.NewReplacer(m.Edits...).Replace(string(source))), 0o600),
		os.WriteFile(overlay, replace, 0o600),
	); err != nil {
		t.Fatal(err)
	}
	return overlay
}
