package kingdoms_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// game is the test world in one process, with a kingdom that Ann rules.
type game struct {
	*rig.Game
	t     testing.TB
	world *world.World
	ann   *rig.Player
}

func newGame(t testing.TB, setup rig.Setup) *game {
	w := transcripttest.World(t, os.DirFS("testdata/world"))
	g := &game{Game: rig.New(w, setup), t: t, world: w}
	g.ann = g.login("ann")
	g.expect(g.ann, "kingdom found Avalon", "is founded")
	t.Cleanup(func() {
		if err := g.Err(); err != nil {
			t.Error(err)
		}
	})
	return g
}

func (g *game) login(name string) *rig.Player { return g.Login(name, client.Traits{}) }

func (g *game) enlist(name, rank string) *rig.Player {
	p := g.login(name)
	g.ann.Do("kingdom invite " + name)
	p.Do("kingdom join avalon")
	g.expect(g.ann, "kingdom rank "+name+" "+rank, "the rank of "+rank)
	return p
}

func (g *game) expect(p *rig.Player, line, want string) {
	g.t.Helper()
	p.Seen()
	if got := p.Do(line); !strings.Contains(got, want) {
		g.t.Fatalf("%q showed %q, want %q in it", line, got, want)
	}
}

// admin runs a console command that must succeed, and returns its JSON.
func (g *game) admin(line string) (answer []byte) {
	g.t.Helper()
	g.Admin(line, func(result admin.Result, err error) {
		if err != nil {
			g.t.Errorf("%s: %v", line, err)
		}
		answer = wire.JSON(result.JSON)
	})
	for range 1000 {
		if g.Wait(2 * time.Millisecond); answer != nil {
			return answer
		}
	}
	g.t.Fatalf("%s never finished", line)
	return nil
}

// together has players type before any of them is answered, and returns all that they see.
func (g *game) together(line string, players ...*rig.Player) string {
	for _, p := range players {
		p.Seen()
		p.Session.Line(line)
	}
	g.Settle()
	var seen []string
	for _, p := range players {
		seen = append(seen, p.Seen()...)
	}
	return strings.Join(seen, "\n")
}

// coins returns all that is in purses and treasuries.
func (g *game) coins() (total int64) {
	for _, c := range g.Core.Keeper.Holdings().Characters {
		var pack state.Pack
		if _, err := pack.UnmarshalMsg(c.Pack); err != nil {
			g.t.Fatal(err)
		}
		total += pack.Count().Coins
	}
	var listed struct{ Kingdoms []struct{ Treasury int64 } }
	if err := json.Unmarshal(g.admin("kingdoms"), &listed); err != nil {
		g.t.Fatal(err)
	}
	for _, k := range listed.Kingdoms {
		total += k.Treasury
	}
	return total
}
