package cli

import (
	"fmt"
	"path/filepath"
)

// completionHooks make each shell ask the program itself, which answers when COMP_LINE is set.
// The library's own command would print one only for the login shell in /etc/passwd.
var completionHooks = map[string]string{
	"bash": "complete -o default -C kingsgate kingsgate",
	"zsh":  "autoload -U compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit; complete -o default -C kingsgate kingsgate",
	"fish": "complete -c kingsgate -a '(env COMP_LINE=(commandline -cp) kingsgate)'",
}

type completion struct {
	Shell string `arg:"" optional:"" env:"SHELL" help:"bash, zsh or fish."`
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
