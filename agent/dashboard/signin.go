package dashboard

import (
	"errors"
	"net/netip"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

var (
	errWrong    = errors.New("That is the wrong name or password.")
	errNotAdmin = errors.New("That character is not an admin.")
	errRefused  = errors.New("The game takes no connections from your address just now.")
)

// signIn checks a password in a session of its own, so that the game's bans and its limits
// on guessing hold here too. It calls done once, under the lock.
func (d *Dashboard) signIn(from netip.Addr, name, password string, done func(token string, err error)) {
	h := d.hub
	s := h.Connect(client.Nobody{Address: from})
	finish := func(token string, err error) {
		s.Hangup()
		done(token, err)
	}
	account := h.Account(name)
	if !s.Open() {
		finish("", errRefused)
		return
	}
	if account == nil {
		finish("", errWrong)
		return
	}
	// Asked again after the hash, so that guesses sent all at once gain nothing.
	admitted := func() bool {
		refusal := s.Refusal(account.Name, account)
		if refusal != "" {
			finish("", errors.New(text.Strip(h.Phrases.Format(refusal))))
		}
		return refusal == ""
	}
	if !admitted() {
		return
	}
	hash := account.Password
	_, err := h.Passwords.Verify(password, hash, func(matches bool) {
		switch {
		case !admitted():
		case !matches || h.Account(name) != account || account.Password != hash:
			s.NoteWrongPassword(account)
			finish("", errWrong)
		case account.Rank < wire.Admin:
			finish("", errNotAdmin)
		default:
			h.Log.Info().Str("player", account.Name).Stringer("address", from).Msg("signed in to the dashboard")
			token := d.tokens.Issue(account)
			d.tokens.Release(account)
			finish(token, nil)
		}
	})
	if err != nil {
		finish("", err)
	}
}

// admin returns whom a token signed in, if that is still an admin.
func (d *Dashboard) admin(token string) *hub.Account {
	if account := d.tokens.Holder(token); account != nil && account.Rank >= wire.Admin {
		return account
	}
	return nil
}
