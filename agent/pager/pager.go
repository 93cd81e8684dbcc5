// Package pager shows a long text a screen at a time, to players whose screen's height is known.
package pager

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Pager is the dialog between two screens. Its state is the markup not yet shown.
type Pager struct{ more hub.Dialog[string] }

// Install adds the pager and the verb that sets its height.
func Install(h *hub.Hub) *Pager {
	p := &Pager{}
	p.more = hub.NewDialog(h, "pager", p.answer)
	h.Hooks.Listing = append(h.Hooks.Listing, p.showListing)
	h.AddVerb(hub.Verb{Run: setHeight, Verb: wire.Verb{
		Name: "height", Aliases: []string{"pager"}, Group: "Settings", Priority: -1, Usage: "height [auto|off|5-1000]",
		Help: "Choose after how many lines a long text stops and waits for you. With auto, it follows your window.",
	}})
	return p
}

// Show replies with markup, and stops at the foot of the screen.
func (p *Pager) Show(c *hub.Call, markup string) {
	if s := c.Session(); s != nil {
		p.show(s, markup)
	}
}

// showListing takes a room's answer if it may not fit. Most are far too short to need measuring.
func (p *Pager) showListing(s *hub.Session, markup []byte) bool {
	traits := s.Client.Traits()
	if traits.Height <= 0 {
		return false
	}
	rows := bytes.Count(markup, []byte{'\n'})
	if traits.Width > 0 {
		rows += len(markup) / traits.Width
	}
	if rows < traits.Height {
		return false
	}
	p.show(s, string(markup))
	return true
}

func (p *Pager) show(s *hub.Session, markup string) {
	screen, rest := cutScreen(markup, s.Client.Traits())
	s.Write(screen)
	if strings.TrimSpace(rest) != "" {
		p.more.Ask(s, &rest, s.Hub().Phrases.Format("{dim}Enter for more, q to stop{/} > "))
	}
}

func (p *Pager) answer(s *hub.Session, rest *string, typed string) {
	switch text.Fold(strings.TrimSpace(typed)) {
	case "":
		p.show(s, *rest)
	case "q":
	default:
		s.Unread(typed) // Any command stops the paging too, and is not lost.
	}
}

// cutScreen takes the lines that fit above a prompt: at least one, and never part of a picture.
func cutScreen(markup string, traits client.Traits) (screen, rest string) {
	if traits.Height <= 0 {
		return markup, ""
	}
	end, rows, inArt := 0, 0, false
	for line := range strings.Lines(markup) {
		rows++
		if traits.Width > 0 {
			rows += max(text.Width(strings.TrimSuffix(line, "\n"))-1, 0) / traits.Width
		}
		if end > 0 && rows >= traits.Height && !inArt {
			break
		}
		end += len(line)
		if opened, closed := strings.LastIndex(line, "{art}"), strings.LastIndex(line, "{/art}"); opened != closed {
			inArt = opened > closed
		}
	}
	return markup[:end], markup[end:]
}

func setHeight(c *hub.Call) {
	if choice := text.Fold(c.Raw); choice != "" {
		height, _ := strconv.Atoi(choice) // What is no number is out of range too.
		switch {
		case choice == "off" || choice == "0":
			height = -1
		case choice != "auto" && (height < client.MinHeight || height > client.MaxSize):
			c.Reply("That is not one of the choices: $usage", text.Phrase("height [auto|off|5-1000]"))
			return
		}
		c.Settings.Height = height
		c.Hub.Save(c.Account)
	}
	if height := c.Session().Client.Traits().Height; height > 0 {
		c.Reply("Long texts stop after $count lines.", height)
	} else {
		c.Reply("Long texts do not stop.")
	}
}
