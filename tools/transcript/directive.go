package transcript

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// maxWait keeps a slip in a transcript from running all but for ever.
const maxWait = 30 * 24 * time.Hour

// directive is an action that no player types.
type directive struct {
	verb   string
	player string
	wait   time.Duration
	rank   wire.Rank
	data   bool
	room   string
}

var errDirective = errors.New(`expected "name> command", "name: text", "wait 2s", "place name area/room", "connect name", "disconnect name" or "promote name wizard"`)

func parseDirective(line string) (d directive, err error) {
	words := strings.Fields(line) // Before folding, which can put a space in a word.
	if len(words) < 2 {
		return d, errDirective
	}
	d.verb, d.player = text.Fold(words[0]), text.Fold(words[1])
	switch rest := text.Fold(strings.Join(words[2:], " ")); {
	case d.verb == "wait" && rest == "":
		if d.wait, err = time.ParseDuration(d.player); err != nil || d.wait < 0 || d.wait > maxWait {
			return d, fmt.Errorf("%q is not a time such as 2s or 10m, of at most 720h", words[1])
		}
		d.player = ""
	case d.verb == "connect" && (rest == "" || rest == "with data"):
		d.data = rest != ""
	case d.verb == "place" && len(words) == 3:
		d.room = words[2]
	case d.verb == "disconnect" && rest == "":
	case d.verb == "promote" && rest == wire.Wizard.String():
		d.rank = wire.Wizard
	case d.verb == "promote" && rest == wire.Admin.String():
		d.rank = wire.Admin
	default:
		return d, errDirective
	}
	return d, nil
}
