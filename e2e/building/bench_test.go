package building

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// tbaMUD imports that world, with its areas so many times over under other names.
func tbaMUD(b *testing.B, times int) site {
	s := site{b, filepath.Join(b.TempDir(), "world")}
	// In a process of its own, since a child's peak memory is reported as at least its parent's.
	s.must(live.Command("world", "import", "--game", "fantasy", live.Shared(b, "worlds/tbamud"), s.dir).Run())
	areas, _ := os.ReadDir(s.path("areas"))
	reference := regexp.MustCompile(`\b(\d+)/(\d+)\b`)
	for _, area := range areas {
		marked := reference.ReplaceAllString(s.read("areas/"+area.Name()), "${1}\x00/$2")
		for n := 1; n < times; n++ {
			suffix := fmt.Sprint("-", n)
			s.write("areas/"+strings.Replace(area.Name(), ".", suffix+".", 1), strings.ReplaceAll(marked, "\x00", suffix))
		}
	}
	return s
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func median(times []time.Duration) float64 {
	return milliseconds(slices.Sorted(slices.Values(times))[len(times)/2])
}

// BenchmarkLargeWorld times the real program on tbaMUD and on ten times tbaMUD.
func BenchmarkLargeWorld(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint("x", times), func(b *testing.B) {
			s := tbaMUD(b, times)
			b.Run("check", func(b *testing.B) { benchmarkCheck(b, s) })
			b.Run("ready", func(b *testing.B) { benchmarkReady(b, s) })
			b.Run("edit", func(b *testing.B) { benchmarkEdit(b, s) })
		})
	}
}

func benchmarkCheck(b *testing.B, s site) {
	for b.Loop() {
		check := live.Command("world", "check", s.dir)
		s.must(check.Run())
		b.ReportMetric(float64(check.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
	}
}

func benchmarkReady(b *testing.B, s site) {
	var first, again []time.Duration
	for b.Loop() {
		data := live.DataFolder(b)
		for _, times := range []*[]time.Duration{&first, &again} {
			began := time.Now()
			g := live.Up(b, "--world", s.dir, "--data", data)
			*times = append(*times, time.Since(began))
			g.Stop()
		}
	}
	b.ReportMetric(median(first), "first-start-ms")
	b.ReportMetric(median(again), "next-start-ms")
}

// benchmarkEdit saves Midgaard's file while a player there looks without a pause.
func benchmarkEdit(b *testing.B, s site) {
	const file, savesPerRun = "areas/30.yaml", 10
	g := live.Up(b, "--world", s.dir)
	ann := g.Login("ann")
	g.Console("promote", "ann", "admin")
	g.Console("reload") // It waits for the watcher's first look.
	original := s.read(file)
	defer s.write(file, original)
	look := func(times *[]time.Duration) string {
		asked := time.Now()
		shown := ann.Do("look", "Exits:")
		*times = append(*times, time.Since(asked))
		time.Sleep(4*time.Millisecond - time.Since(asked)) // The pace that a session is allowed.
		return shown
	}
	var saved, dug, during, between []time.Duration
	for n := 0; b.Loop(); {
		for range savesPerRun {
			n++
			title := fmt.Sprintf("Temple %d.", n)
			s.write(file, strings.Replace(original, "title: The Temple Of Midgaard", "title: "+title, 1))
			began := time.Now()
			for !strings.Contains(look(&during), title) {
			}
			saved = append(saved, time.Since(began))
			for len(between) < len(during) { // As many again with no edit, to show the machine's own noise.
				look(&between)
			}
		}
		began := time.Now()
		ann.Do(fmt.Sprint("dig ne nook-", n), "You dig")
		ann.Do("ne", "Nook")
		dug = append(dug, time.Since(began))
		ann.Do("sw", "Temple")
	}
	b.ReportMetric(median(saved), "live-ms")
	b.ReportMetric(milliseconds(slices.Max(saved)), "worst-live-ms")
	b.ReportMetric(milliseconds(slices.Max(during)), "worst-command-ms")
	b.ReportMetric(milliseconds(slices.Max(between)), "worst-idle-command-ms")
	b.ReportMetric(median(dug), "dig-and-enter-ms")
}
