package backup

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kingsgate-mud/kingsgate/lib/store"
)

// Restore checks a backup and puts it in place, while no agent runs. If a database or a
// world is there already it fails with [ErrExists], unless told to replace them; then it
// renames them, and returns their new names.
func (g Game) Restore(file string, replace bool) (setAside []string, err error) {
	if g.World == "" {
		g.World = filepath.Join(g.Data, worldFolder)
	}
	if g.World, err = filepath.Abs(g.World); err != nil {
		return nil, err
	}
	if data, _ := filepath.Abs(g.Data); strings.HasPrefix(data+"/", g.World+"/") {
		return nil, fmt.Errorf("the data folder lies inside %s: restore the world to another folder", g.World)
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s is not a readable backup: %w", file, err)
	}
	defer archive.Close()
	lock, err := store.Lock(g.Data)
	if err != nil {
		return nil, err
	}
	defer lock.Close()

	database := filepath.Join(g.Data, store.FileName)
	for _, target := range []string{database, g.World} {
		if occupied(target) && !replace {
			return nil, fmt.Errorf("%s %w", target, ErrExists)
		}
	}
	// Each part is unpacked beside its place, so that only renames remain.
	var scratch [2]string
	for i, target := range []string{database, g.World} {
		if scratch[i], err = scratchBeside(target); err != nil {
			return nil, err
		}
		defer os.RemoveAll(scratch[i])
	}
	newDatabase, newWorld := filepath.Join(scratch[0], store.FileName), filepath.Join(scratch[1], worldFolder)
	if err := unpack(archive, newDatabase, newWorld); err != nil {
		return nil, fmt.Errorf("%s did not pass its check, so nothing was changed: %w", file, err)
	}
	unix.Sync()

	suffix := ".replaced-" + time.Now().UTC().Format(stampLayout)
	for _, part := range [][2]string{{newWorld, g.World}, {newDatabase, database}} {
		aside, err := swap(part[0], part[1], suffix)
		if aside != "" {
			setAside = append(setAside, aside)
		}
		if err != nil {
			return setAside, fmt.Errorf("the restore stopped part way (%w): put that right and run it again", err)
		}
	}
	return setAside, g.NoteWorld()
}

// occupied is false for an empty folder, such as one made ready for the world.
func occupied(target string) bool {
	entries, err := os.ReadDir(target)
	return exists(target) && (err != nil || len(entries) > 0)
}

func scratchBeside(target string) (string, error) {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return "", err
	}
	return os.MkdirTemp(filepath.Dir(target), scratchPrefix)
}

// unpack relies on the archive's file system to check sums and to keep names inside it.
func unpack(archive fs.FS, database, world string) error {
	source, err := archive.Open(store.FileName)
	if err != nil {
		return fmt.Errorf("it holds no %s", store.FileName)
	}
	defer source.Close()
	target, err := os.OpenFile(database, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	if err = errors.Join(err, target.Close()); err != nil {
		return err
	}
	if err := store.Verify(database); err != nil {
		return err
	}
	files, err := fs.Sub(archive, worldFolder)
	if err != nil {
		return err
	}
	return os.CopyFS(world, files)
}

// swap puts fresh in place of target, and returns the new name of what was there, if any.
func swap(fresh, target, suffix string) (aside string, err error) {
	// SQLite's log holds the latest commits. It must follow its database, and above all
	// never be replayed into the new one.
	for _, companion := range []string{"", "-wal", "-shm"} {
		if !occupied(target + companion) {
			continue
		}
		if err := os.Rename(target+companion, target+suffix+companion); err != nil {
			return aside, err
		}
		aside = target + suffix
	}
	return aside, unix.Rename(fresh, target) // Unlike os.Rename, it replaces an empty folder.
}
