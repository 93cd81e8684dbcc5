package backup

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// scratchPrefix starts the names of folders that hold unfinished work.
const scratchPrefix = ".unfinished-"

// worldFile is one version of a file in the world's folder.
type worldFile struct {
	name, path     string
	size, modified int64
}

// worldFiles lists the world's folder, following links as the loader does. It leaves out
// hidden files such as .git, other backups, and the data folder if that lies inside.
func (g Game) worldFiles() ([]worldFile, error) {
	data, err := os.Stat(g.Data)
	if err != nil {
		return nil, err
	}
	root := g.worldInUse()
	top, err := os.Stat(root)
	if err != nil {
		return nil, fmt.Errorf("cannot find the world (%w): name its folder with --world", err)
	}
	var files []worldFile
	var walk func(folder string, avoid []os.FileInfo) error
	walk = func(folder string, avoid []os.FileInfo) error {
		entries, err := os.ReadDir(filepath.Join(root, folder))
		for i := 0; err == nil && i < len(entries); i++ {
			name := path.Join(folder, entries[i].Name())
			file := filepath.Join(root, name)
			info, gone := os.Stat(file)
			switch {
			case gone != nil, strings.HasPrefix(entries[i].Name(), "."), path.Ext(name) == extension:
			case info.Mode().IsRegular():
				files = append(files, worldFile{name, file, info.Size(), info.ModTime().UnixNano()})
			case info.IsDir() && !slices.ContainsFunc(avoid, func(other os.FileInfo) bool { return os.SameFile(info, other) }):
				err = walk(name, append(avoid, info))
			}
		}
		return err
	}
	err = walk("", []os.FileInfo{data, top})
	return files, err
}
