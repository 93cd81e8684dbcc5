package sockets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/sys/unix"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const patience = 20 * time.Second

// echo is a pool that sends back what it reads, under one lock as the agent does.
type echo struct {
	*Pool
	listener *net.TCPListener
	lock     sync.Mutex
	closed   chan Event
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newEcho(t testing.TB) *echo {
	e := &echo{closed: make(chan Event, 1000)}
	e.listener = must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	e.Pool = must(NewPool(func(events []Event, _ bool) {
		e.lock.Lock()
		for _, event := range events {
			if event.Closed {
				e.closed <- event
			}
			event.Socket.Send(event.Data)
		}
		e.lock.Unlock()
		e.Flush()
	}))
	t.Cleanup(func() { e.listener.Close(); e.Close() })
	return e
}

func (e *echo) connect(t testing.TB) (*net.TCPConn, *Socket) {
	peer := must(net.DialTCP("tcp", nil, e.listener.Addr().(*net.TCPAddr)))
	t.Cleanup(func() { peer.Close() })
	_ = peer.SetDeadline(time.Now().Add(patience))
	e.lock.Lock()
	defer e.lock.Unlock()
	return peer, must(e.Adopt(must(e.listener.AcceptTCP())))
}

func (e *echo) nextClosed(t *testing.T) Event {
	t.Helper()
	select {
	case event := <-e.closed:
		return event
	case <-time.After(patience):
		t.Fatal("no socket was reported closed")
		return Event{}
	}
}

func expect(t testing.TB, peer net.Conn, want []byte) {
	t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(peer, got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("read %d bytes %.40q, %v; want %d bytes %.40q", n, got, err, len(want), want)
	}
}

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

// clog sends more than the kernel takes, so that some stays with the socket.
func clog(e *echo, s *Socket) []byte {
	_ = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_SNDBUF, 64<<10)
	data := noise(MaxPending)
	s.Send(data)
	e.Flush()
	return data
}

func TestManyPeersEachGetTheirOwnAnswers(t *testing.T) {
	e := newEcho(t)
	var peers sync.WaitGroup
	for i := range 50 {
		peer, _ := e.connect(t)
		peers.Go(func() {
			for turn := range 50 {
				line := fmt.Appendf(nil, "peer %d turn %d\n", i, turn)
				must(peer.Write(line))
				expect(t, peer, line)
			}
		})
	}
	peers.Wait()
}

func TestALargeFlushReachesEveryoneAndLeavesNoBuffers(t *testing.T) {
	e := newEcho(t)
	peers := make(map[*Socket]net.Conn)
	for range 3 * flushShare {
		peer, s := e.connect(t)
		peers[s] = peer
		s.Send([]byte("hear "))
		s.Send([]byte("ye"))
	}
	e.Flush()
	for s, peer := range peers {
		expect(t, peer, []byte("hear ye"))
		s.mu.Lock()
		if s.pending != nil {
			t.Fatal("an idle socket holds a buffer")
		}
		s.mu.Unlock()
	}
}

func TestFlushesThatOverlapKeepEachSocketsBytes(t *testing.T) {
	e := newEcho(t)
	var all sync.WaitGroup
	for i := range 8 {
		peer, s := e.connect(t)
		_ = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_SNDBUF, 8<<10) // So that some writes are cut short.
		data := noise(MaxPending / 2)[i:]
		all.Go(func() { expect(t, peer, data) })
		all.Go(func() {
			for piece := range slices.Chunk(data, 700+5000*i) {
				s.Send(piece)
				e.Flush()
			}
		})
	}
	all.Wait()
}

func TestAPasteLargerThanOneReadArrivesWhole(t *testing.T) {
	peer, _ := newEcho(t).connect(t)
	paste := noise(10*readLimit + 1)
	must(peer.Write(paste))
	expect(t, peer, paste)
}

func TestAHangupRightBehindDataIsReported(t *testing.T) {
	e := newEcho(t)
	peer, s := e.connect(t)
	e.Pause()
	must(peer.Write([]byte("bye")))
	_ = peer.CloseWrite()
	e.Resume()
	expect(t, peer, []byte("bye"))
	if event := e.nextClosed(t); event.Socket != s || event.Err != nil {
		t.Errorf("got %+v", event)
	}
}

