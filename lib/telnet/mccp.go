package telnet

import (
	"encoding/binary"
	"hash/adler32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Compressor is the sending half of MCCP2: one zlib stream in which every write is compressed
// by itself. A deflate writer takes up to a megabyte, so connections borrow one for each write,
// and all that they keep is the running checksum.
type Compressor struct {
	Running  bool   `json:",omitzero"`
	Checksum uint32 `json:",omitzero"`
}

// worthCompressing is the size from which deflate saves enough to pay for its time. A shorter
// write fits in one packet as it is.
const worthCompressing = 768

type deflater struct {
	writer *flate.Writer
	out    []byte
}

func (d *deflater) Write(p []byte) (int, error) {
	d.out = append(d.out, p...)
	return len(p), nil
}

var deflaters = sync.Pool{New: func() any {
	writer, _ := flate.NewWriter(nil, flate.BestSpeed) // Only a bad level fails.
	return &deflater{writer: writer}
}}

// Start appends the mark after which all is compressed, and the zlib header.
func (c *Compressor) Start(dst []byte) []byte {
	*c = Compressor{Running: true, Checksum: adler32.Checksum(nil)}
	return append(AppendSubnegotiation(dst, MCCP2), 0x78, 0x01)
}

// Append appends data as whole deflate blocks, which the client can show without waiting for more.
func (c *Compressor) Append(dst, data []byte) []byte {
	c.Checksum = combineAdler(c.Checksum, adler32.Checksum(data), len(data))
	if len(data) < worthCompressing {
		// The empty block is a sync flush: some inflaters hold text back until they see one.
		return appendStored(appendStored(dst, false, data), false, nil)
	}
	d := deflaters.Get().(*deflater)
	d.out = dst
	d.writer.Reset(d)
	_, _ = d.writer.Write(data) // It writes to memory.
	_ = d.writer.Flush()
	dst, d.out = d.out, nil
	deflaters.Put(d)
	return dst
}

// End appends the end of the stream.
func (c *Compressor) End(dst []byte) []byte {
	c.Running = false
	return binary.BigEndian.AppendUint32(appendStored(dst, true, nil), c.Checksum)
}

func appendStored(dst []byte, final bool, data []byte) []byte {
	var header byte
	if final {
		header = 1
	}
	dst = binary.LittleEndian.AppendUint16(append(dst, header), uint16(len(data)))
	dst = binary.LittleEndian.AppendUint16(dst, ^uint16(len(data)))
	return append(dst, data...)
}

// combineAdler returns the Adler-32 of two pieces joined, from theirs and the second's length.
func combineAdler(first, second uint32, length int) uint32 {
	const modulus = 65521
	carried := (uint64(first&0xffff) + modulus - 1) % modulus
	low := (carried + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(length)) % modulus
	return uint32(high<<16 | low)
}
