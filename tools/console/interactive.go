package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/peterh/liner"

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
	if words = c.Completions(ctx, head); len(words) == 1 {
		words[0] += " "
	}
	return head[:strings.LastIndex(head, " ")+1], words, tail
}
