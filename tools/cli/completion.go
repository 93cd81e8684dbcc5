package cli

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// completionHooks make each shell ask the program itself, which answers when COMP_LINE is set.
// The library's own command would print one only for the login shell in /etc/passwd.
var completionHooks = map[string]string{
	"bash": "complete -o default -C kingsgate kingsgate",
	"zsh":  "autoload -U compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit; complete -o default -C kingsgate kingsgate",
	"fish": "complete -c kingsgate -a '(env COMP_LINE=(commandline -cp) kingsgate)'",
}

type completion struct {
	Shell string `arg:"" optional:"" env:"SHELL" predictor:"shell" help:"bash, zsh or fish."`
}

func (completion) Help() string {
	return `In ~/.bashrc, and likewise in ~/.zshrc:

    eval "$(kingsgate completion bash)"

In ~/.config/fish/config.fish:

    kingsgate completion fish | source`
}

func (c completion) Run() error {
	hook, known := completionHooks[filepath.Base(c.Shell)]
	if !known {
		return fmt.Errorf("there is no completion for the shell %q: name bash, zsh or fish", c.Shell)
	}
	fmt.Println(hook)
	return nil
}

// answerShell prints the completions and returns true, if it was a shell that asked for them.
func answerShell(ctx context.Context, parser *kong.Kong, flags *commands) (bool, error) {
	askAgent := func(typed complete.Args) []string {
		// Parsing finds the data folder as the command itself would.
		if _, err := parser.Parse(append([]string{"console"}, typed.Completed...)); err != nil {
			return nil
		}
		return flags.Console.Completions(ctx, strings.Join(append(flags.Console.Words, typed.Last), " "))
	}
	tree, err := kongplete.Command(parser, kongplete.WithPredictors(map[string]complete.Predictor{
		"console":   complete.PredictFunc(askAgent),
		"log-level": complete.PredictSet("debug", "info", "warn", "error"),
		"shell":     complete.PredictSet(slices.Collect(maps.Keys(completionHooks))...),
	}))
	if err != nil {
		return false, err
	}
	for _, command := range parser.Model.Children {
		if implied := command.DefaultCmd; implied != nil { // As in "load --players", for "load play --players".
			branch := tree.Sub[command.Name]
			branch.Flags = branch.Sub[implied.Name].GlobalFlags
			tree.Sub[command.Name] = branch
		}
	}
	return complete.New(parser.Model.Name, tree).Complete(), nil
}
