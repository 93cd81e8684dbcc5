package load

import (
	"bufio"
	"compress/zlib"
	"context"
	"io"
	"net"

	"github.com/kingsgate-mud/kingsgate/lib/sockets"
	"github.com/kingsgate-mud/kingsgate/lib/telnet"
)

// gmcpTCP is clients that take GMCP and MCCP2. Each has a goroutine, since inflating blocks.
type gmcpTCP struct {
	crowd   *Crowd
	open    context.Context
	dropAll context.CancelFunc
}

func newGMCP(c *Crowd) (transport, error) {
	t := &gmcpTCP{crowd: c}
	t.open, t.dropAll = context.WithCancel(context.Background())
	return t, nil
}

func (t *gmcpTCP) connect(ctx context.Context, p *player) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", t.crowd.options.Address)
	if err != nil {
		return err
	}
	stream := &sockets.Stream{Conn: conn}
	context.AfterFunc(t.open, stream.Close)
	stream.Send(telnet.AppendNegotiation(telnet.AppendNegotiation(nil, telnet.Do, telnet.GMCP), telnet.Do, telnet.MCCP2))
	err = t.crowd.seat(p, func() (connection, error) { return stream, nil })
	go func() {
		t.read(p, bufio.NewReader(conn))
		t.crowd.round(func() { t.crowd.receive(p, nil, true) })
	}()
	return err
}

// read passes on the text until the connection ends.
func (t *gmcpTCP) read(p *player, wire *bufio.Reader) {
	var parser telnet.Parser
	var text []byte
	// Until compression starts it takes single bytes, so as to leave the stream whole.
	source, buffer := io.Reader(wire), make([]byte, 1)
	for {
		n, err := source.Read(buffer)
		for rest := buffer[:n]; len(rest) > 0; {
			var event telnet.Event
			if event, rest = parser.Next(rest); event.Kind == telnet.Text {
				text = append(text, event.Data...)
			} else if event.Kind == telnet.Subnegotiation && event.Option == telnet.MCCP2 {
				buffer = make([]byte, wire.Size())
				source, err = zlib.NewReader(wire)
			}
		}
		t.crowd.round(func() { t.crowd.receive(p, text, false) })
		if text = text[:0]; err != nil {
			return
		}
	}
}

func (t *gmcpTCP) flush() {}
func (t *gmcpTCP) close() { t.dropAll() }
