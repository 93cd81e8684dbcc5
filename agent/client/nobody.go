package client

import (
	"net/netip"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Nobody is a [Client] that has only an address, and drops what it is sent.
type Nobody struct{ Address netip.Addr }

// Text does nothing.
func (Nobody) Text(*text.Passage) {}

// Prompt does nothing.
func (Nobody) Prompt([]byte, bool) {}

// Data does nothing.
func (Nobody) Data(string, []byte) {}

// Flush does nothing.
func (Nobody) Flush() {}

// Close does nothing.
func (Nobody) Close() {}

// Configure does nothing.
func (Nobody) Configure(Settings) {}

// Traits gives the address.
func (n Nobody) Traits() Traits { return Traits{Address: n.Address} }
