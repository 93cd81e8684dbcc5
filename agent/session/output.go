package session

import (
	"slices"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/pace"
	"github.com/kingsgate-mud/kingsgate/agent/render"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// maxHeldBytes bounds the text that waits for a stuck disk on one session's behalf.
const maxHeldBytes = 1 << 20

var plainPrompt = []byte("> ")

// Urgency is given with all text: see [pace.Urgency].
type Urgency = pace.Urgency

// The urgencies, under the names that features use.
const (
	Overheard = pace.Overheard
	Channel   = pace.Channel
	AtOnce    = pace.AtOnce
)

type itemKind uint8

const (
	textItem itemKind = iota
	dataItem
	promptItem
	newPromptItem // The markup of the player's prompts changes.
	closeItem
)

// item is one thing for a session's client.
type item struct {
	kind     itemKind
	urgency  Urgency
	awaits   uint64 // The commit that must be on disk first.
	passage  *text.Passage
	kept     *render.Kept // What passage points into while the item is held.
	topic    string
	data     []byte
	dialog   *openDialog // That a prompt belongs to.
	answered uint64      // The last input that it answers, for a durable session.
}

// size is about how many bytes the item is to a client, and never zero.
func (it *item) size() int {
	if it.passage != nil {
		return len(it.passage.Markup()) + 1
	}
	return len(it.data) + 1
}

// outputQueue keeps a session's output in order while some of it waits for the disk.
type outputQueue struct {
	held       []item
	heldBytes  int
	standing   pace.Standing
	unmeasured int32 // Bytes overheard since the backlog was last looked at.
	skipping   bool  // See [Session.Behind].
	needsLine  bool  // Text has come since the last prompt.
	gone       bool
}

// awaitedCommit returns the commit that text from the agent's own features must wait for.
func (all *Registry) awaitedCommit() uint64 {
	return max(all.env.Keeper.AwaitedCommit(), all.out.awaits)
}

// Nothing that is said before login depends on stored state.
func (s *Session) awaitedCommit() uint64 {
	if s.Player == nil {
		return 0
	}
	return s.all.awaitedCommit()
}

// Tell sends the session a line.
func (s *Session) Tell(phrase text.Phrase, args ...any) {
	if passage := s.all.env.Render.Phrase(phrase, args...); len(passage.Markup()) > 0 {
		s.Show(passage, Overheard)
	}
}

// Write sends the session lines of markup. The last needs no line end.
func (s *Session) Write(markup string) {
	if markup != "" {
		s.Show(s.all.env.Render.Passage(markup), Overheard)
	}
}

// Show sends the session a passage.
func (s *Session) Show(passage *text.Passage, urgency Urgency) {
	s.emitWords(&item{kind: textItem, passage: passage, urgency: urgency, awaits: s.awaitedCommit()})
}

// Send sends a structured event, in order with the text. Check first that the client wants any.
func (s *Session) Send(topic string, json []byte, urgency Urgency) {
	s.emitWords(&item{kind: dataItem, topic: topic, data: json, urgency: urgency, awaits: s.awaitedCommit()})
}

// Notice sends a line about the service itself at once, ahead of text that waits for the disk.
func (s *Session) Notice(phrase text.Phrase, args ...any) {
	s.deliver(&item{kind: textItem, passage: s.all.env.Render.Phrase(phrase, args...), urgency: AtOnce})
}

// Tell sends the player a line, if it is connected.
func (p *Player) Tell(phrase text.Phrase, args ...any) {
	if p.session != nil {
		p.session.Tell(phrase, args...)
	}
}

// emitWords passes on what a feature says, which is overheard if another's command caused it,
// or if it is for many.
func (s *Session) emitWords(it *item) {
	if speaker := s.all.out.speaker; speaker != s.Player && (speaker != nil || it.urgency == Channel) {
		s.overhear(it)
	} else {
		s.emit(it)
	}
}

func (s *Session) emit(it *item) {
	q, all := &s.output, s.all
	if s.closed {
		return
	}
	if it.kind == promptItem {
		it.dialog = s.dialog
	}
	if s.watcher != nil && it.kind == textItem {
		s.showWatcher(string(it.passage.Markup()))
	}
	if s.durable != nil {
		s.holdForCommit(it)
	}
	if len(q.held) == 0 && it.awaits <= all.env.Keeper.Durable() && !s.suspended() {
		s.deliver(it)
		return
	}
	s.hold(*it)
}

// hold keeps a copy of an item until its commit is on disk.
func (s *Session) hold(it item) {
	q, all := &s.output, s.all
	if it.passage != nil {
		it.kept = all.env.Render.Keep(it.passage)
		it.passage = &it.kept.Passage
	}
	it.data = slices.Clone(it.data)
	if q.heldBytes += it.size(); q.heldBytes > maxHeldBytes && it.kind != closeItem {
		q.held = nil
		s.Notice("The game cannot save just now, and too much is waiting for you. Please come back later.")
		s.deliver(&item{kind: closeItem})
		all.env.Clock.After(0, s.Hangup)
		return
	}
	if len(q.held) == 0 {
		all.out.holding, q.held = append(all.out.holding, s), all.out.spareHeld.take()
	}
	q.held = append(q.held, it)
}

// releaseHeld delivers what no longer has to wait, and says whether no more waits for the disk alone.
func (s *Session) releaseHeld() bool {
	if s.suspended() {
		return true
	}
	q := &s.output
	list := q.held
	for len(q.held) > 0 && q.held[0].awaits <= s.all.env.Keeper.Durable() {
		it := &q.held[0]
		q.held, q.heldBytes = q.held[1:], q.heldBytes-it.size()
		if s.deliver(it); it.kept != nil {
			s.all.env.Render.Release(it.kept)
		}
	}
	if len(q.held) == 0 {
		q.held, q.heldBytes = nil, 0
		s.all.out.spareHeld.put(list)
	}
	return q.held == nil
}

func (s *Session) deliver(it *item) {
	q := &s.output
	if q.gone {
		return
	}
	switch it.kind {
	case textItem:
		s.Client.Text(it.passage)
		q.needsLine = true
	case dataItem:
		s.Client.Data(it.topic, it.data)
	case promptItem:
		if s.durable != nil {
			s.sendReceipt(it.answered)
		}
		s.prompt(it.dialog)
		if len(s.input.lines) == 0 { // No other reply follows, and this one is still in the cache.
			s.flush()
			return
		}
		it.urgency = AtOnce
	case newPromptItem:
		if s.Player != nil {
			s.Player.prompt = slices.Clone(it.data)
			if paced := s.paced(); paced != nil && s.dialog == nil {
				paced.NextPrompt(s.commandPrompt())
			}
		}
		return
	case closeItem:
		q.gone = true
		s.Client.Close()
		return
	}
	if paced := s.paced(); paced != nil && it.urgency != AtOnce {
		prompt := s.owesPrompt()
		q.needsLine = q.needsLine && !prompt
		paced.FlushLater(it.urgency, prompt)
		return
	}
	s.all.out.pacer.Add(s, &q.standing, it.urgency, s.all.env.Clock.Now)
}

// Surcharge sets the session's [pace.Standing.Surcharge].
func (s *Session) Surcharge(writes uint8) { s.output.standing.Surcharge = writes }

// paced returns the client if its gateway decides when to write to it.
func (s *Session) paced() (c client.Paced) {
	if s.durable != nil {
		c, _ = s.Client.(client.Paced)
	}
	return c
}

// owesPrompt says whether text has come since the last prompt, and no other is on its way.
func (s *Session) owesPrompt() bool {
	return s.output.needsLine && !s.closed && !s.waiting() && len(s.output.held) == 0
}

func (s *Session) prompt(dialog *openDialog) {
	s.output.needsLine = false
	if dialog != nil {
		s.Client.Prompt([]byte(dialog.Prompt), dialog.Secret)
	} else {
		s.Client.Prompt(s.commandPrompt(), false)
	}
}

func (s *Session) commandPrompt() []byte {
	if s.Player != nil && len(s.Player.prompt) > 0 {
		return s.Player.prompt
	}
	return plainPrompt
}

// flush writes what the client has queued, with a fresh prompt unless one is on its way.
func (s *Session) flush() {
	q := &s.output
	q.standing.Written()
	if q.gone {
		return
	}
	if s.owesPrompt() {
		s.prompt(s.dialog)
	}
	s.Client.Flush()
}
