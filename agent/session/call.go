package session

import (
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Call is one use of a verb or request that the agent answers. The prompt follows when the
// handler returns, unless it has handed the command on.
//
// Store a change before speaking of it: words wait for the changes made before them.
type Call struct {
	*Player
	// Rest is the line after the verb, as markup that shows exactly what was typed.
	Rest string
	// Raw is the same without the escaping, for builders who write markup.
	Raw string

	all        *Registry // The player may be nil.
	ticket     wire.Ticket
	owesPrompt bool
	deferred   bool
	spoke      bool
	storedThen uint64 // The keeper's count of valuable changes when it first spoke.
}

func (c *Call) run(what string, handler func(*Call)) {
	var s *Session
	if c.Player != nil {
		s = c.session
	}
	changes, owed := c.all.env.Keeper.Changes(), c.owesPrompt
	c.all.actFor(s, what, func() { handler(c) })
	if owed && changes != c.all.env.Keeper.Changes() {
		s.noteChange()
	}
	if owed && !c.owesPrompt {
		s.advance(c.deferred)
	}
	if c.all.env.Guard.Audit && c.spoke && c.storedThen != c.all.env.Keeper.Valuables() {
		panic(what + " replied before it stored its change")
	}
	if !c.owesPrompt || c.Player == nil {
		return
	}
	c.owesPrompt = false
	if c.ticket.Seq != 0 {
		c.finish(c.ticket.Seq, c.all.awaitedCommit())
	} else if c.session != nil {
		c.session.promptIfReady()
	}
}

// Reply sends the caller a line.
func (c *Call) Reply(phrase text.Phrase, args ...any) {
	if c.speak() {
		c.session.Tell(phrase, args...)
	}
}

// Write sends the caller lines of markup. The last needs no line end.
func (c *Call) Write(markup string) {
	if c.speak() {
		c.session.Write(markup)
	}
}

// speak notes that the reply has begun, and reports whether anyone is connected to read it.
func (c *Call) speak() bool {
	if !c.spoke {
		c.spoke, c.storedThen = true, c.all.env.Keeper.Valuables()
	}
	return c.Player != nil && c.session != nil
}

// Continue hands the command to the rules: they get the event wherever the caller is, with
// the caller as the actor, and the prompt follows that step.
func (c *Call) Continue(topic string, payload any) {
	m := wire.Message{Player: c.ID, Topic: topic, Data: wire.JSON(payload)}
	if c.owesPrompt && c.ticket.Seq != 0 && c.present() {
		m.Ticket, c.owesPrompt = c.ticket, false
	}
	c.all.env.Keeper.Post(m)
}

// Defer keeps the prompt, and the caller's next commands, waiting for work that goes on
// outside the hub. Call the result inside the hub when it is done; then always runs, and
// may use the call as the handler could.
func (c *Call) Defer() (resume func(then func())) {
	owed := c.owesPrompt
	c.owesPrompt, c.deferred = false, true
	return func(then func()) {
		c.owesPrompt, c.deferred, c.spoke = owed, false, false
		c.run("deferred work", func(*Call) { then() })
	}
}
