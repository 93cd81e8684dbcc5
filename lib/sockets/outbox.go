package sockets

// keptOutboxBytes is the largest outbox that is used again, so that a burst does not stay in memory.
const keptOutboxBytes = 1 << 20

// outbox is the work of one flush: the sockets to visit, and their bytes end to end. An idle
// socket so has no buffer, and a busy one's is next to that of the socket before it.
type outbox struct {
	sockets []*Socket
	bytes   []byte
}

// add lists a socket, and returns a copy of data that is good until the flush has visited it.
func (o *outbox) add(s *Socket, data []byte) []byte {
	start := len(o.bytes)
	o.sockets, o.bytes = append(o.sockets, s), append(o.bytes, data...)
	return o.bytes[start:len(o.bytes):len(o.bytes)]
}

func (o *outbox) emptied() outbox {
	if cap(o.bytes) > keptOutboxBytes {
		return outbox{}
	}
	clear(o.sockets)
	return outbox{o.sockets[:0], o.bytes[:0]}
}
