package wire

import "github.com/kingsgate-mud/kingsgate/world"

//msgp:ignore Fault Conjuring

// What wizards' commands ask of the rules, and what the rules report back.
const (
	// TopicGoto takes a wizard to the room with that number.
	TopicGoto = "wizard.goto"
	// TopicLoad makes a [Conjuring] where a wizard stands.
	TopicLoad = "wizard.load"
	// TopicPurge destroys what a wizard names in the room, or with "" all its items and NPCs.
	TopicPurge = "wizard.purge"
	// TopicReset resets the room that a wizard stands in.
	TopicReset = "wizard.reset"
	// TopicDraft sends a player home if the area round it is a draft.
	TopicDraft = "draft"
	// TopicFault is a request that tells the agent of a [Fault].
	TopicFault = "builder.fault"
)

// Conjuring is items or NPCs that a wizard loads. One of Item and NPC is set.
type Conjuring struct {
	Item  world.Ref `json:"item,omitempty"`
	NPC   world.Ref `json:"npc,omitempty"`
	Count int       `json:"count"`
}

// Fault is a failure of a builder's script while it ran.
type Fault struct {
	File    string `json:"file"`              // Its path in the world's folder.
	Message string `json:"message"`           // Plain text, with the traceback.
	Printed bool   `json:"printed,omitempty"` // Nothing failed: the script printed the message.
}
