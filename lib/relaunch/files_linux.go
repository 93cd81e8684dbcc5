package relaunch

import (
	"os"

	"golang.org/x/sys/unix"
)

// namelessFile lives in memory, so it needs no writable folder.
func namelessFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("handover", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "handover"), nil
}

// openSelf opens the running program, even if its file has been replaced.
func openSelf() (*os.File, error) { return os.Open("/proc/self/exe") }
