package region

import (
	"github.com/kingsgate-mud/kingsgate/lib/dense"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// roster is this server's players by ID. It is in pages, since most IDs are of characters
// that are not playing.
type roster []*[rosterPage]*Player

const rosterPage = 4096

func (r roster) get(id wire.PlayerID) *Player {
	if page := int(id / rosterPage); page < len(r) && r[page] != nil {
		return r[page][id%rosterPage]
	}
	return nil
}

func (r *roster) add(p *Player) {
	page := dense.At((*[]*[rosterPage]*Player)(r), int(p.ID/rosterPage))
	if *page == nil {
		*page = new([rosterPage]*Player)
	}
	(*page)[p.ID%rosterPage] = p
}

func (r roster) remove(p *Player) { r[p.ID/rosterPage][p.ID%rosterPage] = nil }
