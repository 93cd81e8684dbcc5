package direct

import (
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/tools/webclient"
)

// game is an agent with the two areas of the test world.
type game struct {
	*live.Game
	t       *testing.T
	web     string
	http    *http.Client
	servers map[string]*server
}

type server struct {
	*live.Process
	url string
}

func start(t *testing.T, flags ...string) *game {
	t.Parallel()
	g := live.Agent(t, append([]string{"--world", "testdata/world", "--rebalance", "manual", "--max-per-address", "0"}, flags...)...)
	return &game{Game: g, t: t, web: regexp.MustCompile(`https?://[\d.:]+`).FindString(g.Ready), servers: map[string]*server{}}
}

// serve starts a server that takes direct connections, and gives it the area of its own name.
func (g *game) serve(name string, flags ...string) *server {
	p := g.Server(name, append([]string{"--direct", "127.0.0.1:0"}, flags...)...)
	g.servers[name] = &server{p, p.Await(`"url":"(.*?)"`)[1]}
	g.move(name, name)
	return g.servers[name]
}

func (g *game) move(area, server string) {
	live.Eventually(g.t, area+" to move to "+server, func() bool {
		output, code := g.TryConsole("move", area, server)
		return code == 0 || strings.Contains(output, "already")
	})
}

// player keeps all that a client is shown.
type player struct {
	*webclient.Client
	t *testing.T

	lock  sync.Mutex
	shown strings.Builder
	ended error
}

func (g *game) play(name string) *player {
	p := &player{t: g.t}
	var err error
	p.Client, err = webclient.Dial(g.t.Context(), g.web, webclient.Options{
		Direct: true, HTTP: g.http, Receive: p.receive,
		Closed: func(why error) { p.lock.Lock(); p.ended = why; p.lock.Unlock() },
	})
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(p.Close)
	p.Start()
	for _, line := range []string{name, live.Password, live.Password} {
		p.Type(line)
	}
	p.sees("Exits:")
	return p
}

func (p *player) receive(events []webclient.Event) {
	p.lock.Lock()
	defer p.lock.Unlock()
	for _, event := range events {
		var markup string
		if event.Is("Text") && event.Decode(&markup) {
			p.shown.WriteString(text.Strip(markup))
		}
	}
}

func (p *player) text() (shown string, ended error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.shown.String(), p.ended
}

// sees waits for text, and returns all that has been shown.
func (p *player) sees(want string) (shown string) {
	p.t.Helper()
	live.Eventually(p.t, want, func() bool {
		var ended error
		if shown, ended = p.text(); ended != nil && !strings.Contains(shown, want) {
			p.t.Fatalf("closed (%v) while waiting for %q, after:\n%s", ended, want, shown[max(0, len(shown)-500):])
		}
		return strings.Contains(shown, want)
	})
	return shown
}

func (p *player) isCarriedBy(s *server) {
	p.t.Helper()
	live.Eventually(p.t, "a link to "+s.url, func() bool { return p.Path() == s.url })
}
