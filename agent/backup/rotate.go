package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	// Folder is where automatic backups go, within the data folder.
	Folder      = "backups"
	stampLayout = "20060102T150405.000Z"
	extension   = ".zip"
	// settle is the longest that an overdue backup waits after a start or a failure. A
	// game that keeps crashing thus does not push out its good backups.
	settle = 10 * time.Minute
)

// Rotation makes backups at intervals and keeps the newest.
type Rotation struct {
	Game  Game
	Every time.Duration
	Keep  int

	making sync.Mutex
}

// Run makes backups until ctx ends, and reports each one or its failure.
func (r *Rotation) Run(ctx context.Context, report func(file string, err error)) {
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-time.After(r.wait(time.Now())):
			report(r.Once(now))
		}
	}
}

// wait goes by the newest backup on disk, so that restarts do not put off the next.
func (r *Rotation) wait(now time.Time) time.Duration {
	var due time.Duration
	if made := r.made(); len(made) > 0 {
		due = min(made[len(made)-1].Add(r.Every).Sub(now), r.Every)
	}
	return max(due, min(settle, r.Every))
}

// Once makes a backup and, if that worked, removes the oldest.
func (r *Rotation) Once(now time.Time) (file string, err error) {
	r.making.Lock()
	defer r.making.Unlock()
	file = r.file(now)
	folder := filepath.Dir(file)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) { // Left by a crash or a restart.
			_ = os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return file, err
	}
	if err := r.Game.Write(file, false); err != nil {
		return file, err
	}
	made := r.made()
	for _, old := range made[:max(len(made)-max(r.Keep, 1), 0)] {
		if r.file(old) != file { // The clock may have gone back.
			err = errors.Join(err, os.Remove(r.file(old)))
		}
	}
	return file, err
}

func (r *Rotation) file(made time.Time) string {
	return filepath.Join(r.Game.Data, Folder, made.UTC().Format(stampLayout)+extension)
}

// made lists the times of the automatic backups, oldest first. Other files are left alone.
func (r *Rotation) made() []time.Time {
	entries, _ := os.ReadDir(filepath.Join(r.Game.Data, Folder))
	var times []time.Time
	for _, entry := range entries {
		if made, err := time.Parse(stampLayout+extension, entry.Name()); err == nil {
			times = append(times, made)
		}
	}
	return times
}
