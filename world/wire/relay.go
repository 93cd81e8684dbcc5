package wire

// relayMark starts a relay frame: [Parcel] values, end to end, which go either way between
// the other frames and are no part of a batch. MessagePack never uses this byte.
const relayMark = 0xc1

// Typed is what a client that numbers its input sends, by way of a server or not.
type Typed struct {
	// N counts lines and interrupts from 1. With none, this only acknowledges.
	N uint64 `json:"n,omitempty"`
	// Seen is the last output that the client has.
	Seen      uint64 `json:"seen"`
	Line      string `json:"line,omitempty"`
	Interrupt bool   `json:"interrupt,omitempty"`
}

// ParcelKind says what a [Parcel] is, and which of its fields count.
type ParcelKind uint8

const (
	// SocketOpened tells the agent of a client from Origin, with the ticket Data and Typed.Seen.
	SocketOpened ParcelKind = iota
	// SocketInput passes Typed up to the agent.
	SocketInput
	// SocketOutput has the server write the events Data.
	SocketOutput
	// SocketClosed ends the socket, from either side. From the agent, Data is why it is refused, if it is.
	SocketClosed
)

// Parcel concerns one socket that a server carries for the agent.
type Parcel struct {
	Kind   ParcelKind
	Socket uint64
	Typed  Typed
	Origin string
	Data   []byte
}

// IsRelay tells a relay frame from [Orders] and a [Batch].
func IsRelay(frame []byte) bool { return len(frame) > 0 && frame[0] == relayMark }

// AppendTo adds the parcel to a relay frame, which may be empty.
func (p *Parcel) AppendTo(frame []byte) []byte {
	if len(frame) == 0 {
		frame = append(frame, relayMark)
	}
	return Encode(frame, p)
}

// EachParcel reads a relay frame. A parcel is good until visit returns.
func EachParcel(frame []byte, visit func(*Parcel)) (err error) {
	var p Parcel
	for rest := frame[1:]; len(rest) > 0; visit(&p) {
		if rest, err = p.UnmarshalMsg(rest); err != nil {
			return err
		}
	}
	return nil
}
