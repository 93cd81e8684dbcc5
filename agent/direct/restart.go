package direct

import (
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
)

// Saved is a stream and its session, as they pass to the agent's next program.
type Saved struct {
	Key         string
	Traits      client.Traits
	Taken, Seen uint64
	Unseen      []byte
	Sizes       []int
	Session     []byte
}

// Park closes a player's sockets for a restart, and keeps its session for the client to come
// back to. It does nothing, and says so, for any other kind of session.
func Park(session *hub.Session) bool {
	s, ok := session.Client.(*Stream)
	if !ok || s.ended || session.Player == nil {
		return false
	}
	if !s.isParked() {
		s.Flush()
		s.comeHome()
		s.closeLinks()
		s.Page.Close()
		s.park()
	}
	return true
}

func (s *Stream) park() {
	s.parkedUntil, s.board.parked[s.key] = s.board.hub.Now.Add(hub.Linger), s
}

func (s *Stream) isParked() bool { return !s.parkedUntil.IsZero() }

// Save returns the parked streams. It asks what [hub.Session.Snapshot] does.
func (b *Board) Save() (all []Saved) {
	for _, s := range b.parked {
		all = append(all, Saved{s.key, s.Traits(), s.taken, s.seen, s.unseen.Bytes(), s.sizes, s.session.Snapshot()})
	}
	return all
}

// Restore parks a saved stream, with a page that has no socket. Its session goes on meanwhile.
func (b *Board) Restore(saved Saved, absent Page) (err error) {
	s := &Stream{Page: absent, board: b, key: saved.Key, taken: saved.Taken, seen: saved.Seen, sizes: saved.Sizes}
	s.unseen.Write(saved.Unseen)
	s.park()
	b.add(s)
	if s.listener, err = b.door.Restore(s, saved.Session); err != nil {
		s.abandon(nil)
	}
	return err
}

func (s *Stream) reclaim(page Page, seen uint64, token string) {
	s.Flush()
	delete(s.board.parked, s.key)
	s.Page, s.parkedUntil = page, time.Time{}
	s.announce()
	s.acknowledge(seen)
	s.write(s.unseen.Bytes())
	if p := s.session.Player; p != nil {
		s.Configure(p.Settings)
		s.board.door.Renew(s.session, token)
		s.session.TraitsChanged()
	}
}
