package console

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
)

// Ask gives one command to the agent that runs on a data folder, for a program that wants
// the answer decoded into result.
func Ask(ctx context.Context, data, line string, result any) error {
	answer, err := (&Command{Data: data}).ask(ctx, admin.Question{Line: line, JSON: true})
	if err != nil {
		return err
	}
	if answer.Error != "" {
		return errors.New(answer.Error)
	}
	return json.Unmarshal(answer.JSON, result)
}

// Completions returns the words that could finish a line, or none if no agent answers.
func (c *Command) Completions(ctx context.Context, line string) (words []string) {
	if answer, err := c.ask(ctx, admin.Question{Line: line, Complete: true}); err == nil {
		_ = json.Unmarshal(answer.JSON, &words) // Nothing to offer otherwise.
	}
	return words
}
