package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/kingsgate-mud/kingsgate/agent/client"
)

const (
	helloWithin = 10 * time.Second
	pingEvery   = 20 * time.Second
	pongWithin  = 20 * time.Second

	// Typed lines have the game's own limits. These are for all other events.
	eventsPerSecond = 50
	eventBurst      = 200
	maxClientName   = 64
)

var (
	errNoHello  = errors.New("The first frame must be Hello.")
	errBadBody  = errors.New("An event had a body of the wrong shape.")
	errFlooding = errors.New("Too many events.")
)

// play is one player's connection, from the upgrade to the hang-up.
func (s *Server) play(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // sameOrigin has checked.
	if err != nil {
		return // Accept has answered.
	}
	socket.SetReadLimit(maxFrame)
	visitor := s.identify(r)
	c := &conn{outbox: outbox{socket: socket}, address: visitor.address, stopping: s.Stopping}
	if !s.maySendPassword(visitor) {
		// Refused after the upgrade, because a page cannot read the reason for a failed one.
		c.close(websocket.StatusPolicyViolation, needsHTTPS)
		return
	}
	s.playing.Add(1)
	defer s.playing.Done()
	defer context.AfterFunc(s.closing, c.askBack)()
	if refusal := s.converse(c); refusal != nil {
		c.close(websocket.StatusPolicyViolation, refusal.Error())
	} else {
		_ = socket.CloseNow() // It is closed already, or broken.
	}
}

// converse passes frames to the game until the socket ends, or returns why it must end.
func (s *Server) converse(c *conn) error {
	ctx, cancel := context.WithTimeout(context.Background(), helloWithin)
	_, frame, err := c.socket.Read(ctx)
	cancel()
	if err != nil {
		return nil
	}
	if topic, body, _ := parseFrame(frame); topic != "Hello" || c.describe(body) != nil {
		return errNoHello
	}
	var listener client.Listener
	s.Do(func() {
		if s.Stopping() {
			c.Close()
		} else {
			listener = s.Connect(c, c.page.Resume)
		}
	})
	defer s.Do(func() {
		if !c.closed {
			listener.Hangup()
		}
	})
	c.keepAlive()
	limit := rate.NewLimiter(eventsPerSecond, eventBurst)
	for {
		if _, frame, err = c.socket.Read(context.Background()); err != nil {
			return nil
		}
		topic, body, err := parseFrame(frame)
		if err != nil {
			return err
		}
		if topic != "Line" && !limit.Allow() {
			return errFlooding
		}
		s.Do(func() {
			if !c.closed && !s.Stopping() {
				err = c.deliver(listener, topic, body)
			}
		})
		if err != nil {
			return errBadBody
		}
	}
}

func (c *conn) deliver(listener client.Listener, topic string, body []byte) error {
	switch topic {
	case "Line":
		var line string
		if err := json.Unmarshal(body, &line); err != nil {
			return err
		}
		listener.Line(line)
	case "Interrupt":
		listener.Interrupt()
	case "Traits":
		if err := c.describe(body); err != nil {
			return err
		}
		listener.TraitsChanged()
	case "Core.Ping":
		c.send(appendEvent(nil, topic, nil))
	default:
		listener.Data(topic, body)
	}
	return nil
}

func (c *conn) describe(body []byte) error {
	if json.Unmarshal(body, &c.page) != nil || len(c.page.Client) > maxClientName {
		return errBadBody
	}
	return nil
}

// keepAlive closes a connection whose other end has gone without a word.
func (c *conn) keepAlive() {
	time.AfterFunc(pingEvery, func() {
		ctx, cancel := context.WithTimeout(context.Background(), pongWithin)
		defer cancel()
		if c.socket.Ping(ctx) == nil {
			c.keepAlive()
		} else {
			_ = c.socket.CloseNow() // The reader reports the end.
		}
	})
}
