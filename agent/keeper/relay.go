package keeper

// Relay sends the server a frame that concerns the sockets it carries, and none of its rooms.
func (s *Server) Relay(frame []byte) { s.link.Send(frame) }
