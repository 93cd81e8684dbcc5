package agent

import (
	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/features/display"
	"github.com/kingsgate-mud/kingsgate/agent/gateway"
	"github.com/kingsgate-mud/kingsgate/lib/telnet"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// startFront readies the gateway inside the agent, which calls the core directly.
func (a *Agent) startFront() error {
	a.onStop(a.front.Close)
	a.front.Terminals.Charset, _ = text.ParseCharset(a.config.Charset)
	a.front.Terminals.Phrases = func() *text.Phrasebook { return a.core.Render.Phrases }
	return a.front.Start(gateway.Game{
		Log: a.Log, Do: a.do, Sealed: a.isSealed, Inherit: a.takeover.listener,
		Connect:   func(c client.Negotiator) gateway.Session { return a.core.Sessions.Connect(c) },
		NoteReads: a.noteReads,
		Status:    func() []telnet.Variable { return display.Status(a.core.Display) },
	})
}

func (a *Agent) noteReads(clients int, more bool) {
	if a.core.NoteReads(clients, more); !more {
		select {
		case a.roundEnded <- struct{}{}:
		default:
		}
	}
}

func (a *Agent) openTelnet() error { return a.front.OpenTelnet(a.config.Listen, a.config.Ports) }
