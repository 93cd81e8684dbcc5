package importer

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

// write puts the files in folder. They are written elsewhere on the same disk and then
// renamed, so that a full disk or an interrupt leaves nothing half-written.
func write(ctx context.Context, folder string, files areafile.Files) error {
	if err := stageAndMove(ctx, filepath.Clean(folder), files); err != nil {
		return fmt.Errorf("cannot write %s: %w", folder, err)
	}
	return nil
}

func stageAndMove(ctx context.Context, folder string, files areafile.Files) error {
	_, missing := os.Stat(folder)
	near := folder
	if missing != nil {
		near = filepath.Dir(folder)
		if err := os.MkdirAll(near, 0o777); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp(near, ".import-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	staged := filepath.Join(scratch, "world") // Unlike scratch, it has the usual permissions.
	if err := os.MkdirAll(filepath.Join(staged, areafile.AreasFolder), 0o777); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(staged, name), content, 0o666); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if missing != nil {
		return os.Rename(staged, folder)
	}
	if err := os.MkdirAll(filepath.Join(folder, areafile.AreasFolder), 0o777); err != nil {
		return err
	}
	// In this order world.yaml, which makes the folder a world, comes last.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := os.Rename(filepath.Join(staged, name), filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}
