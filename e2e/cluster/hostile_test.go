package cluster

import (
	"bytes"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func TestABadConnectionHarmsOnlyItself(t *testing.T) {
	t.Parallel()
	g := live.Up(t, "--world", smalltown(t))
	ann := g.Login("ann")

	endless := g.Login("endless")
	go endless.Write(bytes.Repeat([]byte("x"), 8<<20))
	expect(t, endless.UntilClosed(), "That line has no end")

	noise := make([]byte, 1<<20)
	rand.NewChaCha8([32]byte{}).Read(noise)
	go g.Dial().Write(noise)

	deaf := g.Login("deaf")
	deaf.Conn.(*net.TCPConn).SetReadBuffer(4096)
	deaf.Do("east", "Forest Edge")
	long := []byte("say " + strings.Repeat("y", 4000) + "\r\n")
	live.Eventually(t, "the connection that never reads to be closed", func() bool {
		deaf.SetWriteDeadline(time.Now().Add(live.Patience))
		_, err := deaf.Write(bytes.Repeat(long, 20))
		return err != nil
	})
	ann.Do("get stone", "You get a stone.")
}
