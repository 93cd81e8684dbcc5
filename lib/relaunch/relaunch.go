// Package relaunch replaces the running program with the one now on disk, in the same
// process, and hands it some state and open files. The new program is first given a trial
// in a process of its own; if it fails later all the same, it can bring back the old one.
package relaunch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// One of these in its environment tells a program how it was started.
const (
	trialVariable  = "RELAUNCH_TRIAL"
	parcelVariable = "RELAUNCH_PARCEL"
)

// passed is what a trial must print. Any program at all might exit with 0.
const passed = "relaunch: trial passed"

// Program is a command line to run in place of this process.
type Program struct {
	Path string
	Args []string
}

// Self is the command line that started this process. Links in its path stay unresolved,
// so that pointing one at a new release works as well as replacing the file.
func Self() (Program, error) {
	path, err := exec.LookPath(os.Args[0])
	if err != nil {
		path, err = os.Executable()
	}
	if err != nil {
		return Program{}, err
	}
	path, err = filepath.Abs(path)
	return Program{Path: path, Args: os.Args}, err
}

// Try runs the program beside this one. It must see that it is [OnTrial], check what it can
// without changing anything, and call [Pass]. The note is for it to check too.
func (p Program) Try(ctx context.Context, note string) error {
	trial := exec.CommandContext(ctx, p.Path, p.Args[1:]...)
	trial.Env = append(os.Environ(), trialVariable+"="+note)
	trial.WaitDelay = time.Second
	var output bytes.Buffer
	trial.Stdout, trial.Stderr = &output, &output
	err := trial.Run()
	said := strings.TrimSpace(output.String())
	switch {
	case err == nil && strings.Contains(said, passed):
		return nil
	case ctx.Err() != nil:
		return fmt.Errorf("%s did not finish its check: %w", p.Path, ctx.Err())
	case err == nil:
		return fmt.Errorf("%s is some other program", p.Path)
	case said == "":
		return fmt.Errorf("%s does not run: %w", p.Path, err)
	}
	return fmt.Errorf("%s failed its check: %.2000s", p.Path, said)
}

// OnTrial says whether [Program.Try] started this process, and with what note.
func OnTrial() (note string, ok bool) { return os.LookupEnv(trialVariable) }

// Pass ends a trial well. The program should then exit with 0.
func Pass() { fmt.Println(passed) }

// Exec becomes the program, which finds state through [Arrive] and files under the same
// numbers. It returns only if it could not, and then nothing has changed.
func (p Program) Exec(state []byte, files []int) error {
	content := parcel{State: state, Files: files, Previous: -1}
	if self, err := openSelf(); err == nil {
		defer self.Close()
		content.Previous = int(self.Fd())
	}
	return p.exec(content)
}

func (p Program) exec(content parcel) error {
	file, err := content.write()
	if err != nil {
		return fmt.Errorf("cannot set down the state for %s: %w", p.Path, err)
	}
	defer file.Close()
	// Go lowers the limit on open files again before exec, unless the program has set it.
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) == nil {
		_ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)
	}
	syscall.ForkLock.Lock() // No child may inherit the files meanwhile.
	defer syscall.ForkLock.Unlock()
	for _, fd := range append(content.descriptors(), int(file.Fd())) {
		defer unix.CloseOnExec(fd)
		_, failure := unix.FcntlInt(uintptr(fd), unix.F_SETFD, 0)
		err = errors.Join(err, failure)
	}
	if err == nil {
		err = syscall.Exec(p.Path, p.Args, append(os.Environ(), parcelVariable+"="+strconv.Itoa(int(file.Fd()))))
	}
	return fmt.Errorf("cannot run %s: %w", p.Path, err)
}
