package account

import (
	"runtime"
	"sync"
	"time"

	"golang.org/x/sys/unix"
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
	owed    time.Duration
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
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began, ranBefore := time.Now(), threadTime()
	sum := t.Sum()
	c.owed = restAfter(time.Since(began), threadTime()-ranBefore)
	return sum
}

// restAfter returns the rest that follows a hash which took so long, and ran for a part of that.
// For the remainder the game had the core. An idle game so gets no rest, and one that wanted
// half of the core gets as long as the hash took.
func restAfter(took, ran time.Duration) time.Duration {
	return min(2*max(took-ran, 0), took, time.Second)
}

// threadTime returns the CPU that this thread has used.
func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // Without it, every rest is the longest.
	return time.Duration(used.Nano())
}

// Rest leaves the game its share of the core.
func (c *Core) Rest() {
	time.Sleep(c.owed)
	c.owed = 0
}
