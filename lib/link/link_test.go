package link

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type host struct {
	address  string
	key      Key
	accepted chan *Conn
	refused  chan error
}

func newHost(t testing.TB) host {
	h := host{key: NewKey(), accepted: make(chan *Conn, 1), refused: make(chan error, 4)}
	l := must(Listen("127.0.0.1:0", h.key, 1))
	t.Cleanup(func() { l.Close() })
	l.Refused = func(_ net.Addr, why error) { h.refused <- why }
	h.address = l.Addr().String()
	go func() {
		if conn, err := l.Accept(); err == nil {
			h.accepted <- conn
		}
	}()
	return h
}

func (h host) pair(t testing.TB) (near, far *Conn) {
	near, far = must(Dial(t.Context(), h.address, h.key, 1)), <-h.accepted
	t.Cleanup(func() { near.Close(); far.Close() })
	return near, far
}

func TestFramesKeepTheirOrderAcrossSendAndWrite(t *testing.T) {
	near, far := newHost(t).pair(t)
	sizes := []int{0, 1, 100, usualBuffer - headerBytes, 5, 3 * keptBuffer, 7, usualBuffer, 20000, 2}
	frame := func(i int) []byte { return bytes.Repeat([]byte{byte(i)}, sizes[i%len(sizes)]) }
	go func() {
		for i := range 30 {
			if i%3 == 0 {
				_ = near.Write(frame(i))
			} else {
				near.Send(frame(i))
			}
		}
	}()
	for i := range 30 {
		got := must(far.Read())
		far.Buffered() // It must not disturb the frame.
		if !bytes.Equal(got, frame(i)) {
			t.Fatalf("frame %d is wrong: %d bytes", i, len(got))
		}
	}
}

func TestBufferedSeesFramesOfSeparateWrites(t *testing.T) {
	near, far := newHost(t).pair(t)
	_, _ = near.Write([]byte("one")), near.Write([]byte("two"))
	must(far.Read())
	if !far.Buffered() || string(must(far.Read())) != "two" || far.Buffered() {
		t.Error("want exactly one more frame buffered")
	}
	near.Send([]byte("three"))
	if got := must(far.Read()); string(got) != "three" {
		t.Errorf("after peeking, read %q", got)
	}
}

func TestAWrongKeyOrVersionIsRefused(t *testing.T) {
	h := newHost(t)
	if _, err := Dial(t.Context(), h.address, NewKey(), 1); !errors.Is(err, ErrWrongKey) {
		t.Errorf("wrong key: %v", err)
	}
	<-h.refused
	var version *VersionError
	if _, err := Dial(t.Context(), h.address, h.key, 2); !errors.As(err, &version) || *version != (VersionError{2, 1}) {
		t.Errorf("wrong version: %v", err)
	}
	if err := <-h.refused; !errors.As(err, &version) {
		t.Errorf("the listener heard %v", err)
	}
}

func TestAPeerThatSkipsItsOwnCheckLearnsNothing(t *testing.T) {
	h := newHost(t)
	config := must(tlsConfig(NewKey()))
	config.VerifyConnection = nil
	stranger := must(tls.Dial("tcp", h.address, config))
	defer stranger.Close()
	if heard, _ := io.ReadAll(stranger); len(heard) > 0 {
		t.Errorf("the stranger read %q", heard)
	}
	if err := <-h.refused; !errors.Is(err, ErrWrongKey) {
		t.Errorf("the listener heard %v", err)
	}
}

func TestASilentStrangerDelaysNobody(t *testing.T) {
	h := newHost(t)
	defer must(net.Dial("tcp", h.address)).Close()
	h.pair(t)
	if len(h.refused) > 0 {
		t.Error("the link had to wait for the stranger to time out")
	}
}

func TestSilenceClosesTheLink(t *testing.T) {
	near, far := newHost(t).pair(t)
	near.SetSilence(10 * time.Millisecond)
	if _, err := near.Read(); !errors.Is(err, ErrSilent) {
		t.Errorf("got %v", err)
	}
	if _, err := far.Read(); err == nil {
		t.Error("the far end stayed open")
	}
}

func TestAPeerThatNeverReadsClosesTheLink(t *testing.T) {
	frame := make([]byte, 1<<20)
	near, _ := newHost(t).pair(t)
	near.maxQueued = 2 << 20
	for range 64 {
		near.Send(frame)
	}
	if _, err := near.Read(); !errors.Is(err, ErrOverflow) {
		t.Errorf("Send: %v", err)
	}
	near, _ = newHost(t).pair(t)
	near.SetSilence(20 * time.Millisecond)
	var err error
	for err == nil {
		err = near.Write(frame)
	}
	if !errors.Is(err, ErrSilent) {
		t.Errorf("Write: %v", err)
	}
}

func TestKeyFiles(t *testing.T) {
	file := filepath.Join(t.TempDir(), "cluster.key")
	key := must(EnsureKey(file))
	if must(EnsureKey(file)) != key || must(os.Stat(file)).Mode().Perm() != 0o600 {
		t.Error("want a lasting key that only its owner can read")
	}
	digits := fmt.Sprintf("%x", key[:])
	for content, good := range map[string]bool{
		"\ufeff" + digits + "\r\n": true, "\n " + strings.ToUpper(digits): true,
		"": false, digits[2:]: false, "secret": false,
	} {
		_ = os.WriteFile(file, []byte(content), 0o600)
		if got, err := EnsureKey(file); (err == nil) != good || good && got != key {
			t.Errorf("%q: %v", content, err)
		}
	}
}

func FuzzFrames(f *testing.F) {
	f.Add(appendFrame(appendFrame(nil, []byte("one")), nil))
	f.Add([]byte("\xff\xff\xff\xffhuge"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		r := frameReader{source: iotest.OneByteReader(bytes.NewReader(stream))}
		var again []byte
		for frame, err := r.next(); err == nil; frame, err = r.next() {
			again = appendFrame(again, frame)
		}
		if !bytes.HasPrefix(stream, again) || len(r.buffer) > max(usualBuffer, 2*len(stream)) {
			t.Errorf("read %q from %q with a buffer of %d", again, stream, len(r.buffer))
		}
	})
}

func BenchmarkRoundTrip(b *testing.B) {
	near, far := newHost(b).pair(b)
	near.SetSilence(time.Minute)
	go func() {
		for frame, err := far.Read(); err == nil; frame, err = far.Read() {
			_ = far.Write(frame)
		}
	}()
	frame := make([]byte, 4096)
	b.ReportAllocs()
	for b.Loop() {
		near.Send(frame)
		must(near.Read())
	}
}
