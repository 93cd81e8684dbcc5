//go:build !linux

package relaunch

import (
	"errors"
	"os"
)

func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "handover")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name())
	return file, nil
}

func openSelf() (*os.File, error) { return nil, errors.ErrUnsupported }
