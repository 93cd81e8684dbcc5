package direct

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/tools/webclient"
)

type object = map[string]any

// socket is one WebSocket, which does only what the test says.
type socket struct {
	*websocket.Conn
	t      *testing.T
	ctx    context.Context
	unread []webclient.Event
}

func (g *game) dial(url, origin string) *socket {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), live.Patience)
	g.t.Cleanup(cancel)
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: g.http, HTTPHeader: http.Header{"Origin": {origin}}})
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() { conn.CloseNow() })
	conn.SetReadLimit(-1)
	return &socket{Conn: conn, t: g.t, ctx: ctx}
}

// home logs a new character in as the game's own page would, with inputs 1 to 3.
func (g *game) home(name string) *socket {
	s := g.dial(g.web+"/play", g.web)
	s.send("Hello", object{"stream": object{}})
	for i, line := range []string{name, live.Password, live.Password} {
		s.send("Input", object{"n": i + 1, "line": line})
	}
	return s
}

type offer struct {
	Link        int
	URL, Ticket string
}

func (s *socket) offer() (o offer) {
	s.t.Helper()
	s.next("Direct.Offer", "").Decode(&o)
	return o
}

func (g *game) join(o offer, origin string) *socket {
	s := g.dial(o.URL, origin)
	s.send("Direct.Join", object{"ticket": o.Ticket})
	return s
}

// linked returns a new character's sockets to the agent and to its server.
func (g *game) linked(name string) (home, link *socket) {
	g.t.Helper()
	home = g.home(name)
	link = g.join(home.offer(), g.web)
	link.next("Direct.Ready", "")
	return home, link
}

func (s *socket) send(topic string, body any) error {
	return wsjson.Write(s.ctx, s.Conn, []any{topic, body})
}

// next returns the next event with a topic and some text in its body.
func (s *socket) next(topic, holding string) webclient.Event {
	s.t.Helper()
	for {
		for len(s.unread) > 0 {
			event := s.unread[0]
			if s.unread = s.unread[1:]; event.Is(topic) && strings.Contains(string(event[1]), holding) {
				return event
			}
		}
		s.unread = nil
		if err := wsjson.Read(s.ctx, s.Conn, &s.unread); err != nil {
			s.t.Fatalf("waiting for %s %s: %v", topic, holding, err)
		}
	}
}

// end reads until the socket closes.
func (s *socket) end() (err error) {
	for err == nil {
		_, _, err = s.Read(s.ctx)
	}
	if s.ctx.Err() != nil {
		s.t.Fatal("the socket stays open")
	}
	return err
}

func (s *socket) isClosed(code websocket.StatusCode, reason string) {
	s.t.Helper()
	var closed websocket.CloseError
	if err := s.end(); !errors.As(err, &closed) || closed.Code != code || !strings.Contains(closed.Reason, reason) {
		s.t.Errorf("closed with %v, want %v and %q", err, code, reason)
	}
}

func (s *socket) isRefused(reason string) {
	s.t.Helper()
	s.isClosed(websocket.StatusPolicyViolation, reason)
}

// says checks that input n still gets through, and that its answer comes by this socket.
func (s *socket) says(n int, words string) webclient.Event {
	s.t.Helper()
	s.send("Input", object{"n": n, "line": "say " + words})
	return s.next("Output", words)
}
