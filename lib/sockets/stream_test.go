package sockets

import (
	"io"
	"net"
	"testing"
)

func TestStreamClosesAfterWhatIsQueued(t *testing.T) {
	ours, theirs := net.Pipe()
	s := &Stream{Conn: ours}
	s.Send([]byte("one "))
	s.Send([]byte("two"))
	s.Close()
	s.Send([]byte("late"))
	if got, err := io.ReadAll(theirs); string(got) != "one two" || err != nil {
		t.Errorf("%q, %v", got, err)
	}
}

func TestStreamDropsAPeerThatDoesNotRead(t *testing.T) {
	ours, _ := net.Pipe()
	s := &Stream{Conn: ours}
	for range 4 {
		s.Send(make([]byte, MaxPending+1))
	}
	if _, err := ours.Read(make([]byte, 1)); err == nil {
		t.Error("it is still open")
	}
}
