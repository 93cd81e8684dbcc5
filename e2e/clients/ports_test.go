package clients_test

import (
	"crypto/tls"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/certificate/certtest"
)

// at returns the game as reached through another of its ports.
func (g *game) at(address string) *live.Game {
	other := *g.Game
	other.Telnet = address
	return &other
}

func TestPlayersOnDifferentCharsetsTalk(t *testing.T) {
	t.Parallel()
	g := start(t, "--charset", "GBK")
	ann, bob, cy := g.at(g.big5).Login("Ann"), g.Login("Bob"), g.Login("Cy")
	cy.Do("charset UTF8", "Your charset is utf-8.")
	cy.Send("quit")
	cy.UntilClosed()
	cy = g.Login("Cy")
	ann.Do("say \xb3\x5c\xb7\x7c", "You say: \xb3\x5c\xb7\x7c")
	bob.Until("Ann says: \xd4\x53\x95\xfe")
	cy.Until("Ann says: 許會")
}

func TestSettingsCommands(t *testing.T) {
	t.Parallel()
	ann := start(t).Login("Ann")
	for _, step := range [][2]string{
		{"width", "Lines are not wrapped."},
		{"width 5", "That is not one of the choices: width [auto|off|20-1000]"},
		{"width 40", "Your width is 40 columns."},
		{"look", "dry fountain, and\npigeons"},
		{"width OFF", "Lines are not wrapped."},
		{"color 256", "\x1b[38;5;208morange"},
		{"colour auto", "Colour is off."},
		{"charset klingon", "That is not one of the choices"},
		{"screenreader on", "Screen reader mode is on."},
	} {
		ann.Do(step[0], step[1])
	}
}

func TestCertificateIsRenewedInPlace(t *testing.T) {
	t.Parallel()
	g := start(t)
	certtest.Write(t, "second", g.certFile, g.keyFile)
	conn, err := tls.Dial("tcp", g.tls, &tls.Config{InsecureSkipVerify: true}) //nolint:gosec // It is self-signed.
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if name := conn.ConnectionState().PeerCertificates[0].Subject.CommonName; name != "second" {
		t.Errorf("the %s certificate is served", name)
	}
	if _, err := conn.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	g.Stop()
	goodbye, _ := io.ReadAll(conn)
	expectIn(t, "the end", string(goodbye), "shutting down")
}

func TestWrongProtocolHarmsNobodyElse(t *testing.T) {
	t.Parallel()
	g := start(t)
	ann := g.Login("Ann")
	for _, c := range []struct{ address, send, want string }{
		{g.Telnet, "GET / HTTP/1.1\r\nHost: x\r\n\r\n", "not HTTP"},
		{g.Telnet, "\x16\x03\x01\x00\x05hello", "Turn TLS off"},
		{g.Telnet, "\xff\xfa\xc9" + strings.Repeat("x", 20_000), "the connection is closed"},
		{g.Telnet, "MSSP-REQUEST\r\n", "NAME\tSmalltown\r\nPLAYERS\t1\r\n"},
		{g.tls, "Ann\r\n", "This port needs TLS."},
	} {
		conn, err := net.Dial("tcp", c.address)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = conn.Write([]byte(c.send)) // The answer shows whether it arrived.
		answer, _ := io.ReadAll(conn)
		expectIn(t, "the answer", string(answer), c.want)
		_ = conn.Close()
	}
	ann.Do("look", "Market Square")
}

func TestBadPortFlags(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--tls 127.0.0.1:0":                  "give all three",
		"--charset-port big5":                "such as big5=",
		"--charset-port klingon=127.0.0.1:0": "use one of utf-8, big5",
	} {
		output, code := live.Run(t, append([]string{"agent", "--data", t.TempDir()}, strings.Fields(flags)...)...)
		if expectIn(t, flags, output, want); code == 0 {
			t.Errorf("%s succeeded", flags)
		}
	}
}
