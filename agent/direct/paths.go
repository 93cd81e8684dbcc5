package direct

import (
	"crypto/rand"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/eventsocket"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	// TicketLife is how long a ticket is good.
	TicketLife = 10 * time.Second
	// SettleTime is how long a player stays with another server before its link follows. Any
	// server can carry any player, so nothing is lost by waiting out one who paces a border.
	SettleTime = 5 * time.Second
	// A link on which output goes unacknowledged for silentAfter is given up.
	silentAfter = 5 * time.Second
	// retireTime is how long a link that has been replaced stays open for its last input.
	retireTime = 2 * time.Second
	// After a link has failed the next waits, twice as long each time, until one has lasted provenAfter.
	firstRetry, lastRetry = time.Second, 5 * time.Minute
	provenAfter           = 30 * time.Second
)

// link is a client's socket at a server, from the ticket on.
type link struct {
	stream  *Stream
	carrier *carrier
	number  uint64 // As the client knows it.
	ticket  string // Until it is used.
	socket  uint64 // From then on.
	since   time.Time
}

// paths is which way a stream's output goes: by the current link, or else by the client's own socket.
type paths struct {
	offered, current, retired *link
	lastNumber                uint64

	owner      *carrier // Of the player's room, if it carries sockets.
	ownerSince time.Time
	failedAt   *carrier
	retryAfter time.Duration
	retryAt    time.Time
}

func (s *Stream) write(events []byte) {
	switch {
	case s.current != nil:
		s.board.post(s.current.carrier, wire.SocketOutput, s.current.socket, events)
	case !s.isParked() && len(events) > 0:
		s.Send(events)
	}
}

// review does all that depends on time.
func (s *Stream) review() {
	now := s.board.hub.Now
	if s.isParked() {
		if now.After(s.parkedUntil) {
			s.abandon(nil)
		}
		return
	}
	if s.told < s.taken { // A line that waits its turn must not look lost.
		s.output(nil)
	}
	if s.offered != nil && now.Sub(s.offered.since) > TicketLife {
		s.lose(s.offered)
	}
	if s.retired != nil && now.Sub(s.current.since) > retireTime {
		s.close(&s.retired)
	}
	if s.current != nil && len(s.sizes) > 0 && now.Sub(s.owedSince) > silentAfter {
		s.lose(s.current)
	}
	if !s.ended && s.session != nil && s.session.Player != nil {
		s.follow(now)
	}
}

// follow offers a link to the server of the player's room, when it is time to.
func (s *Stream) follow(now time.Time) {
	k := s.board.hub.Keeper
	room, _ := k.Place(s.session.Player.ID)
	if owner := s.board.carriers[k.Owner(room)]; owner != s.owner {
		s.owner, s.ownerSince = owner, now
	}
	switch {
	case s.owner == nil || s.owner.Draining || s.offered != nil:
	case s.current != nil && (s.current.carrier == s.owner || now.Sub(s.ownerSince) < SettleTime):
	case now.Before(s.retryAt) && s.failedAt.Alive():
	case s.Reaches(s.owner.Direct):
		s.lastNumber++
		l := &link{stream: s, carrier: s.owner, number: s.lastNumber, ticket: rand.Text(), since: now}
		s.offered, s.board.tickets[l.ticket] = l, l
		s.tellPage("Direct.Offer", map[string]any{"link": l.number, "url": s.owner.Direct, "ticket": l.ticket})
	}
}

// admit judges a ticket, which is spent whatever the verdict.
func (b *Board) admit(c *carrier, p *wire.Parcel) {
	l := b.tickets[string(p.Data)]
	var refusal string
	switch {
	case l == nil || b.hub.Now.Sub(l.since) > TicketLife:
		refusal = "That ticket is unknown, used or expired."
	case l.carrier != c:
		refusal = "That ticket is for another server."
	case p.Origin != l.stream.Origin():
		refusal = "That ticket is for another origin."
	default:
		l.stream.switchTo(l, p)
		return
	}
	b.post(c, wire.SocketClosed, p.Socket, []byte(refusal))
	if l != nil {
		l.stream.lose(l)
	}
}

func (s *Stream) switchTo(l *link, opened *wire.Parcel) {
	now := s.board.hub.Now
	delete(s.board.tickets, l.ticket)
	l.ticket, l.socket, l.since = "", opened.Socket, now
	l.carrier.links[l.socket] = l
	s.close(&s.retired)
	s.offered, s.current, s.retired, s.owedSince = nil, l, s.current, now
	if s.acknowledge(opened.Typed.Seen); !s.ended {
		s.write(append(eventsocket.Append(nil, "Direct.Ready", nil), s.unseen.Bytes()...))
	}
}

// giveUp is the client saying that a link does not work.
func (s *Stream) giveUp(number uint64) {
	for _, l := range [...]*link{s.offered, s.current} {
		if l != nil && l.number == number {
			s.lose(l)
		}
	}
}

// lose does without a link that has closed or failed.
func (s *Stream) lose(l *link) {
	switch l {
	case s.retired:
		s.close(&s.retired)
		return
	case s.offered:
		s.close(&s.offered)
	case s.current:
		s.comeHome()
	}
	now := s.board.hub.Now
	if s.failedAt == nil || !s.failedAt.Alive() || now.Sub(l.since) > provenAfter {
		s.retryAfter = 0
	}
	s.retryAfter = min(max(2*s.retryAfter, firstRetry), lastRetry)
	s.failedAt, s.retryAt = l.carrier, now.Add(s.retryAfter)
}

// comeHome moves the output to the client's own socket.
func (s *Stream) comeHome() {
	if s.current != nil {
		s.tellPage("Direct.Close", s.current.number)
		s.close(&s.retired)
		s.close(&s.current)
		s.write(s.unseen.Bytes())
	}
}

func (s *Stream) closeLinks() {
	s.close(&s.offered)
	s.close(&s.retired)
	s.close(&s.current)
}

// close empties one of the places for a link.
func (s *Stream) close(place **link) {
	switch l := *place; {
	case l == nil:
	case l.ticket != "":
		delete(s.board.tickets, l.ticket)
	default:
		delete(l.carrier.links, l.socket)
		s.board.post(l.carrier, wire.SocketClosed, l.socket, nil)
	}
	*place = nil
}
