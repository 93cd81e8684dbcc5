package staff

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/agent/account"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/lib/text"
	"github.com/kingsgate-mud/kingsgate/world"
)

// reservedNames could not be pointed at, or would pass for the game or its staff.
var reservedNames = strings.Fields(`
	all anyone everybody everyone me myself nobody self somebody someone something the you your yourself
	admin admins administrator announcement console game gamemaster gm god gods helpdesk immortal
	immortals implementor kingsgate mod moderator moderators mods official operator server
	staff support sysadmin sysop system wizard wizards
	你們 你们 有人 某人 公告 系統 系统 巫師 巫师 大神 天神 客服 官方 管理員 管理员 管理者 站長 站长`)

// isReserved also counts the world's own name, and its words for staff and for an unnamed speaker.
func isReserved(env *Env, name string) bool {
	key := account.NameKey(name)
	same := func(word string) bool { return account.NameKey(text.Strip(word)) == key }
	return slices.ContainsFunc(reservedNames, same) || slices.ContainsFunc([]string{
		env.Render.Format("Someone"), env.Render.Format("wizard"), env.Render.Format("admin"), env.World.Settings.Name,
	}, same)
}

// npcNames are the names that NPCs go by, as "Marta the baker" does by Marta. A player of such
// a name would be taken for the NPC, and be handed what is meant for it.
type npcNames struct {
	world *world.World
	keys  map[string]bool // It is nil until it is needed after an edit.
}

func (n *npcNames) forget(keeper.Edit) { n.keys = nil }

func (n *npcNames) has(name string) bool {
	if n.keys == nil {
		n.keys = map[string]bool{}
		for _, area := range n.world.Areas() {
			for i := range area.NPCs {
				first, _ := text.CutWord(text.Strip(area.NPCs[i].Name))
				n.keys[account.NameKey(strings.TrimRight(first, ","))] = true
			}
		}
	}
	return n.keys[account.NameKey(name)]
}
