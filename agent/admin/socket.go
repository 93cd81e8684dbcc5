package admin

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// The console's socket carries one line of JSON each way for each command.
const (
	socketName      = "console.sock"
	longestQuestion = 64 << 10
)

// A Question is what a console sends.
type Question struct {
	Line     string `json:"line"`
	JSON     bool   `json:"json,omitempty"`     // Answer in JSON instead of text.
	Complete bool   `json:"complete,omitempty"` // Answer, in JSON, with the words that could finish it.
}

// An Answer is what it gets back.
type Answer struct {
	Text  string          `json:"text,omitempty"` // Markup.
	JSON  json.RawMessage `json:"json,omitempty"`
	Error string          `json:"error,omitempty"`
}

// withAddress calls use with the address of the socket in dir. An address holds only about
// a hundred bytes, so a deep folder is reached through a descriptor.
func withAddress(dir string, use func(address string) error) error {
	const longest = 100
	if address := filepath.Join(dir, socketName); len(address) <= longest {
		return use(address)
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	return use(fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), socketName))
}

// Listen opens the console's socket in a data folder that the caller has locked. The socket
// is made in a private folder and then moved, so that there is no moment at which anyone
// but its owner could connect.
func Listen(dataDir string) (listener net.Listener, err error) {
	private, err := os.MkdirTemp(dataDir, ".")
	if err == nil {
		defer os.RemoveAll(private)
		err = withAddress(private, func(address string) (err error) {
			listener, err = new(net.ListenConfig).Listen(context.Background(), "unix", address)
			return err
		})
	}
	if err == nil {
		made := filepath.Join(private, socketName)
		if err = errors.Join(os.Chmod(made, 0o600), os.Rename(made, filepath.Join(dataDir, socketName))); err != nil {
			_ = listener.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the console's socket in %s: %w", dataDir, err)
	}
	return listener, nil
}

// Dial connects to the agent that runs on a data folder.
func Dial(ctx context.Context, dataDir string) (conn net.Conn, err error) {
	err = withAddress(dataDir, func(address string) (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, "unix", address)
		return err
	})
	return conn, err
}

// Serve answers one console until it hangs up or ctx ends. Inside runs a function in the hub.
func (t *Table) Serve(ctx context.Context, conn net.Conn, inside func(func())) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	type outcome struct {
		Result
		err error
	}
	questions, answers := bufio.NewScanner(conn), json.NewEncoder(conn)
	questions.Buffer(nil, longestQuestion)
	for questions.Scan() {
		var q Question
		outcomes := make(chan outcome, 1)
		if err := json.Unmarshal(questions.Bytes(), &q); err != nil {
			outcomes <- outcome{err: errors.New("this socket is for kingsgate console")}
		} else if q.Complete {
			inside(func() { outcomes <- outcome{Result: Result{JSON: t.Complete(q.Line)}} })
		} else {
			inside(func() {
				t.Run(Caller{Name: "console", Rank: wire.Admin, OnlyJSON: q.JSON}, q.Line, func(r Result, err error) { outcomes <- outcome{r, err} })
			})
		}
		select {
		case <-ctx.Done():
			return
		case o := <-outcomes:
			var a struct {
				Answer
				JSON any `json:"json,omitempty"` // Encoded once, with the rest.
			}
			if q.JSON || q.Complete {
				a.JSON = &o.JSON
			} else {
				a.Text = o.Text
			}
			if o.err != nil {
				a.Error = o.err.Error()
			}
			if err := answers.Encode(a); err != nil {
				_ = answers.Encode(Answer{Error: err.Error()}) // If the console has gone, the next read says so.
			}
		}
	}
	if errors.Is(questions.Err(), bufio.ErrTooLong) {
		_ = answers.Encode(Answer{Error: fmt.Sprintf("a command may be at most %d KB long", longestQuestion>>10)})
	}
}
