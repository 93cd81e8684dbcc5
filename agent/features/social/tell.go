package social

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/session"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func (s *Social) installTells() {
	env := s.env
	env.Commands.AddVerb(session.Verb{Run: s.tell, Verb: wire.Verb{
		Name: "tell", Group: groupTalking, Priority: 9, Speech: true, Usage: "tell <player> <words>",
		Help: "Speak to one player, wherever they are. For one who is offline, it is kept.",
	}})
	env.Commands.AddVerb(session.Verb{Run: s.reply, Verb: wire.Verb{
		Name: "reply", Group: groupTalking, Priority: 5, Speech: true, Usage: "reply <words>", Help: "Answer whoever last told you something.",
	}})
	s.installKeptTells()
}

func (s *Social) tell(c *session.Call) {
	name, words := text.CutWord(c.Rest)
	if words == "" {
		c.Reply("Usage: $usage", text.Phrase("tell <player> <words>"))
	} else if to := s.named(c, name); to != nil {
		s.send(c, to, words)
	}
}

func (s *Social) reply(c *session.Call) {
	switch to := s.env.Accounts.ByID(s.listeners.Of(c.Player).ReplyTo); {
	case to == nil:
		c.Reply("Nobody has told you anything yet. Try 'tell <player> <words>'.")
	case c.Rest == "":
		c.Reply("Usage: $usage", text.Phrase("reply <words>"))
	default:
		s.send(c, to, c.Rest)
	}
}

func (s *Social) send(c *session.Call, to *account.Account, words string) {
	told := keptTell{From: c.ID, Name: c.Name, Words: words, At: s.env.Clock.Now}
	p := s.env.Sessions.Player(to.ID)
	reading := p != nil && p.Session() != nil && !p.Session().Behind()
	seemsAway := s.online(to, c.Account) == nil // Hidden staff do too, and so take no more tells than the absent.
	if s.refuses(c, to) {
		return
	}
	if seemsAway || !reading {
		waiting := s.keptFor(to)
		if reading {
			waiting = s.listeners.Of(p).whileHidden
		}
		switch full := !hasRoomForTell(waiting, told); {
		case full && seemsAway:
			c.Reply("$Name is not online, and has too many tells waiting. Try 'mail $name'.", to.Name)
			return
		case full:
			c.Reply("$Name has too many tells waiting. Try 'mail $name'.", to.Name)
			return
		case reading:
			s.listeners.Of(p).whileHidden = append(waiting, told)
		default:
			s.kept.Put(to.Key(), new(append(waiting, told)))
		}
	}
	s.show(c.Player, c.Name, "{magenta}You tell $Name: $words{/}", &to.Name, words)
	if reading {
		s.showTell(p, told)
	}
	if seemsAway {
		c.Reply("$Name is not online, and will see it later.", to.Name)
	}
}

func (s *Social) showTell(p *session.Player, told keptTell) {
	if told.Announced {
		p.Session().Show(s.env.Render.Passage(told.Words).Hang(), session.Channel)
		return
	}
	s.show(p, told.Name, "{magenta}$Name tells you: $words{/}", told.Name, told.Words)
	s.noteUnanswered(p, told)
}

func (s *Social) show(p *session.Player, talker string, phrase text.Phrase, args ...any) {
	passage := s.env.Render.Phrase(phrase, args...).Hang()
	var event []byte
	if p.WantsData() { // Now, while the passage is still good.
		event = channelEvent("tell", talker, strings.TrimSuffix(string(passage.Markup()), "\n"))
	}
	p.Session().Show(passage, session.Overheard)
	if event != nil {
		p.Session().Send(channelTopic, event, session.Overheard)
	}
}
