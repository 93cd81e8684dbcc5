package relaunch

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// parcel passes between two releases of a program, so its fields never change.
type parcel struct {
	State    []byte
	Files    []int
	Previous int    // The old program's own file, or -1.
	Failure  string // Why the new program gave the process back.
}

func (p parcel) descriptors() []int {
	if p.Previous < 0 {
		return slices.Clip(p.Files)
	}
	return append(slices.Clip(p.Files), p.Previous)
}

func (p parcel) write() (*os.File, error) {
	file, err := namelessFile()
	if err != nil {
		return nil, err
	}
	if err = gob.NewEncoder(file).Encode(p); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// Arrival is what the program before this one handed over.
type Arrival struct{ parcel parcel }

// Arrive returns nil if the process was started in the ordinary way.
func Arrive() (*Arrival, error) {
	number, err := strconv.Atoi(os.Getenv(parcelVariable))
	if err != nil {
		return nil, nil
	}
	_ = os.Unsetenv(parcelVariable)
	file := os.NewFile(uintptr(number), "handover")
	defer file.Close()
	var a Arrival
	if err := gob.NewDecoder(file).Decode(&a.parcel); err != nil {
		return nil, fmt.Errorf("cannot read what the last program handed over: %w", err)
	}
	for _, fd := range a.parcel.descriptors() {
		unix.CloseOnExec(fd)
	}
	return &a, nil
}

// State is what was given to [Program.Exec].
func (a *Arrival) State() []byte { return a.parcel.State }

// Failure is nil unless this is the old program, back after an [Arrival.Retreat].
func (a *Arrival) Failure() error {
	if a.parcel.Failure == "" {
		return nil
	}
	return errors.New(a.parcel.Failure)
}

// Retreat brings back the old program with the same state and files, none of which may have
// been closed or read. It returns only if it cannot, as on systems other than Linux.
func (a *Arrival) Retreat(why error) error {
	if a.parcel.Previous < 0 || a.parcel.Failure != "" {
		return why
	}
	back := a.parcel
	back.Failure = why.Error()
	old := Program{Path: "/proc/self/fd/" + strconv.Itoa(back.Previous), Args: os.Args}
	return errors.Join(why, old.exec(back))
}

// Settle gives up the way back, and the state.
func (a *Arrival) Settle() {
	if a.parcel.Previous >= 0 {
		_ = unix.Close(a.parcel.Previous)
	}
	a.parcel = parcel{Previous: -1, Failure: a.parcel.Failure}
}
