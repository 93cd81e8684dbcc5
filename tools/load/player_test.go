package load

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

type recorder struct{ sent string }

func (r *recorder) Send(line []byte) { r.sent += string(line) }
func (r *recorder) Close()           {}

func lonePlayer() (*Crowd, *player, *recorder) {
	wire := &recorder{}
	p := &player{conn: wire}
	return &Crowd{players: []*player{p}, random: rand.New(rand.NewPCG(1, 0)), tally: newTally(0, time.Hour)}, p, wire
}

func TestOnlyTheReplysPromptEndsACommand(t *testing.T) {
	const (
		overheard = "\r\nBob says: t1000\r\n> \r\n[chat] Bob: t2000\r\n> Bob gets a stone.\r\n> \xff\xf9"
		reply     = "\r\nA street\r\nExits: northeast up\r\nBob tells you: t3000\r\n<9hp>"
	)
	for size := 1; size <= len(overheard+reply); size++ {
		c, p, wire := lonePlayer()
		c.give(p, order{look, 0})
		c.give(p, order{step, 0})
		c.now = 5 * time.Millisecond
		for piece := range slices.Chunk([]byte(overheard+reply), size) {
			c.receive(p, piece, false)
		}
		if wire.sent != "look\r\n" {
			t.Fatalf("in pieces of %d, sent %q before the prompt was whole", size, wire.sent)
		}
		c.receive(p, []byte(" "), false)
		if wire.sent != "look\r\nup\r\n" || c.tally.speech.summary().Count != 2 || c.tally.chat.summary().Count != 1 {
			t.Fatalf("in pieces of %d, sent %q and heard %+v", size, wire.sent, c.tally.speech.summary())
		}
	}
}

func TestAStallIsChargedToEveryCommandBehindIt(t *testing.T) {
	c, p, _ := lonePlayer()
	c.schedule = newSchedule(Trial{Rate: 100, Duration: time.Second, OnlySay: true}, 0)
	c.now = time.Second
	c.giveDue()
	for p.doing != nil {
		c.receive(p, []byte("You say: t1\r\n> "), false)
	}
	if got := c.tally.reply.summary(); got.Count != 100 || got.P50 < 490 || got.P50 > 510 || got.Max < 1000 {
		t.Errorf("after a stall of a second, got %+v", got)
	}
}

func FuzzReceive(f *testing.F) {
	f.Add([]byte("Exits: north\r\nBob says: t99999999999999999999\r\n> "), uint8(3))
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		if len(data) > longestPartial {
			t.Skip()
		}
		heard := func(size int) [3]int64 {
			c, p, _ := lonePlayer()
			c.give(p, order{look, 0})
			for piece := range slices.Chunk(data, size) {
				c.receive(p, piece, false)
			}
			return [3]int64{c.tally.reply.TotalCount(), c.tally.speech.TotalCount(), c.tally.chat.TotalCount()}
		}
		if whole, split := heard(len(data)+1), heard(int(size)+1); whole != split {
			t.Errorf("counted %v whole, but %v in pieces", whole, split)
		}
	})
}
