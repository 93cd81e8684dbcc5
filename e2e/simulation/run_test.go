package simulation

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
	"github.com/kingsgate-mud/kingsgate/world"
)

var (
	firstSeed = flag.Uint64("first", 1, "the first seed")
	seeds     = flag.Uint64("runs", 300, "how many seeds to play")
)

var names = []string{"ann", "bob", "cat", "dan"}

// turns is how many things happen in a run before the faults stop.
const turns = 600

func TestEveryRunEqualsSomeRunOnOneServer(t *testing.T) {
	workers := uint64(runtime.GOMAXPROCS(0))
	for worker := range workers {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			w := transcripttest.World(t, os.DirFS("testdata/world"))
			for seed := *firstSeed + worker; seed < *firstSeed+*seeds; seed += workers {
				if err := simulate(w, seed); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
		})
	}
}

// run is one seed's game and what was noted of it.
type run struct {
	game     *rig.Game
	chance   *rand.Rand
	players  []*player
	history  history
	answered int
}

type player struct {
	*rig.Player
	id    uint32
	typed int // Lines since it logged in.
}

func simulate(w *world.World, seed uint64) error {
	r := &run{chance: rand.New(rand.NewPCG(seed, 1))}
	setup := rig.Faulty(seed)
	// One seed picks the rates too, from almost none to a fault in every few events.
	setup.MoveRate, setup.KillRate = 0.1*r.chance.Float64(), 0.04*r.chance.Float64()
	setup.Racing, setup.Applied = true, r.history.note
	r.game = rig.New(w, setup)
	hooks := &r.game.Core.Hooks
	hooks.Answered = append(hooks.Answered, func(time.Duration) { r.answered++ })
	for _, name := range names {
		p := r.game.Login(name, client.Traits{})
		r.players = append(r.players, &player{Player: p, id: uint32(p.Session.Player.ID)})
	}
	for range turns {
		r.turn()
		if err := checkOwnership(r.game); err != nil {
			return err
		}
	}
	if err := checkConservation(r.game.Core.Keeper.Holdings()); err != nil {
		return fmt.Errorf("in mid-flight: %w", err)
	}
	if seed%2 == 0 {
		return r.endByPowerFailure(w)
	}
	return r.endInPeace(w)
}

func (r *run) turn() {
	switch draw := r.chance.IntN(100); {
	case draw < 20:
		p := r.players[r.chance.IntN(len(r.players))]
		p.Session.Line(randomLine(r.chance))
		p.typed++
	case draw < 23:
		r.game.Skip(time.Duration(r.chance.IntN(2500)) * time.Millisecond)
	default:
		r.game.Fault()
		r.game.Step()
	}
}

func (r *run) endInPeace(w *world.World) error {
	r.game.Wait(time.Second)
	if err := r.game.Err(); err != nil {
		return err
	}
	if err := checkProgress(r); err != nil {
		return err
	}
	alone, err := replay(w, r.history, ^uint64(0))
	if err != nil {
		return err
	}
	if err := alone.holdsTheSameAs(r.game.Core.Keeper.Holdings()); err != nil {
		return err
	}
	for _, p := range r.players {
		if err := shownInOrder(p.Seen(), alone.lines[p.id]); err != nil {
			return fmt.Errorf("player %d: %w", p.id, err)
		}
	}
	return checkConservation(r.game.Core.Keeper.Holdings())
}

func (r *run) endByPowerFailure(w *world.World) error {
	durable, stored := r.game.PowerFailure()
	alone, err := replay(w, r.history, durable)
	if err != nil {
		return err
	}
	if err := alone.holdsTheSameAs(stored); err != nil {
		return fmt.Errorf("on the disk: %w", err)
	}
	for _, p := range r.players {
		if err := checkDurability(p.Seen(), alone.lines[p.id]); err != nil {
			return fmt.Errorf("player %d: %w", p.id, err)
		}
	}
	for _, name := range names {
		if p := r.game.Login(name, client.Traits{}); p.Session.Player == nil || p.Session.Player.Room() == nil {
			return fmt.Errorf("%s cannot come back: %q", name, p.Seen())
		}
	}
	if err := r.game.Err(); err != nil {
		return err
	}
	return checkConservation(r.game.Core.Keeper.Holdings())
}
