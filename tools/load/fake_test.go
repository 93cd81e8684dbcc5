package load

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"sync"
	"testing"
)

// A fakeTown is a row of three rooms. Like a real game it offers telnet options, asks a
// new character for its password twice, and repeats the prompt after overheard text.
type fakeTown struct {
	passwords bool
	losesChat bool

	mu     sync.Mutex
	known  map[string]string
	online map[string]*guest
	verbs  map[string]int
}

type guest struct {
	net.Conn
	room int
}

const fakePrompt = "<20hp> \xff\xf9"

func (f *fakeTown) start(t *testing.T, players int) Options {
	f.known, f.online, f.verbs = map[string]string{}, map[string]*guest{}, map[string]int{}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go f.serve(&guest{conn, 2})
		}
	}()
	return Options{Address: listener.Addr().String(), Players: players, Prefix: "bot", Password: "secret"}
}

func (f *fakeTown) serve(g *guest) {
	defer g.Close()
	lines := bufio.NewScanner(g)
	ask := func(question string) string {
		fmt.Fprint(g, question)
		lines.Scan()
		return lines.Text()
	}
	name := ask("\xff\xfd\x18--> Welcome <--\r\nName: ")
	f.mu.Lock()
	stored, known := f.known[name]
	f.mu.Unlock()
	typed := ""
	if f.passwords {
		typed = ask("\xff\xfb\x01Password: ")
		if !known {
			ask("\r\nRepeat the password: ")
		} else if typed != stored {
			fmt.Fprint(g, "\r\nWrong password.\r\n")
			return
		}
	}
	f.mu.Lock()
	f.known[name], f.online[name] = typed, g
	fmt.Fprint(g, g.view(), "\r\n", fakePrompt)
	f.mu.Unlock()
	for lines.Scan() {
		f.mu.Lock()
		fmt.Fprint(g, f.play(name, g, lines.Text()), "\r\n", fakePrompt)
		f.mu.Unlock()
	}
}

func (g *guest) view() string {
	return "A street\r\nExits: " + []string{"east", "east west", "west"}[g.room]
}

func (f *fakeTown) play(name string, g *guest, line string) string {
	verb, rest, _ := strings.Cut(line, " ")
	f.verbs[verb]++
	tellOthers := func(text string) {
		for _, other := range f.online {
			if other != g {
				fmt.Fprint(other, "\r\n", text, "\r\n", fakePrompt)
			}
		}
	}
	switch verb {
	case "east":
		g.room++
	case "west":
		g.room--
	case "say":
		tellOthers(name + " says: " + rest)
		return "You say: " + rest
	case "chat":
		if !f.losesChat {
			tellOthers("[chat] " + name + ": " + rest)
		}
		return "[chat] " + name + ": " + rest
	case "tell":
		who, what, _ := strings.Cut(rest, " ")
		fmt.Fprint(f.online[who], "\r\n", name, " tells you: ", what, "\r\n", fakePrompt)
		return "You tell " + who + ": " + what
	case "get":
		return "You don't see that here."
	case "drop":
		return "You drop a stone."
	case "inventory":
		return "You are carrying:\r\na stone (3)"
	}
	return g.view()
}
