package operations_test

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent"
	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/certificate/certtest"
)

func TestARestartKeepsConnectionsAsTheyWere(t *testing.T) {
	g := up(t, "--charset-port", "big5=127.0.0.1:0", "--proxy-from", "192.0.2.0/24")
	ann, bob := g.Login("Ann"), g.Login("Bob")
	ann.Do("get stone", "You get a stone.")
	must(ann.Write([]byte("say half a")))
	bob.Send("password")
	bob.Until("Current password: ")
	cid := answer(g, "assword: ", "Cid")
	before := g.Status()

	contains(t, g.Console("restart"), "keeping 3 connections")
	after := g.Status()
	if after.Agent.PID != before.Agent.PID || after.Agent.Started == before.Agent.Started || after.Players != 2 || len(after.Servers) != 2 {
		t.Errorf("before %+v, after %+v", before, after)
	}
	ann.Send(" line")
	lacks(t, ann.Until("You say: half a line"), "Market Square", "restart", "paused")
	ann.Do("inventory", "a stone")
	bob.Send(live.Password)
	bob.Until("New password: ")
	cid.Send("pw", "pw")
	cid.Until("Market Square")
	g.Login("Dee")
	output, _ := live.Run(t, "agent", "--data", g.Data)
	contains(t, output, "in use by a running agent")
}

func TestCommandsAcrossRestartsRunOnceAndInOrder(t *testing.T) {
	g := up(t)
	ann := g.Login("Ann")
	const perRound = 100
	for round := range 5 {
		for i := range perRound {
			ann.Send("get stone", "east", fmt.Sprint("say ", round, "-", i, "."), "west", "drop stone")
		}
		g.Console("restart")
		for i := range perRound {
			shown := ann.Until("You drop a stone.")
			contains(t, shown, fmt.Sprint("You say: ", round, "-", i, "."))
			for _, once := range []string{"You get a stone.", "Forest Edge", "You say", "Market Square"} {
				if strings.Count(shown, once) != 1 {
					t.Fatalf("want %q once in:\n%s", once, shown)
				}
			}
		}
	}
}

func TestConnectionsMadeDuringARestartAreGreeted(t *testing.T) {
	g := up(t, "--max-per-address", "0")
	restarted := make(chan struct{})
	go func() {
		defer close(restarted)
		for range 3 {
			if output, code := g.TryConsole("restart"); code != 0 {
				t.Error(output)
			}
		}
	}()
	for {
		select {
		case <-restarted:
			return
		default:
			p := g.Dial()
			p.Until("Name: ")
			p.Close()
		}
	}
}

func TestPlayGoesOnAfterTheAgentWasFrozen(t *testing.T) {
	g := live.Agent(t, "--world", town(t))
	server := g.Server("one")
	ann := g.Login("Ann")
	check(g.Signal(syscall.SIGSTOP))
	ann.Send("get stone")
	server.Await("lost the agent")
	check(g.Signal(syscall.SIGCONT))
	ann.Until("You get a stone.")
	lacks(t, ann.Do("inventory", "carrying"), "(2)")
}

func TestAnAdminRestartsFromTheGameAndEncryptedPlayersAreTold(t *testing.T) {
	dir := t.TempDir()
	cert, key := filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
	certtest.Write(t, "localhost", cert, key)
	g := up(t, "--tls", "127.0.0.1:0", "--tls-cert", cert, "--tls-key", key)
	address := g.Await(`TLS at ([0-9.:]+)`)[1]
	dial := func() *bufio.Reader {
		conn := must(tls.Dial("tcp", address, &tls.Config{InsecureSkipVerify: true}))
		t.Cleanup(func() { conn.Close() })
		conn.SetDeadline(time.Now().Add(live.Patience))
		shown := bufio.NewReader(conn)
		contains(t, must(shown.ReadString(':')), "Name:")
		return shown
	}
	secure := dial()
	ann := g.Login("Ann")
	g.Console("promote", "ann", "admin")
	ann.Do("restart", "Restarting.")
	told, _ := io.ReadAll(secure)
	contains(t, string(told), "Please connect again")
	g.Await("restarted")
	lacks(t, ann.Do("look", "Market Square"), "Check whether")
	dial()
}

// installed starts an agent from a path whose program the test then replaces, with a script.
func installed(t *testing.T) (g *live.Game, install func(script string)) {
	path := filepath.Join(t.TempDir(), "kingsgate")
	g = &live.Game{Data: live.DataFolder(t)}
	const free = "127.0.0.1:0"
	command := live.Command("agent", "--data", g.Data, "--world", town(t), "--listen", free, "--cluster", free, "--password-cost", "test")
	check(os.Symlink(command.Path, path))
	command.Env = append(command.Env, "KINGSGATE_WEB="+free, "REAL="+command.Path)
	command.Path, command.Args[0] = path, path
	g.Process = live.Start(t, command)
	ready := g.Await(`is ready: telnet (\S+) (\d+)`)
	g.Telnet, g.Cluster = ready[1]+":"+ready[2], g.Await(agent.JoinLine + `(\S+)\n`)[1]
	g.Server("one")
	return g, func(script string) {
		os.Remove(path)
		check(os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700))
	}
}

func TestANewProgramThatFailsLeavesTheOldOneRunning(t *testing.T) {
	g, install := installed(t)
	ann := g.Login("Ann")
	started := g.Status().Agent.Started
	for script, why := range map[string]string{
		"echo no such library; exit 127":    "no such library",
		"exit 0":                            "some other program",
		`exec "$REAL" "$@" --world /absent`: "/absent",
		`exec "$REAL" "$@" --data /absent`:  "stop the game and start it again",
		`rm "$0"; exec "$REAL" "$@"`:        "cannot run", // It passes its check, and then is gone.
	} {
		install(script)
		refused(t, g, "restart", why)
		ann.Do("look", "Market Square")
	}
	if now := g.Status().Agent.Started; now != started {
		t.Errorf("started at %s and then at %s", started, now)
	}
	g.Login("Bob")
	install(`exec "$REAL" "$@" --max-per-address 2`)
	g.Console("restart")
	contains(t, g.Dial().UntilClosed(), "too many connections")
	ann.Do("look", "Market Square")
}

func TestANewProgramThatFailsAfterItsCheckGivesTheProcessBack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can run a program whose file is gone")
	}
	g, install := installed(t)
	ann := g.Login("Ann")
	taken := must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	install(`exec "$REAL" "$@" --charset-port big5=` + taken.Addr().String())
	refused(t, g, "restart", "already in use")
	ann.Do("get stone", "You get a stone.")
	g.Login("Bob")
}
