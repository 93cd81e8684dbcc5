package machines

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

var install = flag.Bool("install", false, "go install the last commit by its git URL, and play it")

const module = "github.com/kingsgate-mud/kingsgate"

// A bare copy of the repository stands in for the public one, and git may use no other.
func TestGoInstallRunsOutsideTheCheckout(t *testing.T) {
	if !*install {
		t.Skip("compiles the product again, by way of the module cache: use -install")
	}
	dir := t.TempDir()
	bare := filepath.Join(dir, "origin.git")
	run := func(args ...string) string {
		command := exec.Command(args[0], args[1:]...)
		command.Dir = dir
		command.Env = append(os.Environ(), "GOBIN="+dir, "GOPRIVATE="+module, "GONOPROXY="+module, "GONOSUMDB="+module,
			"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url.file://"+bare+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	checkout, _ := filepath.Abs("../..")
	run("git", "clone", "--quiet", "--bare", checkout, bare)
	commit := run("git", "-C", bare, "rev-parse", "--short=12", "HEAD")
	run("go", "install", module+"@"+commit)
	installed := filepath.Join(dir, "kingsgate")
	if version := run(installed, "version"); !strings.Contains(version, " v") {
		t.Errorf("it does not know its version: %s", version)
	}

	g := live.Launch(t, func(args ...string) *exec.Cmd {
		command := exec.Command(installed, args...)
		command.Dir = dir
		return command
	}, "up")
	g.Login("ann").Do("say hello", "You say: hello")
}
