package load

import (
	"context"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/tools/webclient"
)

// webSockets is clients that speak the browser's protocol. Each socket has a goroutine.
type webSockets struct {
	crowd   *Crowd
	open    context.Context
	dropAll context.CancelFunc
}

// webConnection is a client as a connection, which is sent one whole line at a time.
type webConnection struct{ *webclient.Client }

func (c webConnection) Send(line []byte) { c.Type(strings.TrimSuffix(string(line), "\r\n")) }

func (o Options) isWeb() bool {
	return strings.HasPrefix(o.Address, "http://") || strings.HasPrefix(o.Address, "https://")
}

func newWebSockets(c *Crowd) (transport, error) {
	t := &webSockets{crowd: c}
	t.open, t.dropAll = context.WithCancel(context.Background())
	return t, nil
}

func (t *webSockets) connect(ctx context.Context, p *player) error {
	c := t.crowd
	client, err := webclient.Dial(ctx, strings.TrimSuffix(c.options.Address, "/"), webclient.Options{
		Direct: c.options.Direct,
		Receive: func(events []webclient.Event) {
			shown := plainText(events)
			c.round(func() { c.receive(p, shown, false) })
		},
		Closed: func(error) { c.round(func() { c.receive(p, nil, true) }) },
	})
	if err != nil {
		return err
	}
	context.AfterFunc(t.open, client.Close)
	defer client.Start()
	return c.seat(p, func() (connection, error) { return webConnection{client}, nil })
}

// plainText is what a telnet client without colour would be shown.
func plainText(events []webclient.Event) (shown []byte) {
	for _, event := range events {
		var body struct{ Text string }
		if event.Is("Text") && event.Decode(&body.Text) || event.Is("Prompt") && event.Decode(&body) {
			shown = append(shown, text.Strip(body.Text)...)
		}
	}
	return shown
}

func (t *webSockets) flush() {}
func (t *webSockets) close() { t.dropAll() }

// countDirect returns how many players a region server carries just now. It runs inside a round.
func (c *Crowd) countDirect() (count int) {
	for _, p := range c.players {
		if conn, ok := p.conn.(webConnection); ok && conn.Path() != "" {
			count++
		}
	}
	return count
}
