package sockets

import (
	"errors"
	"io"
	"net"
	"testing"
)

func quietPair(t *testing.T) (a, b net.Conn) {
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer listener.Close()
	a = Quiet(must(net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))))
	b = Quiet(must(listener.AcceptTCP()))
	t.Cleanup(func() { a.Close(); b.Close() })
	return a, b
}

func TestQuietWaitsForRoomAndReportsTheEnd(t *testing.T) {
	a, b := quietPair(t)
	sent := noise(16 << 20)
	go func() {
		a.Write(sent)
		a.Close()
	}()
	expect(t, b, sent)
	if n, err := b.Read(make([]byte, 1)); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("after the last byte: %d, %v", n, err)
	}
}

func TestQuietAllocatesNothing(t *testing.T) {
	a, b := quietPair(t)
	buffer := make([]byte, 1)
	if n := testing.AllocsPerRun(100, func() { must(a.Write(buffer)); must(b.Read(buffer)) }); n != 0 {
		t.Errorf("%v allocations for a write and a read", n)
	}
}
