package social

import (
	"slices"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// How many tells are kept for someone who is away: in all, and from one sender.
const (
	maxKept           = 200
	maxKeptFromSender = 25
)

// keptTell is a tell that its hearer has not seen, or may not have.
type keptTell struct {
	From  wire.PlayerID `json:"from"`
	Name  string        `json:"name"`
	Words string        `json:"words"`
	At    time.Time     `json:"at"`
}

// unanswered is the tells that a connection was sent since it last typed anything. If it has
// gone silent, nobody can know for minutes, and these went nowhere.
type unanswered struct {
	session *hub.Session
	tells   []keptTell
}

func (u *unanswered) current() []keptTell {
	if len(u.tells) > 0 && u.session.LastInput.After(u.tells[len(u.tells)-1].At) {
		u.tells = u.tells[:0]
	}
	return u.tells
}

func (s *Social) installTells() {
	h := s.hub
	h.AddVerb(hub.Verb{Run: s.tell, Verb: wire.Verb{
		Name: "tell", Group: groupTalking, Priority: 9, Speech: true, Usage: "tell <player> <words>",
		Help: "Speak to one player, wherever they are. For one who is offline, it is kept.",
	}})
	h.AddVerb(hub.Verb{Run: s.reply, Verb: wire.Verb{
		Name: "reply", Group: groupTalking, Priority: 5, Speech: true, Usage: "reply <words>", Help: "Answer whoever last told you something.",
	}})
	h.Hooks.Detached = append(h.Hooks.Detached, s.keepUnanswered)
	h.Hooks.Attached = append(h.Hooks.Attached, func(p *hub.Player) {
		s.keepUnanswered(p) // Of a connection that this one has taken over from.
		s.listeners.Of(p).whileHidden = nil
		s.showKept(p)
	})
}

func (s *Social) tell(c *hub.Call) {
	name, words := text.CutWord(c.Rest)
	if words == "" {
		c.Reply("Usage: $usage", text.Phrase("tell <player> <words>"))
	} else if to := s.named(c, name); to != nil {
		s.send(c, to, words)
	}
}

func (s *Social) reply(c *hub.Call) {
	switch to := s.hub.AccountByID(s.listeners.Of(c.Player).ReplyTo); {
	case to == nil:
		c.Reply("Nobody has told you anything yet. Try 'tell <player> <words>'.")
	case c.Rest == "":
		c.Reply("Usage: $usage", text.Phrase("reply <words>"))
	default:
		s.send(c, to, c.Rest)
	}
}

func (s *Social) send(c *hub.Call, to *hub.Account, words string) {
	told := keptTell{From: c.ID, Name: c.Name, Words: words, At: s.hub.Now}
	p := s.hub.Player(to.ID)
	connected := p != nil && p.Session() != nil
	seemsAway := s.online(to, c.Account) == nil // Hidden staff do too, and so take no more tells than the absent.
	if s.refuses(c, to) {
		return
	}
	if seemsAway {
		waiting := s.keptFor(to)
		if connected {
			waiting = s.listeners.Of(p).whileHidden
		}
		if !hasRoomForTell(waiting, c.ID) {
			c.Reply("$Name is not online, and has too many tells waiting. Try 'mail $name'.", to.Name)
			return
		}
		if waiting = append(waiting, told); connected {
			s.listeners.Of(p).whileHidden = waiting
		} else {
			s.kept.Put(to.Key(), &waiting)
		}
	}
	s.show(c.Player, c.Name, s.hub.Phrases.Format("{magenta}You tell $Name: $words{/}", to.Name, words))
	if connected {
		s.show(p, c.Name, s.hub.Phrases.Format("{magenta}$Name tells you: $words{/}", c.Name, words))
		s.noteUnanswered(p, told)
	}
	if seemsAway {
		c.Reply("$Name is not online, and will see it later.", to.Name)
	}
}

func (s *Social) show(p *hub.Player, talker, line string) {
	p.Session().Show(s.hub.Passage(line).Hang(), hub.Overheard)
	if p.WantsData() {
		p.Session().Send(channelTopic, channelEvent("tell", talker, line), hub.Overheard)
	}
}

func (s *Social) noteUnanswered(p *hub.Player, told keptTell) {
	l := s.listeners.Of(p)
	tells := l.unanswered.current()
	told.At = s.hub.Now
	l.ReplyTo, l.unanswered = told.From, unanswered{p.Session(), append(tells[max(0, len(tells)+1-maxKept):], told)}
}

func (s *Social) keptFor(a *hub.Account) []keptTell {
	if kept := s.kept.Get(a.Key()); kept != nil {
		return *kept
	}
	return nil
}

func hasRoomForTell(waiting []keptTell, from wire.PlayerID) bool {
	others := slices.DeleteFunc(slices.Clone(waiting), func(t keptTell) bool { return t.From == from })
	return len(waiting) < maxKept && len(waiting)-len(others) < maxKeptFromSender
}

func (s *Social) keepUnanswered(p *hub.Player) {
	l := s.listeners.Of(p)
	if tells := l.unanswered.current(); len(tells) > 0 {
		s.kept.PutLazily(p.Key(), new(append(s.keptFor(p.Account), tells...)))
	}
	l.unanswered = unanswered{}
}

func (s *Social) showKept(p *hub.Player) {
	kept := s.keptFor(p.Account)
	if len(kept) == 0 {
		return
	}
	s.kept.Delete(p.Key())
	p.Tell("While you were away:")
	for _, told := range kept {
		s.show(p, told.Name, s.hub.Phrases.Format("{magenta}$Name tells you: $words{/}", told.Name, told.Words))
		s.noteUnanswered(p, told)
	}
}
