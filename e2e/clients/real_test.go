package clients_test

import (
	"net"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func expectIn(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s lacks %q:\n%q", what, want, got)
	}
}

const compressionStarts = "\xff\xfa\x56\xff\xf0"

func TestTelnet(t *testing.T) {
	t.Parallel()
	g := start(t)
	wire := newTap(t, g.Telnet)
	p := run(t, "telnet", wire.host, wire.port)
	p.create("Ann")
	expectIn(t, "the screen", p.screen.String(), "\x1b[38;5;208mFRESH")
	g.crossBorder(p, "Ann")
	p.do("say 你好", "You say: 你好")
	p.resize(wire)
	p.until("> ")

	p.press("never mind\x03")
	p.until("> ")
	p.do("say after", "You say: after\n> ")

	p.press("\x1d")
	p.until("telnet> ")
	p.press("mode character\r")
	const doSuppressGoAhead = "\xff\xfd\x03"
	live.Eventually(t, "character mode", func() bool { return strings.Count(wire.fromClient.String(), doSuppressGoAhead) == 2 })
	p.press("say 中文\x7f!")
	p.until("say 中文\b \b\b \b!")
	p.do("", "\nYou say: 中!")
}

func TestTinTin(t *testing.T) {
	t.Parallel()
	g := start(t)
	wire := newTap(t, g.Telnet)
	script, err := filepath.Abs("../../docs/automap.tin")
	if err != nil {
		t.Fatal(err)
	}
	p := run(t, "tt++", "-G", "-r", script, "-e", "#session k "+wire.host+" "+wire.port)
	p.create("Ann")
	expectIn(t, "the wire", wire.fromGame.String(), compressionStarts)
	expectIn(t, "the screen", p.screen.String(), "\x1b[38;2;255;136;0mFRESH")
	g.crossBorder(p, "Ann")
	p.do("say 你好", "You say: 你好")
	p.do("north", "The gate is unbarred.")
	p.do("#showme {In $room[name].}", `In The "North" Gate.`)
	// The map knows the way through two rooms and over the border.
	p.do("#map run {Forest Edge}", "The trees begin here.")
	p.do("west", "Exits: north")
	g.restartUnder(p)
	p.resize(wire)
}

func TestTinTinInBig5(t *testing.T) {
	t.Parallel()
	g := start(t)
	bob := g.Login("Bob")
	wire := newTap(t, g.Telnet)
	p := run(t, "tt++", "-G", "-e", "#config charset BIG5TOUTF8;#session k "+wire.host+" "+wire.port)
	p.create("許會一")
	p.do("say 功蓋", "You say: 功蓋")
	expectIn(t, "the wire", wire.fromClient.String(), "say \xa5\x5c\xbb\x5c")
	bob.Until("許會一 says: 功蓋")
	bob.Send("say 會😀许")
	p.until("Bob says: 會??")
}

func TestTinTinAsScreenReaderOverTLS(t *testing.T) {
	t.Parallel()
	g := start(t)
	p := run(t, "tt++", "-G", "-s", "-e", "#ssl k "+strings.Replace(g.tls, ":", " ", 1))
	p.create("Ann")
	p.do("screenreader", "Screen reader mode is on.")
	g.crossBorder(p, "Ann")
}

func TestTinyFugue(t *testing.T) {
	t.Parallel()
	g := start(t)
	wire := newTap(t, g.Telnet)
	p := run(t, "tf5", "-v", "-f", wire.host, wire.port)
	p.create("Ann")
	expectIn(t, "the wire", wire.fromGame.String(), compressionStarts)
	g.crossBorder(p, "Ann")
	g.Login("Bob").Send("say café 中")
	p.until("Bob says: cafe ?")
	g.restartUnder(p)
	p.do("width", "Your width is 99 columns.")
	p.resize(wire)
}

func TestTinyFugueOverTLS(t *testing.T) {
	t.Parallel()
	g := start(t)
	host, port, _ := net.SplitHostPort(g.tls)
	p := run(t, "tf5", "-v", "-f", "-n", "-c/connect -x "+host+" "+port)
	p.create("Ann")
	p.do("quit", "closed")
}
