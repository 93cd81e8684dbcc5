package clients_test

import (
	"io"
	"net"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/certificate/certtest"
)

// game is a running game with a port of every kind.
type game struct {
	*live.Game
	big5, tls         string
	certFile, keyFile string
}

func start(t *testing.T, flags ...string) *game {
	t.Helper()
	dir := t.TempDir()
	g := &game{certFile: filepath.Join(dir, "cert.pem"), keyFile: filepath.Join(dir, "key.pem")}
	certtest.Write(t, "first", g.certFile, g.keyFile)
	g.Game = live.Up(t, append([]string{
		"--world", "testdata/world", "--charset-port", "big5=127.0.0.1:0",
		"--tls", "127.0.0.1:0", "--tls-cert", g.certFile, "--tls-key", g.keyFile,
	}, flags...)...)
	ports := regexp.MustCompile(`(\d+) in big5, or TLS at ([\d.:]+)`).FindStringSubmatch(g.Ready)
	if ports == nil {
		t.Fatalf("the ready line lacks a port: %s", g.Ready)
	}
	g.big5, g.tls = "127.0.0.1:"+ports[1], ports[2]
	return g
}

// crossBorder walks a player from the square to a room on another server, and back.
func (g *game) crossBorder(p *program, name string) {
	p.t.Helper()
	_, home := g.Where(name)
	for _, s := range g.Status().Servers {
		if s.Name != home {
			g.Console("move", "forest", s.Name)
		}
	}
	p.do("east", "The trees begin here.")
	if _, away := g.Where(name); away == home {
		p.t.Errorf("both rooms are on %s", home)
	}
	p.do("west", "Market Square")
	p.until("Exits:")
}

// restartUnder replaces the agent while the player has a compressed stream open.
func (g *game) restartUnder(p *program) {
	p.t.Helper()
	g.Console("restart")
	p.do("say still here", "You say: still here")
	p.do("help", "inventory") // Long enough to be deflated.
}

// tap records one connection's bytes on their way between a client and the game.
type tap struct {
	host, port           string
	fromClient, fromGame recording
}

func newTap(t *testing.T, address string) *tap {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	far, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = listener.Close(), far.Close() })
	wire := &tap{}
	wire.host, wire.port, _ = net.SplitHostPort(listener.Addr().String())
	go func() {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		defer near.Close()
		go func() { _, _ = io.Copy(far, io.TeeReader(near, &wire.fromClient)) }()
		_, _ = io.Copy(near, io.TeeReader(far, &wire.fromGame))
	}()
	return wire
}
