package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"syscall"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// A login answers whatever the game asks: a name, then a password never, once or twice.
type login struct {
	names, passwords int
	done             chan error
}

// nameLetters leaves out letters that look like others, since a game may take two names
// that look alike for one.
const (
	nameLetters = "abdefghjkopqstuz"
	mostPlayers = 1 << 20
)

func playerName(prefix string, number int) string {
	name := []byte(prefix)
	for shift := 16; shift >= 0; shift -= 4 {
		name = append(name, nameLetters[number>>shift&15])
	}
	return string(name)
}

// connect opens p's connection. The outcome of its login arrives on the channel.
func (c *Crowd) connect(ctx context.Context, p *player) (<-chan error, error) {
	done := make(chan error, 1)
	p.login, p.doing = &login{done: done}, look // A login ends as a look does, with a room.
	if err := c.transport.connect(ctx, p); errors.Is(err, syscall.EMFILE) {
		return nil, fmt.Errorf("%w; raise `ulimit -Hn` above the number of players", err)
	} else if err != nil {
		return nil, fmt.Errorf("%w; give the HOST:PORT of a running game", err)
	}
	return done, nil
}

// seat gives p the connection that open returns, with receiving held back meanwhile.
func (c *Crowd) seat(p *player, open func() (connection, error)) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p.conn, err = open()
	return err
}

// answerLogin replies to the question that the unfinished line asks, if it asks one.
func (c *Crowd) answerLogin(p *player, line []byte) bool {
	var answer string
	switch {
	case bytes.Contains(line, []byte("Name: ")):
		p.login.names++
		answer = p.name
	case bytes.Contains(line, []byte("assword: ")):
		p.login.passwords++
		answer = c.options.Password
	default:
		return false
	}
	if p.login.names > 1 || p.login.passwords > 2 {
		c.endLogin(p, p.refusal("the game asked again"))
		p.gone, p.doing = true, nil
		p.conn.Close()
		return true
	}
	p.conn.Send([]byte(answer + "\r\n"))
	return true
}

func (c *Crowd) endLogin(p *player, err error) {
	if p.bystander {
		c.storm.count(p.login, err)
	}
	p.login.done <- err
	p.login = nil
}

func (p *player) refusal(what string) error {
	return fmt.Errorf("%s could not log in: %s after %q; run the game with --max-per-address 0, or try another --prefix or --password",
		p.name, what, p.lastUnknown())
}

func (p *player) lastUnknown() string { return text.Clean(string(bytes.TrimSpace(p.unknown))) }
