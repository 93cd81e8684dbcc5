package figures

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/load"
)

// A scenario is one start of a game, and one way of playing it.
type scenario struct {
	name     string
	players  int
	flags    string // for kingsgate load
	capacity bool   // search for it, rather than play one trial
	beside   bool   // take turns with the town on one server, rather than play one trial
	compared bool   // the peer plays it too
	peerOnly bool
	rounds   int // how often; the median search or trial, or the mean sitting, counts. Default 1

	servers, side int  // default 1 and 64
	stored        int  // characters made beforehand, who stay offline
	scripted      bool // scripts answer the commands
	floor         bool // the floor plays in Kingsgate's place
	realHashing   bool
	postgres      bool // it is stored in a PostgreSQL of its own, on the game's core
	web           bool // it plays over WebSockets
	agentOnly     bool // only the agent's CPU counts, as always with gateways
	gateways      int  // hold the sockets
	kills         int  // of the agent, each in a trial of its own
	shareCores    bool // the game and the load both run on both cores
}

// mostConnections is what fits a limit of 20,000 open files.
const mostConnections = 19000

var scenarios = []scenario{
	{name: "2000", players: 2000, flags: "--rate 80000", capacity: true, compared: true, rounds: 5},
	{name: "scripted", players: 2000, flags: "--rate 80000", capacity: true, scripted: true, rounds: 5},
	{name: "floor", players: 2000, flags: "--rate 160000", capacity: true, floor: true, rounds: 5},
	{name: "peer-beside", players: 2000, beside: true, compared: true, peerOnly: true, rounds: 2},
	{name: "peer-beside-scripted", players: 2000, beside: true, compared: true, peerOnly: true, scripted: true, rounds: 2},
	{name: "alike", players: 2000, beside: true},
	{name: "4-servers", players: 2000, beside: true, servers: 4},
	{name: "16-servers", players: 2000, beside: true, servers: 16, rounds: 2},
	{name: "large-world", players: 2000, beside: true, side: 633, rounds: 2},
	{name: "many-characters", players: 2000, beside: true, stored: 100000},
	{name: "postgres", players: 2000, beside: true, postgres: true},
	{name: "10000", players: 10000, flags: "--rate 20000", capacity: true, compared: true},
	{name: "10000-no-chat", players: 10000, flags: "--rate 20000 --no-chat", capacity: true, compared: true},
	{name: "calm-2000", players: 2000, compared: true},
	{name: "calm-10000", players: 10000, compared: true},
	{name: "calm-19000", players: mostConnections, compared: true},
	{name: "crowd", players: 500, flags: "--crowd --no-chat", compared: true},
	{name: "storm", players: 500, flags: "--storm 19000 --duration 1m", realHashing: true},
	{name: "websocket", players: 2000, flags: "--rate 10000", servers: 2, web: true, agentOnly: true, rounds: 3},
	{name: "direct", players: 2000, flags: "--rate 10000 --direct", servers: 2, web: true, agentOnly: true, rounds: 3},
	{name: "own-sockets-10k", players: 2000, flags: "--rate 10000", agentOnly: true},
	{name: "gateways-10k", players: 2000, flags: "--rate 10000", gateways: 2},
	{name: "own-sockets-40k", players: 2000, flags: "--rate 40000", agentOnly: true},
	{name: "gateways-40k", players: 2000, flags: "--rate 40000", gateways: 2},
	{name: "kill-2000", players: 2000, gateways: 1, kills: 5},
	{name: "kill-19000", players: mostConnections, gateways: 1, kills: 5},
	multitude(50000), multitude(75000), multitude(100000),
}

// multitude is so many players on as few gateways as will hold them, five to a room and each typing every 10 s.
func multitude(players int) scenario {
	return scenario{
		name: fmt.Sprint("connected-", players), players: players, shareCores: true,
		flags: fmt.Sprintf("--rate %d --chat-every 10s --warmup 10s --duration 40s", players/10),
		side:  int(math.Ceil(math.Sqrt(float64(players) / 5))), gateways: (players + mostConnections - 1) / mostConnections,
	}
}

// schedule yields the named scenarios, or all, each with its round. They take turns round by
// round, since a shared machine's speed drifts from one minute to the next.
func schedule(only []string) iter.Seq2[int, scenario] {
	return func(yield func(int, scenario) bool) {
		for round, more := 0, true; more; round++ {
			more = false
			for _, s := range scenarios {
				if round >= max(s.rounds, 1) || len(only) > 0 && !slices.Contains(only, s.name) {
					continue
				}
				if more = true; !yield(round, s) {
					return
				}
			}
		}
	}
}

func scenarioNames() string {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return strings.Join(names, ", ")
}

// measure plays a scenario on a fresh game.
func (c *Command) measure(ctx context.Context, name string, s scenario) (found outcome, err error) {
	if s.shareCores {
		shared := *c
		shared.GameCore, shared.LoadCore = c.GameCore+","+c.LoadCore, c.GameCore+","+c.LoadCore
		c = &shared
	}
	if s.gateways > 0 {
		return c.measureCluster(ctx, s)
	}
	var g *game
	switch {
	case name == peer:
		g, err = c.startPeer(ctx)
	case s.floor:
		g, err = c.startFloor(ctx)
	default:
		g, err = c.startKingsgate(ctx, s, firstSeat)
	}
	if err != nil {
		return found, err
	}
	defer g.stop()
	if s.web {
		g.entrance = "http://" + firstSeat.web
	}
	if s.agentOnly {
		running, err := c.status(ctx)
		if err != nil {
			return found, err
		}
		g.watched = running.Agent.PID
	}

	for batch, left := 0, s.stored; left > 0; batch, left = batch+1, left-mostConnections {
		flags := fmt.Sprintf("--prefix old%c --warmup 0 --duration 1ms --no-chat", 'a'+batch)
		if err := c.play(ctx, g, min(left, mostConnections), flags, new(load.Report)); err != nil {
			return found, err
		}
	}
	if s.stored > 0 {
		// The store is still folding their records in, which it does as the game is played.
		if err := errors.Join(c.putAway(ctx), c.play(ctx, g, s.players, "--rate 40000 --duration 25s", new(load.Report))); err != nil {
			return found, err
		}
	}
	switch {
	case s.beside:
		found.Pair, err = c.playBeside(ctx, g, s)
	case s.capacity:
		err = c.play(ctx, g, s.players, fmt.Sprintf("--find-capacity --tries %d --duration %v %s", c.Tries, c.Duration, s.flags), &found.Search)
	default:
		err = c.playOnce(ctx, g, s, &found.Best)
	}
	return found, err
}

func (c *Command) playOnce(ctx context.Context, g *game, s scenario, report *load.Report) error {
	return c.play(ctx, g, s.players, fmt.Sprintf("--duration %v %s", 4*c.Duration, s.flags), report)
}

func (c *Command) play(ctx context.Context, g *game, players int, flags string, result any) error {
	args := []string{"-c", c.LoadCore, c.binary(), "load", g.entrance, "--json", "--players", strconv.Itoa(players), "--pid", strconv.Itoa(g.watched)}
	cmd := exec.CommandContext(ctx, "taskset", append(args, strings.Fields(flags)...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("kingsgate load: %w", err)
	}
	return json.Unmarshal(out, result)
}
