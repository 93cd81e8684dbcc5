package rules_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

func TestPlainRoomsStoreOnlyWhatChanges(t *testing.T) {
	s := newServer(t, 2, withStone)
	s.enter(1, 1)
	s.enter(2, 2)
	for _, c := range []struct {
		line    string
		records int
	}{{"look", 0}, {"north", 0}, {"say hi", 0}, {"inventory", 0}, {"drop stone", 0}, {"get stone", 2}, {"drop stone", 2}} {
		s.records = 0
		s.orders.Now += 3_600_000
		if s.do(1, c.line); s.records != c.records {
			t.Errorf("%q wrote %d records, want %d", c.line, s.records, c.records)
		}
	}
	if room, _ := s.NextTimer(); room != 0 {
		t.Error("a plain room set a timer")
	}
}

func TestRoomsSleepOnceLeft(t *testing.T) {
	s := newServer(t, 50, withTenNPCs)
	s.enter(1, 1)
	for range 50 {
		s.do(1, "north")
	}
	if room, _ := s.NextTimer(); room == 0 {
		t.Fatal("NPCs are not awake with a player among them")
	}
	s.do(1, "quit")
	s.orders.Now += 2000
	s.obey()
	if room, _ := s.NextTimer(); room != 0 {
		t.Error("a timer outlived the last player by more than a heartbeat")
	}
}

// BenchmarkCommand is one command in its own batch, with one other player in each room.
func BenchmarkCommand(b *testing.B) {
	for _, lines := range [][]string{{"look"}, {"north"}, {"say hello there"}, {"inventory"}, {"get stone", "drop stone"}, {"drop stone"}, {"score"}, {"map"}} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			const rooms = 100
			s := newServer(b, rooms, withStone)
			for id := range rooms + 1 {
				s.enter(wire.PlayerID(id+1), world.RoomID(id%rooms+1))
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				s.do(1, lines[i%len(lines)])
			}
		})
	}
}

// withIdleHooks has one player in a room where every command is heard by so many hooks that do nothing.
func withIdleHooks(tb testing.TB, hooks int) (command func()) {
	s := newServer(tb, 1, withStone, "def idle(e): pass", strings.Repeat("on('command', idle)\n", hooks))
	s.enter(1, 1)
	return func() {
		s.orders.Now += 100 // The room's budget is by game time.
		s.do(1, "inventory")
	}
}

func TestAHookAllocatesNothing(t *testing.T) {
	if none, many := testing.AllocsPerRun(100, withIdleHooks(t, 0)), testing.AllocsPerRun(100, withIdleHooks(t, 20)); many > none {
		t.Errorf("a command allocates %v times with twenty hooks, and %v with none", many, none)
	}
}

func TestALoopOverWhatIsHereAllocatesNothing(t *testing.T) {
	s := newServer(t, 1, withStone, `
def count(e):
    for i in range(len(e.text)):
        for thing in e.room.items: pass
        for being in e.room.beings: pass
verb("count", count)`)
	s.enter(1, 1)
	allocations := func(line string) float64 { return testing.AllocsPerRun(100, func() { s.do(1, line) }) }
	if once, often := allocations("count x"), allocations("count xxxxxxxxxx"); often > once {
		t.Errorf("a command allocates %v times with ten loops, and %v with one", often, once)
	}
}

func TestReadingWhatIsCarriedDoesNotMakeStatsFollowFromIt(t *testing.T) {
	s := newServer(t, 1, withStone, `
def pulse(e):
    if "items" in e.text:
        for item in e.player.items: pass
    return e.player.max_health
verb("pulse", pulse)`)
	s.enter(1, 1)
	allocations := func(line string) float64 {
		return testing.AllocsPerRun(100, func() {
			for _, line := range []string{line, "get stone", "drop stone"} {
				s.do(1, line)
			}
		})
	}
	if alone, withItems := allocations("pulse and nothing"), allocations("pulse and items"); withItems > alone {
		t.Errorf("%v allocations against %v: max_health is worked out again whenever a stone is picked up", withItems, alone)
	}
}

// BenchmarkHook is a hook that returns at once, from the engine's search for it to its charge
// against the room's budget. A hundred of them share the cost of the command.
func BenchmarkHook(b *testing.B) {
	const hooks = 100
	command := withIdleHooks(b, hooks)
	for b.Loop() {
		command()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*hooks), "ns/hook")
}

// BenchmarkReading is the engine's side of surroundings() in lib/starbox/testdata/kinds.lpc,
// with the cost of a whole command on top.
func BenchmarkReading(b *testing.B) {
	s := newServer(b, 1, withTenNPCs, `
def surroundings(e):
    total = 0
    for i in range(50):
        total += len(e.room.title)
        for npc in e.room.npcs:
            total += npc.health + len(npc.name)
    e.player.tell(str(total))
verb("surroundings", surroundings)`)
	s.enter(1, 1)
	for b.Loop() {
		s.do(1, "surroundings")
	}
}

// threadTime is the processor time that this thread has had, which a busy machine does not stretch.
func threadTime() time.Duration {
	var used unix.Timespec
	unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used)
	return time.Duration(used.Nano())
}

// BenchmarkHeartbeat is one two-second round with every player fighting, among ten NPCs
// each. The clock moves a millisecond at a time; a command can wait for one such tick.
func BenchmarkHeartbeat(b *testing.B) {
	for _, size := range []struct{ players, rooms int }{{2000, 2000}, {20_000, 20_000}, {2000, 20}, {2000, 2}, {2000, 1}} {
		b.Run(fmt.Sprintf("%d players in %d rooms", size.players, size.rooms), func(b *testing.B) {
			s := newServer(b, size.rooms, func(room *world.Room) {
				withTenNPCs(room)
				room.NPCs[1].Count = 10*size.players/size.rooms - 1
			})
			for i := range size.players {
				s.enter(wire.PlayerID(i+1), world.RoomID(i%size.rooms+1))
				s.do(wire.PlayerID(i+1), "kill troll")
			}
			s.orders.Now += 2000 // By then every room is beating.
			s.obey()
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var ticks []time.Duration
			for s.texts = 0; b.Loop(); {
				for range 2000 {
					start := threadTime()
					s.orders.Now++
					s.obey()
					ticks = append(ticks, threadTime()-start)
				}
			}
			if s.texts < b.N*size.players {
				b.Fatal("the fights have stopped")
			}
			slices.Sort(ticks)
			b.ReportMetric(float64(ticks[len(ticks)*999/1000].Microseconds()), "p99.9-µs/tick")
			b.ReportMetric(float64(ticks[len(ticks)-1].Microseconds()), "worst-µs/tick")
		})
	}
}
