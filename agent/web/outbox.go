package web

import (
	"context"
	"sync"

	"github.com/coder/websocket"
)

// maxUnsent is how far a reader may fall behind before it is cut off.
const maxUnsent = 1 << 20

// outbox writes to a socket without making the game wait. It has no goroutine and no
// buffer while idle, and what arrives during one write goes out together in the next.
type outbox struct {
	socket *websocket.Conn

	mu      sync.Mutex
	unsent  []byte // "[", then events that each end in a comma.
	writing bool
	ending  *websocket.CloseError
}

func (o *outbox) send(events []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.ending != nil:
	case len(o.unsent) > maxUnsent:
		o.unsent, o.ending = nil, &websocket.CloseError{Code: websocket.StatusTryAgainLater}
		go o.socket.CloseNow() //nolint:errcheck // The reader reports the end.
	default:
		if o.unsent == nil {
			o.unsent = append(make([]byte, 0, 1+len(events)), '[')
		}
		o.unsent = append(o.unsent, events...)
		o.wake()
	}
}

// close ends the connection after what is queued. The first reason given stands.
func (o *outbox) close(code websocket.StatusCode, reason string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.ending == nil {
		o.ending = &websocket.CloseError{Code: code, Reason: reason}
		o.wake()
	}
}

func (o *outbox) wake() {
	if !o.writing {
		o.writing = true
		go o.drain()
	}
}

// drain ignores errors: a failed write closes the socket, and the reader reports that.
func (o *outbox) drain() {
	for {
		o.mu.Lock()
		frame, ending := o.unsent, o.ending
		o.unsent, o.writing = nil, frame != nil
		o.mu.Unlock()
		if frame == nil {
			if ending != nil {
				_ = o.socket.Close(ending.Code, ending.Reason)
			}
			return
		}
		frame[len(frame)-1] = ']'
		_ = o.socket.Write(context.Background(), websocket.MessageText, frame)
	}
}
