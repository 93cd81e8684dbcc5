package gossip

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/link"
)

const (
	// A search asks often at first, when the agent is probably restarting, and then settles.
	eagerRetry   = 25 * time.Millisecond
	settledRetry = 200 * time.Millisecond
	eagerFor     = 2 * time.Second
)

// ErrWrongKey says that a seed answered, but holds another cluster key.
var ErrWrongKey = link.ErrWrongKey

type answer struct {
	from string
	err  error
}

// FindAgent waits until an agent answers, and returns the address of its link. It asks the
// seeds, and any agent that it has heard of, again and again; call it before every dial.
// Besides ctx, only a malformed seed or [ErrWrongKey] makes it give up.
func (n *Node) FindAgent(ctx context.Context, seeds []string) (string, error) {
	for _, seed := range seeds {
		if _, _, err := net.SplitHostPort(seed); err != nil {
			return "", fmt.Errorf("%q is not an address to join: write it as host:port", seed)
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Each address is asked by itself, so that one which swallows packets delays no other.
	answers := make(chan answer)
	asking := make(map[string]bool)
	askAll := func(addresses []string) {
		for _, address := range addresses {
			if !asking[address] {
				asking[address] = true
				go n.keepAsking(ctx, address, answers)
			}
		}
	}
	askAll(seeds)
	for {
		askAll(n.agentAddresses())
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case a := <-answers:
			if a.err == nil {
				if address, ok := n.linkAt(a.from); ok {
					return address, nil
				}
			} else if isWrongKey(a.err) && slices.Contains(seeds, a.from) {
				return "", fmt.Errorf("cannot join %s: %w", a.from, ErrWrongKey)
			}
		}
	}
}

func (n *Node) keepAsking(ctx context.Context, address string, answers chan<- answer) {
	began, retry := time.Now(), eagerRetry
	for {
		_, err := n.list.Join([]string{address})
		select {
		case answers <- answer{address, err}:
		case <-ctx.Done():
			return
		}
		if retry == eagerRetry && time.Since(began) > eagerFor {
			retry = settledRetry
			n.log.Debug().Err(err).Str("address", address).Msg("no agent found here yet")
		}
		select {
		case <-time.After(retry):
		case <-ctx.Done():
			return
		}
	}
}

func (n *Node) agentAddresses() []string {
	var addresses []string
	for _, m := range n.Members() {
		if m.LinkPort != 0 {
			addresses = append(addresses, m.Address.String())
		}
	}
	n.roster.mu.Lock()
	defer n.roster.mu.Unlock()
	if n.roster.lastAgent.IsValid() {
		addresses = append(addresses, n.roster.lastAgent.String())
	}
	return addresses
}

// linkAt returns the link of the member that just answered at address, if that is an agent.
// Dead members may be listed at the same address.
func (n *Node) linkAt(address string) (string, bool) {
	n.roster.mu.Lock()
	answered := n.roster.answered
	n.roster.mu.Unlock()
	for _, m := range n.Members() {
		if m.Address.String() == address && m.Started.Equal(answered) {
			return netip.AddrPortFrom(m.Address.Addr(), m.LinkPort).String(), m.LinkPort != 0
		}
	}
	return "", false
}

// isWrongKey goes by the message, because memberlist has no error value for it.
func isWrongKey(err error) bool {
	return strings.Contains(strings.ToLower(err.Error()), "no installed keys could decrypt")
}
