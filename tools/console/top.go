package console

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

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
