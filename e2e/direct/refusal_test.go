package direct

import (
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func TestTickets(t *testing.T) {
	g := twoServers(t)
	home := g.home("Ann")
	g.join(home.offer(), "https://elsewhere.example").isRefused("another origin")

	astray := home.offer()
	g.join(offer{URL: g.servers["east"].url, Ticket: astray.Ticket}, g.web).isRefused("another server")
	g.join(astray, g.web).isRefused("unknown, used or expired")
	g.join(offer{URL: astray.URL}, g.web).isRefused("unknown, used or expired")

	good := home.offer()
	link := g.join(good, g.web)
	link.next("Direct.Ready", "")
	g.join(good, g.web).isRefused("unknown, used or expired")
	link.says(4, "still mine")
}

func TestATicketExpires(t *testing.T) {
	g := start(t)
	g.serve("west")
	home := g.home("Ann")
	old, fresh := home.offer(), home.offer()
	g.join(old, g.web).isRefused("expired")
	g.join(fresh, g.web).next("Direct.Ready", "")
}

func TestATicketEndsWithItsSession(t *testing.T) {
	g := start(t)
	g.serve("west")
	home := g.home("Ann")
	unused := home.offer()
	g.Console("kick", "Ann")
	home.isClosed(websocket.StatusNormalClosure, "")
	g.join(unused, g.web).isRefused("unknown")
}

func TestBadFramesCostOnlyTheLink(t *testing.T) {
	g := start(t)
	west := g.serve("west")
	bystander := g.play("Bob")
	bystander.isCarriedBy(west)
	for _, c := range []struct {
		name, frame string
		code        websocket.StatusCode
		reason      string
	}{
		{"Garbled", `["Input",`, websocket.StatusPolicyViolation, "A frame must be"},
		{"Misshapen", `["Input",{"n":-1}]`, websocket.StatusPolicyViolation, "wrong shape"},
		{"Astray", `["Map.Watch"]`, websocket.StatusPolicyViolation, "only Input"},
		{"Huge", `["Input",{"n":4,"line":"` + strings.Repeat("x", 33<<10) + `"}]`, websocket.StatusMessageTooBig, ""},
	} {
		home, link := g.linked(c.name)
		link.Write(link.ctx, websocket.MessageText, []byte(c.frame))
		link.isClosed(c.code, c.reason)
		home.next("Direct.Close", "")
		home.says(4, "back at the agent")
	}
	stranger := g.dial(west.url, "")
	stranger.send("Input", object{"n": 1, "line": "look"})
	stranger.isRefused("must be Direct.Join")
	g.dial(west.url, "").end() // It says nothing at all.

	bystander.Type("say unharmed")
	bystander.sees("You say: unharmed")
	bystander.isCarriedBy(west)
}

func TestAFloodCostsOnlyTheLink(t *testing.T) {
	g := start(t)
	west := g.serve("west")
	bystander := g.play("Bob")
	bystander.Type("north")
	bystander.sees("Hut")
	for name, line := range map[string]string{"Many": "", "Long": strings.Repeat("x", 30<<10)} {
		home, link := g.linked(name)
		var last struct{ N int } // It acknowledges all, so that the flood is its only fault.
		link.says(4, "here it comes").Decode(&last)
		go func() {
			for link.send("Input", object{"n": 1, "seen": last.N, "line": line}) == nil {
			}
		}()
		bystander.Type("say in spite of " + name)
		link.isRefused("Too many")
		bystander.sees("You say: in spite of " + name)
		home.says(5, "back at the agent")
	}
	bystander.isCarriedBy(west)
}

func TestWrongNumbersEndTheSession(t *testing.T) {
	g := start(t)
	g.serve("west")
	home, link := g.linked("Ann")
	link.send("Input", object{"n": 5, "line": "say too soon"})
	home.isRefused("Input 4 was skipped")
	link.end()

	home, link = g.linked("Bob")
	link.send("Input", object{"seen": 1000})
	home.isRefused("has not been sent")
	live.Eventually(t, "both to be gone", func() bool { return g.Status().Players == 0 })
}

func TestAClientThatNeverAcknowledges(t *testing.T) {
	g := start(t)
	g.serve("west")
	home, _ := g.linked("Ann")
	home.next("Direct.Close", "") // The link counts as dead, and its output comes again.
	home.next("Output", "West Field")
	go func() {
		for n := 4; n < 1500; n++ {
			home.send("Input", object{"n": n, "line": "help"})
		}
	}()
	home.end()
}

func TestFlags(t *testing.T) {
	for want, flags := range map[string][]string{
		"need --direct":          {"--direct-url", "wss://east.example"},
		"go together":            {"--direct", "127.0.0.1:0", "--direct-cert", "cert.pem"},
		"not a WebSocket URL":    {"--direct", "127.0.0.1:0", "--direct-url", "wss://east.example; script-src *"},
		"host name or IPv4":      {"--direct", "127.0.0.1:0", "--direct-url", "wss://[::1]:4081"},
		"must start with wss://": {"--direct", "127.0.0.1:0", "--direct-url", "ws://east.example", "--direct-cert", "c", "--direct-key", "k"},
		"reading the TLS":        {"--direct", "127.0.0.1:0", "--direct-cert", "missing.pem", "--direct-key", "missing.pem"},
	} {
		// The key file is no key, so that a server that took the flags would stop too.
		output, code := live.Run(t, append([]string{"server", "--join", "127.0.0.1:0", "--key-file", "doc.go"}, flags...)...)
		if code == 0 || !strings.Contains(output, want) {
			t.Errorf("%v: exit %d and %q, want %q", flags, code, output, want)
		}
	}
}
