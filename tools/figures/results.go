package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

// results holds what has been measured, by key.
type results map[string]load.Search

func key(game, scenario string) string { return game + "/" + scenario }

func (r results) load(file string) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(data, &r)
}

func (r results) save(file string) error {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}

// missing names the scenarios that Kingsgate has not played.
func (r results) missing() (names []string) {
	for _, s := range scenarios {
		if _, found := r[key(kingsgate, s.name)]; !found {
			names = append(names, s.name)
		}
	}
	return names
}
