package hub

import (
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
)

// queuedHash keeps the answer to a hash for the test to give.
type queuedHash struct {
	Passwords
	done func(hash string)
}

func (q *queuedHash) Hash(_ string, done func(string)) (int, error) {
	q.done = done
	return 0, nil
}

// A session with neither a question nor a character has nothing to give its next line to.
func TestAFaultAtTheEndOfALoginClosesThatSession(t *testing.T) {
	k, hasher := keeper.New(1), &queuedHash{}
	k.Loaded()
	h := New(k, time.Now(), Options{Passwords: hasher})
	h.Hooks.Created = append(h.Hooks.Created, func(*Session, *Account) { panic("a fault") })
	s := h.Connect(client.Nobody{})
	s.Greet()
	for _, line := range []string{"ann", "secret", "secret", "look"} {
		s.Line(line)
	}
	h.Flush()
	hasher.done("hash")
	h.Flush()
	if !s.Closed() {
		t.Error("the session is still open")
	}
}
