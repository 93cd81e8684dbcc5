package agent

import (
	"iter"
	"slices"
	"sync"

	"github.com/kingsgate-mud/kingsgate/lib/link"
)

// serverLink is a link as the keeper uses it.
type serverLink struct {
	conn *link.Conn

	lock      sync.Mutex
	streaming bool
	waiting   [][]byte // Sent during the stream.
}

// Stream makes and writes the frames outside the agent's lock, as fast as the server reads them.
func (l *serverLink) Stream(frames iter.Seq[[]byte]) {
	l.streaming = true
	go func() {
		for frame := range frames {
			if l.conn.Write(frame) != nil {
				break // The link's reader reports it.
			}
		}
		l.lock.Lock()
		defer l.lock.Unlock()
		for _, frame := range l.waiting {
			l.conn.Send(frame)
		}
		l.streaming, l.waiting = false, nil
	}()
}

func (l *serverLink) Send(frame []byte) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.streaming {
		l.waiting = append(l.waiting, slices.Clone(frame))
	} else {
		l.conn.Send(frame)
	}
}

func (l *serverLink) Close() { _ = l.conn.Close() }
