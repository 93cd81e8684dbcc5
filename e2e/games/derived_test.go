package games_test

import (
	"testing"

	"github.com/kingsgate-mud/kingsgate/tools/rig"
)

func TestADerivedStatFollowsWhatIsCarried(t *testing.T) {
	for _, formula := range []string{"len(p.items)", "len(p.carried)", "len([item for item in p.items])", "p.coins - 50"} {
		w := workshop(t, map[string]string{"world.star": `
derive("grit", lambda p: ` + formula + `, of="player")
def haul(e):
    before = e.player.grit
    e.player.give("shop/helm")
    e.player.earn(1) if "coins" in e.text else None
    e.player.tell("From %d to %d." % (before, e.player.grit))
verb("haul", haul)
`})
		_, ann, _ := start(t, w, rig.Setup{Servers: 1})
		expect(t, ann.Do("haul "+formula), "From 0 to 1.")
	}
}
