package relaunch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// The test binary plays the program that relaunches itself, when given one of these roles.
const (
	succeeds = "-role=succeeds"
	retreats = "-role=retreats"
)

func TestMain(m *testing.M) {
	if len(os.Args) != 2 || !strings.HasPrefix(os.Args[1], "-role=") {
		os.Exit(m.Run())
	}
	if err := play(os.Args[1]); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func play(role string) error {
	if note, ok := OnTrial(); ok {
		if note != "good" {
			return errors.New("a bad note")
		}
		Pass()
		return nil
	}
	arrival, err := Arrive()
	if err != nil {
		return err
	}
	if arrival == nil {
		self, _ := Self()
		out, _ := unix.FcntlInt(os.Stdout.Fd(), unix.F_DUPFD_CLOEXEC, 50)
		return self.Exec([]byte(strconv.Itoa(out)), []int{out})
	}
	if role == retreats && arrival.Failure() == nil {
		return arrival.Retreat(errors.New("no good"))
	}
	out, _ := strconv.Atoi(string(arrival.State()))
	arrival.Settle()
	_, err = unix.Write(out, fmt.Append(nil, os.Getpid(), " ", arrival.Failure()))
	return err
}

func TestStateAndFilesReachTheNextProgramInTheSameProcess(t *testing.T) {
	for role, failure := range map[string]string{succeeds: "<nil>", retreats: "no good"} {
		if role == retreats && runtime.GOOS != "linux" {
			continue
		}
		child := exec.Command(os.Args[0], role)
		got, err := child.Output()
		if want := fmt.Sprint(child.Process.Pid, " ", failure); err != nil || string(got) != want {
			t.Errorf("%s: got %q, %v; want %q", role, got, err, want)
		}
	}
}

func TestATrialMustSayThatItPassed(t *testing.T) {
	for _, c := range []struct{ path, note, want string }{
		{os.Args[0], "good", "<nil>"},
		{os.Args[0], "bad", "failed its check: a bad note"},
		{"true", "good", "some other program"},
		{t.TempDir() + "/missing", "good", "does not run"},
	} {
		err := Program{Path: c.path, Args: []string{c.path, succeeds}}.Try(t.Context(), c.note)
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", c.path, err, c.want)
		}
	}
}

func TestAFailedExecLeavesFilesPrivate(t *testing.T) {
	file, _ := os.Open(os.DevNull)
	defer file.Close()
	err := Program{Path: t.TempDir(), Args: []string{"x"}}.Exec(nil, []int{int(file.Fd())})
	if flags, _ := unix.FcntlInt(file.Fd(), unix.F_GETFD, 0); err == nil || flags&unix.FD_CLOEXEC == 0 {
		t.Errorf("got %v and flags %d", err, flags)
	}
}
