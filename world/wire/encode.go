package wire

import (
	"encoding/json"
	"fmt"

	"github.com/tinylib/msgp/msgp"
)

// Encode appends the bytes of v, for which the generated codecs cannot fail.
func Encode(into []byte, v msgp.Marshaler) []byte {
	encoded, err := v.MarshalMsg(into)
	if err != nil {
		panic(err)
	}
	return encoded
}

// Decode reads what [Encode] wrote. The generated codecs make room for as many entries as
// a list claims, so it first checks that they are all there.
func Decode(encoded []byte, into msgp.Unmarshaler) error {
	_, err := msgp.Skip(encoded)
	if err == nil {
		_, err = into.UnmarshalMsg(encoded)
	}
	return err
}

// JSON encodes a value of ours. One that JSON cannot hold is a fault in the program.
func JSON(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Errorf("encoding a %T: %w", v, err))
	}
	return data
}
