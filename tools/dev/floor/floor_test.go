package floor

import (
	"context"
	"net"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

func TestTheLoadRecognisesEveryReplyAndHearsTheChat(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- serve(ctx, listener) }()
	defer func() {
		if stop(); <-ended != nil {
			t.Error("it did not stop cleanly")
		}
	}()

	var options load.Options
	if err := kong.ApplyDefaults(&options); err != nil {
		t.Fatal(err)
	}
	options.Address, options.Players = listener.Addr().String(), 20
	crowd, err := load.Join(ctx, options, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	defer crowd.Close()
	r, err := crowd.Play(ctx, load.Trial{Rate: 2000, Duration: 200 * time.Millisecond, Chat: true, ChatEvery: 50 * time.Millisecond})
	if err != nil || r.Offered == 0 || r.Reply.Count != r.Offered || r.ChatOwed == 0 || r.Chat.Count != r.ChatOwed {
		t.Errorf("%d replies to %d commands, %d of %d chat lines: %v", r.Reply.Count, r.Offered, r.Chat.Count, r.ChatOwed, err)
	}
}
