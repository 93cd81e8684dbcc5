package account

import (
	"runtime"
	"sync"
	"time"
)

const (
	// hashingMemoryKiB bounds what one process takes for the hashes under way.
	hashingMemoryKiB = 256 << 10
	// cheapKiB is a cost so low that making way for the game would take longer than the hash.
	cheapKiB = 1 << 10
)

// Core hashes one password at a time.
type Core struct {
	threads int // The process's own, if this is the core that the game shares.
	// quickest is the least time that a hash has taken here, for each KiB that it went over.
	quickest float64
	owed     time.Duration
}

// Cores returns one for each core that the process may use, as far as the bound on memory allows.
// The last core of all is shared with the game, for which it makes way.
func Cores() []*Core { return coresOf(ownThreads()) }

// ownThreads is read once, since a shared core changes it while it works.
var ownThreads = sync.OnceValue(func() int { return runtime.GOMAXPROCS(0) })

func coresOf(threads int) []*Core {
	cores := make([]*Core, min(threads, hashingMemoryKiB/int(FullCost.memoryKiB)))
	for i := range cores {
		if cores[i] = new(Core); i == threads-1 {
			cores[i].threads = threads
		}
	}
	return cores
}

// Sum does a task. Call [Core.Rest] before taking on the next.
func (c *Core) Sum(t Task) []byte {
	if c.threads == 0 || t.MemoryKiB <= cheapKiB {
		return t.Sum()
	}
	// With a thread to spare, the kernel lets a woken game in at once, where Go would make it wait 10 ms at every turn.
	runtime.GOMAXPROCS(c.threads + 1)
	defer runtime.GOMAXPROCS(c.threads)
	began := time.Now()
	sum := t.Sum()
	c.owed = c.restAfter(t, time.Since(began))
	return sum
}

// restAfter returns the rest that follows a task. Whatever it took beyond the quickest, the game
// had the core. The kernel gives a light game all that it wants, so only one that took over a
// third is owed a rest, and one that is flat out as long as the task took.
func (c *Core) restAfter(t Task, took time.Duration) time.Duration {
	work := float64(t.MemoryKiB * t.Passes)
	if pace := float64(took) / work; c.quickest == 0 || pace < c.quickest {
		c.quickest = pace
	}
	alone := time.Duration(c.quickest * work)
	return min(max(2*(took-alone)-alone, 0), took, time.Second)
}

// Rest leaves the game its share of the core.
func (c *Core) Rest() {
	time.Sleep(c.owed)
	c.owed = 0
}
