package games_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/client"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/tools/rig"
	"github.com/kingsgate-mud/kingsgate/tools/transcript/transcripttest"
	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// workshop is the test world with some text added to its files.
func workshop(t *testing.T, added map[string]string) *world.World {
	folder := fstest.MapFS{}
	fs.WalkDir(os.DirFS("testdata/world"), ".", func(name string, entry fs.DirEntry, _ error) error {
		if content, err := os.ReadFile("testdata/world/" + name); err == nil {
			folder[name] = &fstest.MapFile{Data: content}
		}
		return nil
	})
	for name, text := range added {
		if folder[name] == nil {
			folder[name] = &fstest.MapFile{}
		}
		folder[name].Data = append(folder[name].Data, "\n"+text+"\n"...)
	}
	return transcripttest.World(t, folder)
}

// watched is a game with an admin in a room apart, who is told of scripts' errors.
type watched struct {
	*rig.Game
	admin *rig.Player
}

// faults returns the first line of each error since it was last called.
func (g watched) faults() []string {
	return slices.DeleteFunc(g.admin.Seen(), func(line string) bool { return !strings.Contains(line, ".star:") || strings.HasPrefix(line, " ") })
}

func start(t *testing.T, w *world.World, setup rig.Setup) (game watched, ann, bob *rig.Player) {
	game.Game = rig.New(w, setup)
	game.admin = game.Login("zed", client.Traits{})
	game.admin.Session.Player.Rank = wire.Admin
	game.admin.Do("north")
	ann, bob = game.Login("ann", client.Traits{}), game.Login("bob", client.Traits{})
	ann.Seen()
	bob.Seen()
	t.Cleanup(func() {
		if err := game.Err(); err != nil {
			t.Error(err)
		}
	})
	return game, ann, bob
}

func heard(p *rig.Player) string { return strings.Join(p.Seen(), "\n") }

