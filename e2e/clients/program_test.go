// Package clients_test plays the real game through real clients in a pseudo-terminal.
// A test whose client is not installed is skipped.
package clients_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/text/unicode/norm"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// recording is bytes that one goroutine writes and another looks at.
type recording struct {
	lock  sync.Mutex
	bytes []byte
}

func (r *recording) Write(data []byte) (int, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.bytes = append(r.bytes, data...)
	return len(data), nil
}

func (r *recording) String() string {
	r.lock.Lock()
	defer r.lock.Unlock()
	return string(r.bytes)
}

// program is a client with a player at its keyboard.
type program struct {
	t      *testing.T
	tty    *os.File
	screen recording
	read   int // How much of the screen's text has been waited for.
}

func run(t *testing.T, name string, args ...string) *program {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		if path, err = exec.LookPath("/usr/games/" + name); err != nil {
			t.Skipf("%s is not installed", name)
		}
	}
	command := exec.Command(path, args...)
	command.Dir = t.TempDir()
	command.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + command.Dir}
	p := &program{t: t}
	if p.tty, err = pty.StartWithSize(command, &pty.Winsize{Cols: 100, Rows: 40}); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = p.tty.WriteTo(&p.screen) }()
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = p.tty.Close()
		if t.Failed() {
			t.Logf("%s showed:\n%s", name, p.text())
		}
	})
	return p
}

var terminalControls = regexp.MustCompile("\x1b(\\[[0-?]*[ -/]*[@-~]|[()]B|[=>78])|\r")

// text is normalised because TinTin++ turns some Big5 codes into Unicode's compatibility forms.
func (p *program) text() string {
	return norm.NFC.String(terminalControls.ReplaceAllString(p.screen.String(), ""))
}

// until waits for want, and returns what was shown since the last wait.
func (p *program) until(want string) (shown string) {
	p.t.Helper()
	live.Eventually(p.t, "the client to show "+want, func() (found bool) {
		all := p.text()
		shown, _, found = strings.Cut(all[min(p.read, len(all)):], want)
		return found
	})
	p.read += len(shown) + len(want)
	return shown + want
}

func (p *program) press(keys string) {
	p.t.Helper()
	if _, err := p.tty.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
}

func (p *program) do(line, want string) string {
	p.t.Helper()
	p.press(line + "\r")
	return p.until(want)
}

// create makes a character, and checks that its password is never shown.
func (p *program) create(name string) {
	p.t.Helper()
	p.until("Name: ")
	p.do(name, "Choose a password: ")
	p.do(live.Password, "Repeat the password: ")
	p.do(live.Password, "Exits:")
	if strings.Contains(p.text(), live.Password) {
		p.t.Error("the password was shown")
	}
}

// resize narrows the window, and checks that the square is then wrapped to fit.
func (p *program) resize(wire *tap) {
	p.t.Helper()
	const windowSize = "\xff\xfa\x1f"
	before := strings.Count(wire.fromClient.String(), windowSize)
	if err := pty.Setsize(p.tty, &pty.Winsize{Cols: 36, Rows: 40}); err != nil {
		p.t.Fatal(err)
	}
	live.Eventually(p.t, "a new window size", func() bool { return strings.Count(wire.fromClient.String(), windowSize) > before })
	p.do("look", "Carts jostle around a dry fountain,\nand pigeons")
	p.until("Exits:")
}
