package web

import (
	"cmp"
	"net/netip"

	"github.com/coder/websocket"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// page is what a client says about itself, in Hello and Traits.
type page struct {
	Client       string `json:"client"`
	Width        uint16 `json:"width"`
	ScreenReader bool   `json:"screen_reader"`
	Resume       string `json:"resume"`
}

// conn is a WebSocket as a [client.Client]. All but its outbox belongs to the game's lock.
// Text goes out as markup: the page wraps and colours it.
type conn struct {
	outbox
	address  netip.Addr
	page     page
	settings client.Settings
	events   []byte
	stopping func() bool
	closed   bool // By the game, which wants to hear no more.
}

func (c *conn) Text(lines *text.Passage) { c.Data("Text", encode(string(lines.Markup()))) }

func (c *conn) Prompt(markup []byte, secret bool) {
	c.Data("Prompt", encode(struct {
		Text   string `json:"text"`
		Secret bool   `json:"secret"`
	}{string(markup), secret}))
}

func (c *conn) Data(topic string, json []byte) { c.events = appendEvent(c.events, topic, json) }

func (c *conn) Flush() {
	if len(c.events) > 0 {
		c.send(c.events)
		c.events = nil
	}
}

func (c *conn) Close() {
	c.Flush()
	c.closed = true
	if c.stopping() {
		c.askBack()
	} else {
		c.close(websocket.StatusNormalClosure, "")
	}
}

// askBack hangs up in the way that makes a page try again.
func (c *conn) askBack() { c.close(websocket.StatusServiceRestart, "The game is restarting or down.") }

func (c *conn) Configure(settings client.Settings) {
	c.settings = settings
	c.Data("Session.Settings", encode(settings))
}

func (c *conn) Traits() client.Traits {
	traits := client.Traits{
		Address: c.address, Name: text.Clean(c.page.Client), Charset: text.UTF8.String(),
		Width:  min(max(cmp.Or(int(c.page.Width), 80), client.MinWidth), client.MaxSize),
		Colour: text.TrueColour, ScreenReader: c.page.ScreenReader, WantsData: true,
	}
	if c.settings.Colour == "off" {
		traits.Colour = text.NoColour
	}
	if c.settings.ScreenReader != nil {
		traits.ScreenReader = *c.settings.ScreenReader
	}
	return traits
}
