package rom

import (
	"strings"

	"github.com/kingsgate-mud/kingsgate/tools/importer/diku"
)

func (r *reader) resets() {
	area := r.current()
	for letter, ok := r.command(); ok; letter, ok = r.command() {
		reset := diku.Reset{Place: r.at, Count: 1, Limit: diku.None}
		reset.Text = strings.Join(strings.Fields(string(letter)+" "+r.peekLine()), " ")
		r.number() // The condition, which no loader reads.
		first := r.number()
		switch letter {
		case 'M':
			reset.Action, reset.Subject = diku.PlaceNPC, first
			reset.Limit, reset.Target = max(r.number(), diku.None), r.number()
			r.romNumber() // How many may be in the room; each command still makes one.
		case 'O':
			r.number()
			reset.Action, reset.Subject, reset.Target, reset.TopUp = diku.PlaceItem, first, r.number(), true
		case 'P':
			r.number()
			reset.Action, reset.Subject, reset.Target, reset.TopUp = diku.Put, first, r.number(), true
			reset.Count = max(r.romNumber(), 1)
		case 'G':
			r.number()
			reset.Action, reset.Subject = diku.Give, first
		case 'E':
			r.number()
			r.number() // Where it is worn, which the item itself says.
			reset.Action, reset.Subject = diku.Equip, first
		case 'D':
			reset.Action, reset.Target = diku.SetDoor, first
			reset.Direction, reset.State = r.direction(), r.number()
		case 'R':
			r.number()
			reset.Action, reset.Target = diku.Shuffle, first
		default:
			r.failf("%q is not a reset; expected one of M O P G E D R, or S to end them", letter)
		}
		r.restOfLine()
		area.Resets = append(area.Resets, reset)
	}
}

// romNumber reads the number that ROM adds to a reset. In Merc a comment stands there,
// and may start with a digit.
func (r *reader) romNumber() int {
	if r.sawMerc && !r.sawROM {
		return 0
	}
	if ahead := r.scanner; !ahead.atNumber() {
		return 0
	} else if ahead.number(); ahead.err != nil {
		return 0
	}
	return r.number()
}

func (r *reader) shops() {
	for r.err == nil {
		shop := diku.Shop{Place: r.place(), Keeper: r.number()}
		if shop.Keeper == 0 {
			return
		}
		for range 5 {
			if kind := r.number(); kind > 0 {
				shop.Buys = append(shop.Buys, kinds.Of("type", kind))
			}
		}
		shop.SellsAt, shop.BuysAt = r.number(), r.number()
		shop.FirstHour, shop.LastHour = r.number(), r.number()
		r.restOfLine()
		r.world.Shops = append(r.world.Shops, shop)
	}
}