func TestUrgentDataStaysInTheStream(t *testing.T) {
	e := newEcho(t)
	peer, _ := e.connect(t)
	e.Pause()
	_ = must(peer.SyscallConn()).Control(func(fd uintptr) { _ = unix.Sendto(int(fd), []byte("ab"), unix.MSG_OOB, nil) })
	must(peer.Write([]byte("cd")))
	e.Resume()
	expect(t, peer, []byte("abcd"))
}

func TestCloseSendsTheBacklogFirst(t *testing.T) {
	e := newEcho(t)
	peer, s := e.connect(t)
	want := clog(e, s)
	s.Close()
	e.Flush()
	must(peer.Write([]byte("typed too late")))
	if got, err := io.ReadAll(peer); err != nil || !bytes.Equal(got, want) {
		t.Errorf("read %d bytes, %v; want %d", len(got), err, len(want))
	}
}

func TestPeersThatNeverHangUpHoldFewDescriptors(t *testing.T) {
	e := newEcho(t)
	for range maxClosing + 20 {
		peer, s := e.connect(t)
		s.Send([]byte("go away"))
		s.Close()
		e.Flush()
		expect(t, peer, []byte("go away"))
	}
	held := 0
	for _, l := range e.loops {
		held += len(l.all())
	}
	if held > maxClosing {
		t.Errorf("%d closed sockets are held", held)
	}
}

func TestASlowReaderIsClosedAlone(t *testing.T) {
	e := newEcho(t)
	_, slow := e.connect(t)
	other, _ := e.connect(t)
	for range 4 {
		clog(e, slow)
	}
	if event := e.nextClosed(t); event.Socket != slow || !errors.Is(event.Err, ErrSlowReader) {
		t.Errorf("got %+v", event)
	}
	must(other.Write([]byte("still here")))
	expect(t, other, []byte("still here"))
}

func TestHandoverKeepsUnsentAndUnreadBytes(t *testing.T) {
	old, next := newEcho(t), newEcho(t)
	peer, s := old.connect(t)
	old.Pause()
	want := clog(old, s)
	must(peer.Write([]byte("unread")))
	fd, unsent, ok := s.Handover()
	if !ok || len(unsent) == 0 {
		t.Fatalf("handed over %d unsent bytes, %v", len(unsent), ok)
	}
	fd = must(unix.Dup(fd))
	s.abandon()
	old.Resume()

	expect(t, peer, want[:len(want)-len(unsent)])
	next.lock.Lock()
	must(next.Inherit(fd, unsent))
	next.lock.Unlock()
	next.Flush()
	expect(t, peer, append(unsent, "unread"...))
}

func TestKeepaliveIsOn(t *testing.T) {
	_, s := newEcho(t).connect(t)
	if must(unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_KEEPALIVE)) == 0 {
		t.Error("keepalive is off")
	}
}

// BenchmarkRounds counts the peers' own system calls too.
func BenchmarkRounds(b *testing.B) {
	e := newEcho(b)
	peers := make([]net.Conn, 100)
	for i := range peers {
		peers[i], _ = e.connect(b)
	}
	line := []byte("look\r\n")
	b.ReportAllocs()
	for b.Loop() {
		for _, peer := range peers {
			must(peer.Write(line))
		}
		for _, peer := range peers {
			must(peer.Read(line))
		}
	}
}

// BenchmarkFlush writes a reply to each of 128 sockets. With -cpu 1,2,4 it shows how writes spread.
func BenchmarkFlush(b *testing.B) {
	const rounds = 32 // Before the peers read, which is not timed.
	e, reply := newEcho(b), noise(200)
	peers := map[*Socket]net.Conn{}
	for range 128 {
		peer, s := e.connect(b)
		peers[s] = peer
	}
	unread := make([]byte, rounds*len(reply))
	b.ResetTimer()
	for i := 1; i <= b.N; i++ {
		for s := range peers {
			s.Send(reply)
		}
		if e.Flush(); i%rounds == 0 {
			b.StopTimer()
			for _, peer := range peers {
				must(io.ReadFull(peer, unread))
			}
			b.StartTimer()
		}
	}
}
