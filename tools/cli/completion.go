package cli

import (
	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"
)

// completion wraps the library's command, whose one flag does nothing.
type completion struct{}

func (completion) Help() string {
	return `It writes for the shell that $SHELL names. In ~/.bashrc or ~/.zshrc:

    eval "$(kingsgate completion)"

In ~/.config/fish/config.fish:

    kingsgate completion | source`
}

func (completion) Run(cli *kong.Context) error {
	return new(kongplete.InstallCompletions).BeforeApply(cli)
}
