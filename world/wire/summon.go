package wire

// TopicSummon tells a character whom its summons is for, with a [Summoned].
const TopicSummon = "summon"

//msgp:ignore Summoned

// Summoned is the player that a typed name stands for.
type Summoned struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}