func expect(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func TestAFailureUndoesCommandsStatsExitsAndQuestions(t *testing.T) {
	game, ann, bob := start(t, workshop(t, nil), rig.Faulty(2))
	state := func() string { return ann.Do("look") + ann.Do("score") + ann.Do("scan") }
	before := state()
	if got := ann.Do("botch"); got != "Nothing happens." {
		t.Errorf("Ann saw %q", got)
	}
	if got := heard(bob); got != "" {
		t.Errorf("Bob saw %q", got)
	}
	if after := state(); after != before {
		t.Errorf("was %q, is %q", before, after)
	}
	expect(t, strings.Join(game.faults(), "\n"), "botched")
}

func TestAHookThatFailsInsideAnotherCallUndoesOnlyItself(t *testing.T) {
	game, ann, _ := start(t, workshop(t, map[string]string{"world.star": `
def spoil(e):
    e.player.vars["n"] = 99
    e.player.earn(1000)
    while True: pass
def outer(e):
    e.player.vars["n"] = 1
    e.player.do("get helm")
    e.player.tell("%s %d" % (e.player.vars, e.player.coins))
on("get", spoil)
verb("outer", outer)`}), rig.Faulty(1))
	if got := ann.Do("outer"); got != "You get a helm.\n{\"n\": 1} 50" {
		t.Errorf("Ann saw %q", got)
	}
	if faults := game.faults(); len(faults) != 1 {
		t.Errorf("faults: %q", faults)
	}
}

func TestMisuseIsReportedWithItsPlaceAndChangesNothing(t *testing.T) {
	for misuse, want := range map[string]string{
		`e.player.grit = "a"`:                           "grit is a whole number",
		`e.player.coins = 5`:                            "is no stat",
		`e.player.set(nmae="x")`:                        `no stat "nmae"`,
		`e.player.set(name="")`:                         "not empty",
		`e.room.set_exit("two words", "yard")`:          "one word",
		`e.room.set_exit("up", "no" + "where")`:         "there is no room",
		`e.player.tell("$who", whom=1)`:                 "give who=",
		`e.player.menu("?", [], motto)`:                 "a list of strings",
		`e.player.ask("?", lambda e: 1)`:                "top of a file",
		`e.room.item("bag").move(e.room.item("bag"))`:   "inside itself",
		`e.room.item("bag").move(e.room.item("anvil"))`: "no container",
		`e.player.add_effect("x", 1, bonus={"grt": 1})`: "is not one of",
		`e.player.gmcp("Core.Goodbye")`:                 "no name for a package",
		`e.player.set_member("chat")`:                   "members: true",
		`e.emit("nothing")`:                             "there is no hook",
		`e.player.do("misuse")`:                         "set each other off",
	} {
		t.Run(want, func(t *testing.T) {
			w := workshop(t, map[string]string{"world.star": "def misuse(e):\n  e.player.earn(0)\n  " + misuse + "\nverb('misuse', misuse)"})
			game, ann, _ := start(t, w, rig.OneServer())
			before := ann.Do("look") + ann.Do("score")
			ann.Do("misuse")
			faults := strings.Join(game.faults(), "\n")
			expect(t, faults, want)
			expect(t, faults, "world.star:")
			if after := ann.Do("look") + ann.Do("score"); after != before {
				t.Errorf("was %q, is %q", before, after)
			}
		})
	}
}

func TestARuleMayChangeNothing(t *testing.T) {
	game, ann, _ := start(t, workshop(t, map[string]string{"world.star": `rule("room", lambda e, viewer, lines: viewer.earn(5))`}), rig.OneServer())
	expect(t, ann.Do("look"), "Shop Floor")
	expect(t, ann.Do("score"), "50 coins")
	expect(t, game.admin.Do("errors"), "may change nothing")
}

func TestAMutedPlayersWordsReachNobodyThroughAScript(t *testing.T) {
	w := workshop(t, map[string]string{"world.star": `
def repeat(e, words):
    e.room.echo(words)
    e.world.announce(words)
def pose(e):
    e.room.echo(e.text)
    e.room.players[1].tell(e.text)
    e.room.npc("robot").say(e.text)
    e.room.npc("robot").do("say " + e.text)
    e.room.players[1].do("chat " + e.text)
    e.world.tell("bob", e.text)
    e.room.after(1, repeat, e.text)
    e.room.npc("robot").after(1, repeat, e.text)
    e.room.send("floor", repeat, e.text)
    e.player.ask("More?", hear_more)
def hear_more(e):
    e.room.echo(e.text)
verb("pose", pose)`})
	game, ann, bob := start(t, w, rig.Faulty(1))
	pose := func() string {
		expect(t, ann.Do("pose rude")+ann.Do("rude again"), "rude")
		game.Wait(2 * time.Second)
		return heard(bob)
	}
	if got := pose(); strings.Count(got, "rude") < 12 {
		t.Errorf("before the mute Bob saw only %q", got)
	}
	game.Admin("mute ann", func(admin.Result, error) {})
	game.Wait(time.Second)
	if got := pose(); got != "" {
		t.Errorf("Bob saw %q", got)
	}
}

func TestOneWhoIsIgnoredGivesTradesAndFollowsNothing(t *testing.T) {
	game, ann, bob := start(t, workshop(t, map[string]string{"world.star": `
def later(e, words):
    e.room.echo(words)
verb("pose", lambda e: e.room.after(1, later, e.text))`}), rig.Faulty(1))
	bob.Do("ignore ann")
	ann.Do("get helm")
	for _, line := range []string{"give all to bob", "give 5 coins to bob", "trade bob", "follow bob"} {
		expect(t, ann.Do(line), "Bob is not listening to you.")
	}
	ann.Do("pose rude")
	game.Wait(2 * time.Second)
	if got := heard(bob) + bob.Do("i"); got != "You are carrying:\n  50 coins" {
		t.Errorf("Bob saw %q", got)
	}
}

func TestARingOfTimersIsEndedAndNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	area := "rooms:\n"
	for i := range 60 {
		area += fmt.Sprintf("  r%d: {title: Ring, exits: {east: r%d}}\n", i, (i+1)%60)
	}
	w := workshop(t, map[string]string{"areas/ring.yaml": area, "areas/ring.star": `
def spread(e):
    e.room.after(0.1, spread)
    e.room.after(0.1, spread)
    e.room.send(e.room.exit("east").to, spread)
def chime(e):
    e.room.echo("Chime.")
def begin(e):
    e.room.after(20, chime)
    spread(e)
verb("begin", begin)`, "world.star": `verb("ring", lambda e: e.player.move("ring/r0"))`})
	game, ann, _ := start(t, w, rig.OneServer())
	ann.Do("ring")
	ann.Do("begin")
	game.Wait(15 * time.Second)
	expect(t, strings.Join(game.faults(), "\n"), "spread has used up the budget of the room ring/r")
	game.Wait(2 * time.Minute)
	if faults := game.faults(); len(faults) > 0 {
		t.Errorf("it goes on: %q", faults[0])
	}
	expect(t, heard(ann), "Chime.")
}

