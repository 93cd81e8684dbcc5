package console

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/term"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

func isFarewell(line string) bool {
	return strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit")
}

// interact reads commands from a terminal, with history and completion.
func (c *Command) interact(ctx context.Context) error {
	if err := c.run(ctx, []string{"status"}); err != nil {
		return err
	}
	fmt.Println("\nType help for the commands. Tab completes; Ctrl-D leaves.")
	editor := liner.NewLiner()
	defer editor.Close()
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(func(line string, cursor int) (string, []string, string) { return c.complete(ctx, line, cursor) })

	// The console works without its history, so failing to read or write that is no error.
	historyFile := filepath.Join(c.Data, "console.history")
	history, _ := os.ReadFile(historyFile)
	_, _ = editor.ReadHistory(bytes.NewReader(history))
	for ctx.Err() == nil {
		line, err := editor.Prompt("kingsgate> ")
		if line = strings.TrimSpace(line); errors.Is(err, io.EOF) || isFarewell(line) {
			break
		} else if err != nil {
			return err
		}
		if line == "" {
			continue
		}
		if !strings.Contains(strings.ToLower(line), "password") {
			var lines bytes.Buffer
			editor.AppendHistory(line)
			_, _ = editor.WriteHistory(&lines)
			_ = os.WriteFile(historyFile, lines.Bytes(), 0o600)
		}
		if err := c.runLine(ctx, line); err != nil {
			_, _ = os.Stdout.Write(render("{red}" + text.Escape(err.Error()) + "{/}"))
		}
	}
	fmt.Println()
	return nil
}

func (c *Command) complete(ctx context.Context, line string, cursor int) (head string, words []string, tail string) {
	head, tail = string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	if answer, err := c.ask(ctx, admin.Question{Line: head, Complete: true}); err == nil {
		_ = json.Unmarshal(answer.JSON, &words) // Nothing to offer otherwise.
	}
	if len(words) == 1 {
		words[0] += " "
	}
	return head[:strings.LastIndex(head, " ")+1], words, tail
}

// watch shows top again each second, until a key is pressed.
func (c *Command) watch(ctx context.Context) error {
	const enter, leave, home, clearLine, clearRest = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[?7h\x1b[?25h\x1b[?1049l", "\x1b[H", "\x1b[K", "\x1b[J"
	answer, err := c.ask(ctx, admin.Question{Line: "top"})
	if err != nil {
		return err
	}
	keyboard := int(os.Stdin.Fd())
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(keyboard, cooked) }()
	fmt.Print(enter)
	defer fmt.Print(leave)

	pressed := make(chan struct{})
	go func() {
		_, _ = os.Stdin.Read(make([]byte, 16))
		close(pressed)
	}()
	for tick := time.Tick(time.Second); ; {
		lines := strings.Split(string(render("{dim}Press any key to leave.{/}\n"+answer.Text)), "\n")
		if _, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil && height > 0 {
			lines = lines[:min(len(lines), height)]
		}
		fmt.Print(home, strings.Join(lines, clearLine+"\r\n"), clearRest)
		select {
		case <-pressed:
			return nil
		case <-ctx.Done():
			return nil
		case <-tick:
		}
		if answer, err = c.ask(ctx, admin.Question{Line: "top"}); err != nil {
			answer.Text = text.Escape(err.Error())
		}
	}
}
