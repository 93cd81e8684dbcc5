package load

import (
	"fmt"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// Cost is what a trial took of the machine. All but GeneratorCores need Options.PID.
type Cost struct {
	Processes        int     `json:"processes,omitempty"`
	GameCores        float64 `json:"game_cores,omitempty"`
	MicrosPerCommand float64 `json:"cpu_us_per_command,omitempty"`
	Memory           int     `json:"memory_bytes,omitempty"`      // resident, at the end
	PeakMemory       int     `json:"peak_memory_bytes,omitempty"` // sampled each second
	// GeneratorCores near 1 means that the generator, not the game, may have been the limit.
	GeneratorCores float64 `json:"generator_cores"`
}

// A meter watches the game's processes and this one.
type meter struct {
	started               time.Time
	tree                  []procfs.Proc
	gameCPU, generatorCPU time.Duration // at the start
	peakMemory            int
}

// startMeter watches no game if pid is zero. The tree is found once, since reading every
// process of the machine would stall the generator.
func startMeter(pid int) (*meter, error) {
	m := &meter{}
	if pid != 0 {
		var err error
		if m.tree, err = processTree(pid); err != nil {
			return nil, fmt.Errorf("cannot watch process %d: %w; --pid needs a running process, on Linux", pid, err)
		}
	}
	m.gameCPU, _ = m.sample()
	m.started, m.generatorCPU = time.Now(), ownCPU()
	return m, nil
}

func processTree(pid int) ([]procfs.Proc, error) {
	root, err := procfs.NewProc(pid)
	if err != nil {
		return nil, err
	}
	all, err := procfs.AllProcs()
	if err != nil {
		return nil, err
	}
	children := map[int][]procfs.Proc{}
	for _, p := range all {
		if stat, err := p.Stat(); err == nil { // Any process may end meanwhile.
			children[stat.PPID] = append(children[stat.PPID], p)
		}
	}
	tree := []procfs.Proc{root}
	for i := 0; i < len(tree); i++ {
		tree = append(tree, children[tree[i].PID]...)
	}
	return tree, nil
}

// sample adds up the tree. The time of a process that has ended is its parent's to report.
func (m *meter) sample() (cpu time.Duration, memory int) {
	const clockTick = 10 * time.Millisecond
	for _, p := range m.tree {
		if stat, err := p.Stat(); err == nil {
			cpu += time.Duration(int(stat.UTime+stat.STime)+stat.CUTime+stat.CSTime) * clockTick
			memory += stat.ResidentMemory()
		}
	}
	m.peakMemory = max(m.peakMemory, memory)
	return cpu, memory
}

func (m *meter) stop() Cost {
	cpu, memory := m.sample()
	elapsed := time.Since(m.started).Seconds()
	return Cost{
		Processes: len(m.tree), GameCores: (cpu - m.gameCPU).Seconds() / elapsed,
		Memory: memory, PeakMemory: m.peakMemory,
		GeneratorCores: (ownCPU() - m.generatorCPU).Seconds() / elapsed,
	}
}

func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
