package link

import (
	"encoding/binary"
	"fmt"
	"io"
)

// MaxFrame is the size of the largest frame.
const MaxFrame = 256 << 20

const (
	headerBytes = 4 // A frame's length, big-endian.
	// usualBuffer is where the read buffer starts, and keptBuffer the most that any
	// buffer keeps after a large frame has passed.
	usualBuffer = 64 << 10
	keptBuffer  = 1 << 20
)

var errFrameTooLarge = fmt.Errorf("a frame is larger than %d MiB", MaxFrame>>20)

func appendFrame(dst, frame []byte) []byte {
	return append(binary.BigEndian.AppendUint32(dst, uint32(len(frame))), frame...)
}

func reuse(buffer []byte) []byte {
	if cap(buffer) > keptBuffer {
		return nil
	}
	return buffer[:0]
}

// frameReader cuts a stream into frames without copying them.
type frameReader struct {
	source     io.Reader
	buffer     []byte
	start, end int // The unread bytes.
}

// next returns a frame that is valid until next is called again.
func (r *frameReader) next() ([]byte, error) {
	for !r.whole() {
		if r.wanted() > headerBytes+MaxFrame {
			return nil, errFrameTooLarge
		}
		r.makeRoom()
		if err := r.fill(); err != nil && !r.whole() {
			return nil, err
		}
	}
	from, to := r.start+headerBytes, r.start+r.wanted()
	r.start = to
	return r.buffer[from:to:to], nil
}

// wanted is the size of the next frame with its header, as far as that is known.
func (r *frameReader) wanted() int {
	if r.end-r.start < headerBytes {
		return headerBytes
	}
	return headerBytes + int(min(binary.BigEndian.Uint32(r.buffer[r.start:]), MaxFrame+1))
}

func (r *frameReader) whole() bool { return r.end-r.start >= r.wanted() }

// fill reads once into the free end of the buffer, and so disturbs no frame.
func (r *frameReader) fill() error {
	if r.end == len(r.buffer) {
		return io.ErrShortBuffer
	}
	n, err := r.source.Read(r.buffer[r.end:])
	r.end += n
	return err
}

// makeRoom moves the unread bytes to the front. The buffer grows with what has really
// arrived, not with what a header claims.
func (r *frameReader) makeRoom() {
	unread := r.buffer[r.start:r.end]
	switch {
	case len(unread) == len(r.buffer), len(r.buffer) > keptBuffer && r.wanted() <= usualBuffer:
		r.buffer = make([]byte, max(usualBuffer, 2*len(unread)))
	case r.start == 0:
		return
	}
	r.start, r.end = 0, copy(r.buffer, unread)
}
