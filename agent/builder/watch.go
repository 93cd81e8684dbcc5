package builder

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

const (
	// A change is read once its files have been quiet this long, so that it is one version.
	quiet = 40 * time.Millisecond
	// An editor that saves by rename takes a file away for a moment, which must not remove an area.
	quietAfterRemoval = 400 * time.Millisecond
	// patience bounds the wait for files that never fall quiet.
	patience = 5 * time.Second
	// folderCheck is how often to look whether a folder itself was made, moved or replaced.
	folderCheck = 500 * time.Millisecond
)

var misnamed = regexp.MustCompile(`(?i)^[^.].*\.(ya?ml|star)(\.txt)?$`)

type watcher struct {
	*fsnotify.Watcher
	dir     string
	folders map[string]os.FileInfo // Those being watched, as they were then.
	files   map[string]bool        // Changed and not yet told.
	all     bool                   // Any file may have changed.
	since   time.Time
}

// Watch calls changed with the parts whose files have changed in a world's folder, or with nil
// if any may have, until ctx ends. Its first call, with nil, covers all that came before.
func Watch(ctx context.Context, dir string, changed func(parts []string)) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer events.Close()
	w := &watcher{Watcher: events, dir: dir, folders: map[string]os.FileInfo{}, files: map[string]bool{}}
	settled, check := time.NewTimer(0), time.NewTicker(folderCheck)
	defer check.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-events.Events:
			file, _ := filepath.Rel(dir, event.Name)
			switch file = filepath.ToSlash(file); {
			case areafile.PartOf(file) != "":
				w.files[file] = true
			case misnamed.MatchString(filepath.Base(file)):
				w.all = true // A look at the whole folder tells the wizards why it is not read.
			default:
				continue
			}
		case <-events.Errors: // Events were lost.
			w.all = true
		case <-check.C:
			if moved, err := w.watchFolders(); err != nil {
				return err
			} else if !moved {
				continue
			}
		case <-settled.C:
			if _, err := w.watchFolders(); err != nil {
				return err
			}
			if w.gitIsWorking() && time.Since(w.since) < patience {
				break
			}
			changed(w.take())
			continue
		}
		if w.since.IsZero() {
			w.since = time.Now()
		}
		settled.Reset(min(w.wait(), patience-time.Since(w.since)))
	}
}

// watchFolders watches each folder as it is now, and says whether any is not the one it was.
func (w *watcher) watchFolders() (moved bool, err error) {
	for _, name := range []string{".", areafile.AreasFolder, areafile.ModuleFolder} {
		path := filepath.Join(w.dir, name)
		now, _ := os.Stat(path)
		was := w.folders[name]
		if now == nil && was == nil || now != nil && was != nil && os.SameFile(now, was) && slices.Contains(w.WatchList(), path) {
			continue
		}
		_ = w.Remove(path) // It is gone already if the folder is.
		if now != nil {
			if err := w.Add(path); err != nil && !os.IsNotExist(err) {
				return false, err
			}
		}
		w.folders[name], w.all, moved = now, true, true
	}
	return moved, nil
}

func (w *watcher) wait() time.Duration {
	for file := range w.files {
		if info, err := os.Stat(filepath.Join(w.dir, file)); err != nil || info.Size() == 0 {
			return quietAfterRemoval
		}
	}
	return quiet
}

// gitIsWorking reports whether git is in the middle of changing files here.
func (w *watcher) gitIsWorking() bool {
	for dir, _ := filepath.Abs(w.dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			lock, err := os.Stat(filepath.Join(dir, ".git", "index.lock"))
			return err == nil && time.Since(lock.ModTime()) < patience // An older one was left behind.
		}
	}
	return false
}

func (w *watcher) take() []string {
	parts, all := map[string]bool{}, w.all
	for file := range w.files {
		parts[areafile.PartOf(file)] = true
	}
	clear(w.files)
	w.all, w.since = false, time.Time{}
	if all {
		return nil
	}
	return slices.Sorted(maps.Keys(parts))
}
