package operations_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// via connects as a proxy would for a client at that address. The header is only words:
// the connection itself is on loopback.
func via(g *live.Game, address string) *live.Player {
	p := g.Dial()
	if strings.Contains(address, ":") {
		p.Send("PROXY TCP6 " + address + " 2001:db8:ffff::1 5555 4000")
	} else {
		p.Send("PROXY TCP4 " + address + " 192.0.2.254 5555 4000")
	}
	return p
}

func TestEachAddressHasItsOwnLimitsBehindAProxy(t *testing.T) {
	g := up(t, "--proxy-from", "127.0.0.1", "--max-per-address", "2")
	via(g, "2001:db8::1").Until("Name: ")
	via(g, "2001:db8::2").Until("Name: ")
	contains(t, via(g, "2001:db8::3").UntilClosed(), "too many connections")
	via(g, "2001:db8:1::1").Until("Name: ")

	for _, name := range []string{"Ann", "Bob", "Cid", "Dee"} {
		p := via(g, "192.0.2.1")
		p.Send(name, "pw", "pw", "quit")
		contains(t, p.UntilClosed(), "Market Square")
	}
	fifth := via(g, "192.0.2.1")
	fifth.Send("Eve", "Ann", "pw")
	contains(t, fifth.Until("Market Square"), "Too many new characters")
	contains(t, g.Console("who"), "192.0.2.1")

	bare := g.Dial()
	bare.Send("Ann is not a header")
	lacks(t, bare.UntilClosed(), "Name: ")
}

func TestAProxyHeaderIsOnlyTextUnlessAskedFor(t *testing.T) {
	g := up(t)
	p := via(g, "192.0.2.1")
	p.Send("Ann", "pw", "pw")
	contains(t, p.Until("Market Square"), "A name is 2 to 16 letters")
	contains(t, g.Console("who"), "127.0.0.1")
}

func TestWrongPasswordsSlowTheGuesserAndNotTheOwner(t *testing.T) {
	g := up(t, "--proxy-from", "127.0.0.1")
	logIn := func(address, want string, passwords ...string) {
		t.Helper()
		p := via(g, address)
		p.Send(append([]string{"Ann"}, passwords...)...)
		p.Until(want)
		p.Close()
	}
	logIn("192.0.2.200", "Market Square", "pw", "pw")
	for guesser := range 10 {
		address := fmt.Sprint("192.0.2.", guesser)
		for range 10 {
			logIn(address, "wrong password", "guess")
		}
		logIn(address, "Too many logins", "pw")
	}
	logIn("192.0.2.50", "wrong password", "guess")
	logIn("192.0.2.50", "Too many logins", "guess")
	logIn("192.0.2.200", "Market Square", "pw")
}

func TestTheLoginPromptTimesOutButPlayDoesNot(t *testing.T) {
	g := up(t, "--login-timeout", "1s")
	ann := answer(g, "Market Square", "Ann", "pw", "pw")
	contains(t, g.Dial().UntilClosed(), "too long to log in")
	ann.Do("look", "Market Square")
}

func TestAPasteWorksAndFloodsHarmNobodyElse(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	var paste []string
	for i := range 1000 {
		paste = append(paste, fmt.Sprint("say line ", i, " ", strings.Repeat("la ", 15)))
	}
	ann.Send(paste...)
	for i := range paste {
		bob.Until(fmt.Sprint("Ann says: line ", i, " "))
	}
	endless := g.Login("Cid")
	endless.Send(strings.Repeat("x", 100_000))
	endless.Until("longer than")
	endless.Send(strings.Split(strings.Repeat("i,", 5000), ",")...)
	endless.Until("too far ahead")
	g.Login("Dee").Do("east", "Forest Edge")
	huge := g.Dial()
	must(huge.Write([]byte("\xff\xfa\xc9" + strings.Repeat("x", 20_000))))
	contains(t, huge.UntilClosed(), "telnet message of more than")
}

func TestChatIsLimitedButTellsAreNot(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	ann.Send(slices.Repeat([]string{"chat hi"}, 500)...)
	ann.Send(slices.Repeat([]string{"tell bob psst"}, 300)...)
	ann.Send("say done")
	contains(t, ann.Until("You say: done"), "talking too fast")
	heard := bob.Until("Ann says: done")
	if chats, tells := strings.Count(heard, "[chat] Ann"), strings.Count(heard, "psst"); chats < 60 || chats > 200 || tells != 300 {
		t.Errorf("%d chat lines and %d tells got through", chats, tells)
	}
}

func TestAReconnectShowsTheTellsThatWereMissed(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	ann.Close()
	live.Eventually(t, "the hang-up to be noticed", func() bool { return g.Status().Players == 1 })
	bob.Do("tell ann come back", "Ann")
	g.Console("restart")
	answer(g, "come back", "Ann", live.Password)
}

func TestAPlayersTextStaysText(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	must(ann.Write([]byte("say a\x1b[2Jb{red}c\xff\xff\xfb\x01d\u009be\u202ef\u2028g\x07 end\r\n")))
	bob.Until("Ann says: ")
	said := bob.Until("end")
	contains(t, said, "{red}")
	lacks(t, said, "\x1b", "\u009b", "\u202e", "\u2028", "\x07", "\n", "\xfb")
}
