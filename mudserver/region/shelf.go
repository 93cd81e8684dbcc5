package region

import (
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/kingsgate-mud/kingsgate/world"
)

const (
	// shelveFrom is the encoded size from which an area is worth keeping compressed.
	shelveFrom = 2 << 10
	// shelfWindow spans a large area. The compressor keeps a buffer of this size for good.
	shelfWindow = 512 << 10
)

// Their options are constants, which they cannot refuse.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(shelfWindow), zstd.WithLowerEncoderMem(true))
		return e
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
		return d
	})
)

// define takes an area. Every server is told the whole world and uses a part of it, so the
// rooms stay compressed until something looks them up, unless this is an edit of ones in use.
func (r *Region) define(area *world.Area, encoded []byte, inUse bool) {
	if inUse || len(encoded) < shelveFrom || area.Script != "" {
		r.world.SetArea(area)
		r.world.LinkExits(area)
		return
	}
	compressed := compressor().EncodeAll(encoded, nil)
	r.world.Shelve(area, func() []world.Room {
		var whole world.Area
		encoded, err := decompressor().DecodeAll(compressed, nil)
		mustReload(err)
		mustReload(decode(encoded, &whole))
		return whole.Rooms
	})
}
