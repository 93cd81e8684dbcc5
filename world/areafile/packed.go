package areafile

import (
	"bytes"

	"github.com/klauspost/compress/s2"
)

// Packed is [Files] with each compressed. A running world keeps all its files, and seldom
// reads them again.
type Packed map[string][]byte

func (f Files) pack() Packed {
	packed := Packed{}
	for name, content := range f {
		packed[name] = bytes.Clone(s2.Encode(nil, content)) // Without the room left for the worst case.
	}
	return packed
}

// Files returns a new copy of the files, or nil if they are damaged.
func (p Packed) Files() Files {
	files := Files{}
	for name, packed := range p {
		content, err := s2.Decode([]byte{}, packed) // So that an empty file is not nil, which means none.
		if err != nil {
			return nil
		}
		files[name] = content
	}
	return files
}
