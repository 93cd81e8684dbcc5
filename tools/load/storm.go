package load

import (
	"cmp"
	"context"
	"sync"
)

// Storm counts the players who log in all at once during a trial. Those who are neither
// in nor turned away when it ends are still waiting their turn.
type Storm struct {
	Players    int    `json:"players"`
	Connected  int    `json:"connected"`
	LoggedIn   int    `json:"logged_in"`
	Created    int    `json:"created"` // of those logged in, how many were new characters
	TurnedAway int    `json:"turned_away"`
	FirstError string `json:"first_error,omitempty"`
}

// startStorm connects n more players without waiting for any login to end.
func (c *Crowd) startStorm(ctx context.Context, n int) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	c.round(func() { c.storm = Storm{Players: n} })
	numbers := make(chan int, n)
	for i := range n {
		numbers <- c.options.Players + i
	}
	close(numbers)
	var dialers sync.WaitGroup
	for range min(n, loginsAtOnce) {
		dialers.Go(func() {
			for number := range numbers {
				_, err := c.connect(ctx, &player{name: playerName(c.options.Prefix, number), bystander: true})
				if ctx.Err() != nil {
					return
				}
				c.round(func() { c.storm.countDial(err) })
			}
		})
	}
	return func() {
		cancel()
		dialers.Wait()
	}
}

func (s *Storm) countDial(err error) {
	if err != nil {
		s.turnAway(err)
		return
	}
	s.Connected++
}

func (s *Storm) count(l *login, err error) {
	if err != nil {
		s.turnAway(err)
		return
	}
	s.LoggedIn++
	if l.passwords == 2 {
		s.Created++
	}
}

func (s *Storm) turnAway(err error) {
	s.TurnedAway++
	s.FirstError = cmp.Or(s.FirstError, err.Error())
}
