package simulation

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var mutate = flag.Bool("mutants", false, "compile faults into the product, and require the simulation to catch each")

// mutant is a fault: pairs of what a source file says and what it says instead.
type mutant struct {
	name, file string
	edits      []string
	caughtBy   string
}

var mutants = []mutant{
	{
		"a batch from a closed link is accepted", "agent/keeper/apply.go",
		[]string{"if s.dropped {", "if false {", "if k.Owner(room) != s {", "if k.Owner(room) != s && !s.dropped {"},
		`differs|were made|answered|reads differently|came by`,
	},
	{
		"text is released before its commit", "agent/hub/servers.go",
		[]string{"if o.Held {", "if false {"},
		`which is not on the disk`,
	},
	{
		"a command is not sent again with its player", "agent/keeper/character.go",
		[]string{"if c.unstarted != nil {", "if false {"},
		`commands were given`,
	},
	{
		"a message posted in place overtakes one on the wire", "mudserver/region/message.go",
		[]string{" && s.detour <= r.applied", ""},
		`came by|reads differently`,
	},
	{
		"a server keeps a room that it has released", "mudserver/region/grant.go",
		[]string{"s.owned, s.room = false, nil", "s.room = nil"},
		`holds it`,
	},
}

// TestTheSimulationCanFail builds the product with each fault, by an overlay that leaves
// the source alone.
func TestTheSimulationCanFail(t *testing.T) {
	if !*mutate {
		t.Skip("compiles the product several times: use -mutants")
	}
	for _, m := range mutants {
		t.Run(m.name, func(t *testing.T) {
			output, err := exec.Command("go", "test", "-overlay", m.overlay(t), "-vet=off", "-runs", "3000").CombinedOutput()
			verdict := regexp.MustCompile(`seed \d+: .*(` + m.caughtBy + `).*`).Find(output)
			if err == nil || verdict == nil {
				t.Fatalf("not caught as expected:\n%s", output)
			}
			t.Logf("%.150s", verdict)
		})
	}
}

func (m mutant) overlay(t *testing.T) string {
	original, _ := filepath.Abs(filepath.Join("..", "..", m.file))
	source, err := os.ReadFile(original)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(m.edits); i += 2 {
		if strings.Count(string(source), m.edits[i]) != 1 {
			t.Fatalf("%s no longer says %q exactly once", m.file, m.edits[i])
		}
	}
	dir := t.TempDir()
	faulty, overlay := filepath.Join(dir, "faulty.go"), filepath.Join(dir, "overlay.json")
	replace, _ := json.Marshal(map[string]any{"Replace": map[string]string{original: faulty}})
	os.WriteFile(faulty, []byte(strings.NewReplacer(m.edits...).Replace(string(source))), 0o600)
	os.WriteFile(overlay, replace, 0o600)
	return overlay
}
