package proxied

import (
	"io"
	"net"
	"testing"
	"time"
)

func TestOnlyTheHeaderIsTaken(t *testing.T) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	const signature = "\r\n\r\n\x00\r\nQUIT\n"
	padding := "\x04\x0f\xf1" + string(make([]byte, 0xff1)) // Makes it longer than one read.
	for header, want := range map[string]string{
		"PROXY TCP4 192.0.2.7 192.0.2.1 5555 4000\r\n":     "192.0.2.7",
		"PROXY TCP6 2001:db8::7 2001:db8::1 5555 4000\r\n": "2001:db8::7",
		"PROXY UNKNOWN\r\n": "127.0.0.1",
		signature + "\x21\x11\x00\x0c\xc0\x00\x02\x08\xc0\x00\x02\x01abcd":           "192.0.2.8",
		signature + "\x21\x11\x10\x00\xc0\x00\x02\x09\xc0\x00\x02\x01abcd" + padding: "192.0.2.9",
		signature + "\x20\x00\x00\x00":                                               "127.0.0.1",
		"PROXY TCP4 nonsense\r\n":                                                    "",
		"":                                                                           "",
	} {
		proxy, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(proxy, header+"ann\r\n")
		proxy.Close()
		conn, _ := listener.AcceptTCP()
		source, err := Source(conn, time.Minute)
		rest, _ := io.ReadAll(conn)
		conn.Close()
		if (err != nil) != (want == "") || err == nil && (source.String() != want || string(rest) != "ann\r\n") {
			t.Errorf("%.50q: got %v, %v and then %q; want %s", header, source, err, rest, want)
		}
	}
}
