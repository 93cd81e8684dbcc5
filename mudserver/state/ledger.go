package state

// Ledger is a count of items and coins. A room's is what it has made less what it has
// destroyed; summed over all rooms, that equals what exists.
type Ledger struct {
	Items int64 `msg:"i,omitempty"`
	Coins int64 `msg:"c,omitempty"`
}

// Plus returns the sum of two counts.
func (l Ledger) Plus(other Ledger) Ledger {
	return Ledger{l.Items + other.Items, l.Coins + other.Coins}
}

// Minus returns the difference of two counts.
func (l Ledger) Minus(other Ledger) Ledger {
	return Ledger{l.Items - other.Items, l.Coins - other.Coins}
}

// Count returns the item and all that is in it.
func (i *Item) Count() Ledger { return i.Contents.Count().Plus(Ledger{1, i.Coins}) }

// Count returns the items and all that is in them.
func (items Items) Count() (sum Ledger) {
	for _, item := range items {
		sum = sum.Plus(item.Count())
	}
	return sum
}

// Count returns all that is carried and worn.
func (g *Goods) Count() Ledger {
	return g.Carried.Count().Plus(g.Worn.Count()).Plus(Ledger{Coins: g.Coins})
}

// Count returns all that a player owns, the bank included.
func (p *Pack) Count() Ledger { return p.Goods.Count().Plus(Ledger{Coins: p.Bank}) }

// Count returns all that is on the floor and on NPCs.
func (r *Room) Count() Ledger {
	sum := r.Floor.Count().Plus(Ledger{Coins: r.Coins})
	for _, npc := range r.NPCs {
		sum = sum.Plus(npc.Goods.Count())
	}
	return sum
}
