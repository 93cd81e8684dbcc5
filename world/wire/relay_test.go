package wire

import (
	"bytes"
	"testing"
)

// FuzzEachParcel requires that whatever can be read comes out the same when passed on.
func FuzzEachParcel(f *testing.F) {
	opened := Parcel{Kind: SocketOpened, Socket: 1, Origin: "https://mud.example.org", Data: []byte("ticket")}
	input := Parcel{Kind: SocketInput, Socket: 1, Typed: Typed{N: 2, Seen: 3, Line: "look"}}
	f.Add(input.AppendTo(opened.AppendTo(nil)))
	passOn := func(frame []byte) (passed []byte, err error) {
		passed = []byte{relayMark}
		err = EachParcel(frame, func(p *Parcel) { passed = p.AppendTo(passed) })
		return passed, err
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		if !IsRelay(frame) {
			return
		}
		once, _ := passOn(frame)
		if twice, err := passOn(once); err != nil || !bytes.Equal(once, twice) {
			t.Fatalf("%x became %x: %v", once, twice, err)
		}
	})
}
