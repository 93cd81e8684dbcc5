package carrier

import (
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func TestInputIsGatheredOnlyUnderLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var frames, parcels atomic.Uint64 // The relay sends from a timer too.
		r := new(Carrier).Relay(func(frame []byte) {
			frames.Add(1)
			wire.EachParcel(frame, func(p *wire.Parcel) {
				if count := parcels.Add(1); p.Typed.N != count {
					t.Errorf("input %d came as number %d", p.Typed.N, count)
				}
			})
		})
		r.sockets[1] = &client{admitted: true}
		var typed uint64
		play := func(lines int, apart time.Duration) (framesSent, waiting uint64) {
			frames.Store(0)
			for range lines {
				time.Sleep(apart)
				typed++
				r.pass(&wire.Parcel{Kind: wire.SocketInput, Socket: 1, Typed: wire.Typed{N: typed}})
			}
			synctest.Wait()
			return frames.Load(), typed - parcels.Load()
		}
		if sent, waiting := play(100, 5*time.Millisecond); sent != 100 || waiting != 0 {
			t.Errorf("quiet: %d frames, and %d lines wait", sent, waiting)
		}
		if sent, _ := play(10_000, 100*time.Microsecond); sent > uint64(busyParcels+time.Second/gatherTime+1) {
			t.Errorf("busy: %d frames", sent)
		}
		time.Sleep(gatherTime)
		if _, waiting := play(0, 0); waiting != 0 {
			t.Errorf("%d lines are left behind", waiting)
		}
		if sent, waiting := play(1, time.Second); sent != 1 || waiting != 0 {
			t.Errorf("quiet again: %d frames, and %d lines wait", sent, waiting)
		}
	})
}

func TestAStrangersInputStaysAtTheServer(t *testing.T) {
	kinds := make(chan wire.ParcelKind, 10)
	c := new(Carrier)
	defer c.Relay(func(frame []byte) { wire.EachParcel(frame, func(p *wire.Parcel) { kinds <- p.Kind }) }).Close()
	server := httptest.NewServer(http.HandlerFunc(c.serve))
	defer server.Close()
	socket, _, err := websocket.Dial(t.Context(), server.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, frame := range []string{`["Direct.Join",{"ticket":"guess"}]`, `["Input",{"n":1,"line":"look"}]`} {
		socket.Write(t.Context(), websocket.MessageText, []byte(frame))
	}
	if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("it ended with %v", err)
	}
	if first, second := <-kinds, <-kinds; first != wire.SocketOpened || second != wire.SocketClosed {
		t.Errorf("the agent was sent parcels of kinds %d and %d", first, second)
	}
}

func TestWhatIsAdvertised(t *testing.T) {
	for _, c := range []struct {
		options     Options
		bound, want string
	}{
		{Options{}, "127.0.0.1", "ws://127.0.0.1:4081"},
		{Options{DirectCert: "cert.pem"}, "192.0.2.1", "wss://192.0.2.1:4081"},
		{Options{DirectURL: " WSS://mud.example/east "}, "0.0.0.0", "wss://mud.example/east"},
		{Options{}, "0.0.0.0", ""},
		{Options{}, "::1", ""},
		{Options{DirectURL: "https://mud.example"}, "0.0.0.0", ""},
		{Options{DirectURL: "wss://*.example"}, "0.0.0.0", ""},
		{Options{DirectURL: "wss://mud.example:70000"}, "0.0.0.0", ""},
	} {
		if got, err := c.options.url(&net.TCPAddr{IP: net.ParseIP(c.bound), Port: 4081}); got != c.want || (err == nil) != (c.want != "") {
			t.Errorf("%+v on %s: %q and %v, want %q", c.options, c.bound, got, err, c.want)
		}
	}
}