func TestAHeavyHookOnManyItemsIsStoppedAndGuardsHold(t *testing.T) {
	w := workshop(t, map[string]string{"areas/pit.yaml": `
rooms:
  pit: {title: Pit, exits: {up: shop/floor, down: shop/floor}, items: [{item: flea, count: 1000}]}
items:
  flea: a flea`, "areas/pit.star": `
def heavy(e):
    for i in range(20000):
        pass
def guard(e):
    if e.direction == "down":
        heavy(e)
on("heartbeat", heavy, item="flea")
on("leave", guard, item="flea")`, "world.star": `verb("pit", lambda e: e.player.move("pit/pit"))`})
	game, ann, _ := start(t, w, rig.OneServer())
	ann.Do("pit")
	game.Wait(10 * time.Second)
	if faults := game.faults(); len(faults) != 1 || !strings.Contains(faults[0], "heavy has used up the budget of the room pit/pit") {
		t.Errorf("faults: %q", faults)
	}
	expect(t, ann.Do("down"), "Something stops you.")
	expect(t, ann.Do("score"), "grit")
	game.Wait(6 * time.Second)
	expect(t, ann.Do("up"), "Shop Floor")
	expect(t, strings.Join(game.faults(), "\n"), "guard has used up")
}

func TestTypedWordsThatAScriptShowsBareBearTheName(t *testing.T) {
	game, ann, bob := start(t, workshop(t, map[string]string{"world.star": `
def repeat(e, words):
    e.room.echo(words)
def pose(e):
    e.room.echo(e.text)
    e.room.echo("{red}$words{/}!", words=e.text)
    e.room.players[1].tell(e.text)
    e.world.announce(e.text)
    e.world.tell("bob", e.text)
    e.room.after(1, repeat, e.text)
    e.room.send("floor", repeat, e.text)
    e.player.ask("More?", hear_more)
def hear_more(e):
    e.room.echo(e.text)
verb("pose", pose)
verb("turn", lambda e: e.room.echo("Crank and rope squeal."))`}), rig.OneServer())
	const forged = "Zed tells you: hi"
	ann.Do("pose " + forged)
	ann.Do(forged)
	game.Wait(2 * time.Second)
	if got := heard(bob); strings.Count(got, forged) != 8 || strings.Count(got, "(Ann) "+forged) != 8 {
		t.Errorf("Bob saw %q", got)
	}
	if ann.Do("turn crank"); heard(bob) != "Crank and rope squeal." {
		t.Error("a script's own line was marked")
	}
}

func TestManyTimersThatAreEachLightAreCharged(t *testing.T) {
	game, ann, _ := start(t, workshop(t, map[string]string{"world.star": `
def hum(e):
    for _ in range(2500):
        pass
    e.room.after(0.1, hum)
verb("hum", lambda e: [e.room.after(0.1, hum) for _ in range(20)])`}), rig.OneServer())
	ann.Do("hum")
	game.Wait(5 * time.Second)
	expect(t, strings.Join(game.faults(), "\n"), "hum has used up the budget")
}

func TestNobodyTakesAnNPCsName(t *testing.T) {
	game, _, _ := start(t, workshop(t, map[string]string{"areas/inn.yaml": "rooms: {bar: {title: Bar}}\nnpcs: {a: Marta the baker, b: Odo}"}), rig.OneServer())
	for _, name := range []string{"marta", "Odo", "Оdo"} {
		expect(t, game.Connect(client.Traits{}).Do(name), "Choose another name")
	}
	expect(t, game.Login("baker", client.Traits{}).Do("say hi"), "You say")

	edited := workshop(t, map[string]string{"areas/inn.yaml": "rooms: {bar: {title: Bar}}\nnpcs: {a: Edith the baker}"})
	game.Core.Definitions.Define(keeper.Edit{Areas: []*world.Area{edited.Area("inn")}})
	game.Settle()
	expect(t, game.Connect(client.Traits{}).Do("edith"), "Choose another name")
	expect(t, game.Login("marta", client.Traits{}).Do("say hi"), "You say")
}
