package operations_test

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

// breakDisk makes every write to a file fail in one process, until mend is called.
func breakDisk(pid int) (mend func()) {
	var was unix.Rlimit
	check(unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &was))
	check(unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: was.Max}, nil))
	return func() { check(unix.Prlimit(pid, unix.RLIMIT_FSIZE, &was, nil)) }
}

func TestNothingIsConfirmedWhileTheDiskFails(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	g.Console("promote", "bob", "admin")
	mend := breakDisk(g.Status().Agent.PID)
	ann.Send("get stone")
	shown := ann.Until("cannot save")
	contains(t, bob.Until("check the disk"), "For admins")
	contains(t, g.Console("status"), "Nothing can be saved")
	refused(t, g, "restart", "cannot be saved")
	mend()
	lacks(t, shown+ann.Until("saving again"), "You get", "For admins")
	ann.Until("You get a stone.")
	lacks(t, g.Console("status"), "Nothing can be saved")
	contains(t, g.Console("audit"), "restart (failed")
}

func TestAKillWhileTheDiskFailsLosesOnlyWhatWasNotShown(t *testing.T) {
	g := live.Agent(t, "--world", town(t))
	g.Server("one")
	ann := g.Login("Ann")
	ann.Do("get stone", "You get a stone.")
	breakDisk(g.Pid)
	ann.Send("drop stone")
	shown := ann.Until("cannot save")
	check(g.Kill())
	lacks(t, shown+ann.UntilClosed(), "You drop")
	g.Wait()
	ann = up(t, "--data", g.Data).Login("Ann")
	lacks(t, ann.Greeted, "stone")
	ann.Do("inventory", "a stone")
}
