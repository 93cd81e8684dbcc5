package live

import (
	"net"
	"strings"
	"testing"
	"time"
)

// Password is every player's password.
const Password = "secret"

// Player is a raw connection that negotiates nothing.
type Player struct {
	net.Conn
	// Greeted is what it was shown on entering the game.
	Greeted string

	t        testing.TB
	unread   []byte
	skipping int
}

// Dial connects, and closes the connection when the test ends.
func (g *Game) Dial() *Player {
	g.t.Helper()
	conn, err := g.Host.Dial(g.t.Context(), "tcp", g.Telnet)
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() { _ = conn.Close() })
	return &Player{Conn: conn, t: g.t}
}

// Login connects and plays a character, new or not.
func (g *Game) Login(name string) *Player {
	g.t.Helper()
	p := g.Dial()
	p.Until("Name: ")
	p.Send(name)
	if strings.Contains(p.Until("assword: "), "new character") {
		p.Send(Password)
		p.Until("assword: ")
	}
	p.Send(Password)
	p.Greeted = p.Until("\nExits:") + p.Until("> ")
	return p
}

// Send types lines, in one write.
func (p *Player) Send(lines ...string) {
	p.t.Helper()
	if _, err := p.Write([]byte(strings.Join(lines, "\r\n") + "\r\n")); err != nil {
		p.t.Fatal(err)
	}
}

// Until returns what is shown up to and including want, with plain line ends and no telnet commands.
func (p *Player) Until(want string) string {
	p.t.Helper()
	shown, err := p.read(want)
	if err != nil {
		p.t.Fatalf("waiting for %q: %v, after:\n%s", want, err, shown)
	}
	return shown
}

// UntilClosed returns what is shown before the game hangs up.
func (p *Player) UntilClosed() string {
	p.t.Helper()
	shown, err := p.read("\x00")
	if timeout, ok := err.(net.Error); ok && timeout.Timeout() { //nolint:errorlint // Reads do not wrap their timeouts.
		p.t.Fatalf("the connection stays open, after:\n%s", shown)
	}
	return shown
}

// Do types a line and returns what is shown up to the prompt that follows want.
func (p *Player) Do(line, want string) string {
	p.t.Helper()
	p.Send(line)
	return p.Until(want) + p.Until("> ")
}

func (p *Player) read(want string) (string, error) {
	_ = p.SetReadDeadline(time.Now().Add(Patience))
	buffer := make([]byte, 64<<10)
	for {
		if i := strings.Index(string(p.unread), want); i >= 0 {
			shown := string(p.unread[:i+len(want)])
			p.unread = p.unread[len(shown):]
			return shown, nil
		}
		n, err := p.Read(buffer)
		if err != nil {
			return string(p.unread), err
		}
		for _, b := range buffer[:n] {
			p.take(b)
		}
	}
}

// take drops carriage returns, and the offers that are all the telnet a silent client gets.
func (p *Player) take(b byte) {
	const interpretAsCommand, offerSize = 255, 3
	switch {
	case p.skipping > 0:
		p.skipping--
	case b == interpretAsCommand:
		p.skipping = offerSize - 1
	case b != '\r':
		p.unread = append(p.unread, b)
	}
}
