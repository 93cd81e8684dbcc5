package figures

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/store/postgres/pgtest"
	"github.com/kingsgate-mud/kingsgate/tools/load"
)

const (
	kingsgate = "kingsgate"
	peer      = "peer"
)

// A seat is the ports and the folder of one running Kingsgate. The ports are not the default
// ones, so that a game on those can go on.
type seat struct{ name, telnet, web, cluster string }

var (
	firstSeat  = seat{"game", "127.0.0.1:4610", "127.0.0.1:4611", "127.0.0.1:4612"}
	secondSeat = seat{"beside", "127.0.0.1:4620", "127.0.0.1:4621", "127.0.0.1:4622"}
)

// A game is a running server, with all its processes pinned to one core.
type game struct {
	address  string
	process  *exec.Cmd
	ended    chan struct{}
	database *pgtest.Server // if it has one

	entrance string // where the load connects
	watched  int    // the process whose tree is measured
}

func (c *Command) startKingsgate(ctx context.Context, s scenario, at seat) (*game, error) {
	flags, err := c.prepare(s, at)
	if err != nil {
		return nil, err
	}
	args := append([]string{c.binary(), "up", "--servers", strconv.Itoa(cmp.Or(s.servers, 1))}, flags...)
	if !s.postgres {
		return c.start(ctx, at.name, at.telnet, args, saysReady)
	}
	database, err := pgtest.New(filepath.Join(c.Dir, at.name), "", func(args ...string) *exec.Cmd { return c.onGameCore(args) })
	if err != nil {
		return nil, err
	}
	var g *game
	if err = database.Create(); err == nil {
		g, err = c.start(ctx, at.name, at.telnet, append(args, "--store", pgtest.URL("mud", database)), saysReady)
	}
	if err != nil {
		database.Close()
		return nil, err
	}
	g.database = database
	return g, nil
}

// prepare writes a scenario's town, and returns the agent's flags.
func (c *Command) prepare(s scenario, at seat) ([]string, error) {
	scratch := filepath.Join(c.Dir, at.name)
	town := filepath.Join(scratch, "town")
	if err := os.RemoveAll(scratch); err != nil {
		return nil, err
	}
	if err := load.WriteTown(town, cmp.Or(s.side, 64)); err != nil {
		return nil, err
	}
	if s.scripted {
		if err := os.Symlink(c.Script, filepath.Join(town, "world.star")); err != nil {
			return nil, err
		}
	}
	args := []string{
		"--world", town, "--data", filepath.Join(scratch, "data"),
		"--listen", at.telnet, "--web", at.web, "--cluster", at.cluster, "--max-per-address", "0",
	}
	if !s.realHashing {
		args = append(args, "--password-cost", "test")
	}
	return args, nil
}

func (c *Command) onGameCore(args []string) *exec.Cmd {
	return exec.Command("taskset", append([]string{"-c", c.GameCore}, args...)...)
}

type status struct {
	Agent   struct{ PID int }
	Servers []struct{ Players int }
}

func (c *Command) console(ctx context.Context, verb string) ([]byte, error) {
	return exec.CommandContext(ctx, c.binary(), "console", "--data", filepath.Join(c.Dir, firstSeat.name, "data"), "--json", verb).Output()
}

func (c *Command) status(ctx context.Context) (s status, err error) {
	out, err := c.console(ctx, "status")
	if err == nil {
		err = json.Unmarshal(out, &s)
	}
	return s, err
}

// putAway waits until the characters just made have stopped lingering, and restarts the
// agent, which then has them as any game has its stored characters.
func (c *Command) putAway(ctx context.Context) error {
	for {
		s, err := c.status(ctx)
		if err != nil {
			return err
		}
		if s.Servers[0].Players == 0 {
			_, err = c.console(ctx, "restart")
			return err
		}
		time.Sleep(time.Second)
	}
}

func (c *Command) startPeer(ctx context.Context) (*game, error) {
	args := []string{"sh", "-c", `ulimit -n "$(ulimit -Hn)"; ` + c.Peer}
	return c.start(ctx, peer, c.PeerAddress, args, func([]byte) bool { return listening(c.PeerAddress) })
}

func (c *Command) startFloor(ctx context.Context) (*game, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return c.start(ctx, "floor", firstSeat.telnet, []string{self, "floor", firstSeat.telnet}, func([]byte) bool { return true })
}

func (c *Command) start(ctx context.Context, name, address string, args []string, ready func(log []byte) bool) (*game, error) {
	if listening(address) {
		return nil, fmt.Errorf("something already listens on %s; stop it first", address)
	}
	log, err := os.Create(filepath.Join(c.Dir, name+".log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	g := &game{address: address, entrance: address, ended: make(chan struct{})}
	g.process = c.onGameCore(args)
	g.process.Stdout, g.process.Stderr = log, log
	g.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := g.process.Start(); err != nil {
		return nil, err
	}
	g.watched = g.process.Process.Pid
	go func() {
		_ = g.process.Wait() // Its log says why it ended.
		close(g.ended)
	}()
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	for {
		if said, _ := os.ReadFile(log.Name()); ready(said) && listening(address) {
			return g, nil
		}
		select {
		case <-time.After(100 * time.Millisecond):
			continue
		case <-g.ended:
		case <-ctx.Done():
		}
		g.stop()
		return nil, fmt.Errorf("the game did not come up on %s; see %s", address, log.Name())
	}
}

// stop kills the game's process group, since nothing that it stored is wanted.
func (g *game) stop() {
	_ = syscall.Kill(-g.process.Process.Pid, syscall.SIGKILL) // It may be gone already.
	<-g.ended
	if g.database != nil {
		g.database.Close()
	}
	// Its children hold the port until the kernel has closed their thousands of sockets.
	for deadline := time.Now().Add(10 * time.Second); listening(g.address) && time.Now().Before(deadline); {
		time.Sleep(100 * time.Millisecond)
	}
}

func listening(address string) bool {
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err == nil {
		conn.Close()
	}
	return err == nil
}
