package operations_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/e2e/live"
)

func TestPasswordsAreChangedAndReset(t *testing.T) {
	g := up(t)
	ann := g.Login("Ann")
	ann.Send("password", "guess", "password", live.Password, "Tr0ub {4}", "typo", "Tr0ub {4}", "Tr0ub {4}")
	contains(t, ann.Until("Your password is changed."), "wrong password", "The two differ")
	answer(g, "wrong password", "ann", live.Password)
	ann = answer(g, "Market Square", "ann", "Tr0ub {4}")

	var reset struct{ Password string }
	g.ConsoleJSON(&reset, "reset-password", "ann")
	contains(t, ann.UntilClosed(), "reset your password")
	answer(g, "wrong password", "ann", "Tr0ub {4}")
	answer(g, "Market Square", "ann", reset.Password)
	g.Stop()
	for _, kept := range []string{g.Output(), string(must(os.ReadFile(filepath.Join(g.Data, "audit.log")))), string(must(os.ReadFile(filepath.Join(g.Data, "state.db"))))} {
		lacks(t, kept, "Tr0ub", reset.Password)
	}
}

func TestWizardsRestrainPlayersAndItIsAudited(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	g.Console("promote", "ann", "wizard")
	ann.Do("mute bob 2h stop {red}shouting", "Bob is muted until 2")
	contains(t, bob.Until("It ends at"), "The reason: stop {red}shouting")
	for _, line := range []string{"say hi", "'hi", "emote waves", "whisper ann hi", "tell ann hi", "chat hi", "shout hi", "mail ann hi"} {
		bob.Do(line, "You are muted")
	}
	ann.Do("mail bob read the rules", "is sent")
	ann.Do("chat calm down", "[chat] Ann: calm down")
	bob.Until("[chat] Ann: calm down")
	bob.Do("mail read", "read the rules")
	bob.Do("chat", "[chat] Ann: calm down")
	ann.Do("freeze bob", "frozen until further notice")
	g.Console("restart")
	bob.Do("east", "You are frozen")
	bob.Do("look", "Market Square")
	contains(t, ann.Do("sanctions", "KIND"), "mute", "freeze", "shouting")
	ann.Do("unfreeze bob", "no longer frozen")
	ann.Do("unmute bob", "no longer muted")
	bob.Do("say sorry", "You say: sorry")
	for _, mistyped := range []string{"5 minutes", "-5m", "+5m", ".5h"} {
		ann.Do("mute bob "+mistyped, "not a time such as")
	}

	ann.Do("invisible", "now invisible")
	ann.Do("look", "Market Square")
	bob.Send("look")
	bob.Until("Market Square")
	lacks(t, bob.Until("> ")+bob.Do("who", "Bob"), "Ann")
	g.Console("promote", "bob", "admin")
	ann.Do("freeze bob", "on the staff")
	g.Console("demote", "ann")
	lacks(t, ann.Do("mute bob", "now a player"), "muted")
	contains(t, bob.Do("look", "Market Square"), "Ann")

	audit := g.Console("audit", "50")
	contains(t, audit, "promote ann wizard", "restart", "town/square  invisible", "freeze bob (failed: Bob is on the staff", "demote ann")
	lacks(t, audit, "sanctions", "sorry")
	if n := strings.Count(audit, "unmute bob"); n != 1 {
		t.Errorf("one action is on record %d times", n)
	}
}

func TestBansByNameAndAddress(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	g.Console("ban", "ann", "cheating")
	contains(t, ann.UntilClosed(), "You have been banned", "cheating")
	for _, name := range []string{"ANN", "\u0410nn", "ａｎｎ"} {
		answer(g, "That name is banned", name)
	}
	g.Console("rename", "ann", "anne")
	answer(g, "That name is banned", "anne")
	g.Console("unban", "anne")
	anne := g.Login("Anne")

	g.Console("promote", "bob", "admin")
	bob.Do("ban 127.0.0.1", "ban you too")
	refused(t, g, "ban 127.0.0", "not an IP address")
	waiting := answer(g, "assword: ", "bob")
	contains(t, g.Console("ban", "127.9.9.9/8", "1d"), "127.0.0.0/8 is banned", "2 players")
	anne.UntilClosed()
	waiting.Send(live.Password)
	waiting.Until("Your address is banned")
	g.Console("restart")
	contains(t, g.Dial().UntilClosed(), "Your address is banned", "It ends at")
	refused(t, g, "unban 127.0.0.1", "no ban on exactly")
	g.Console("unban", "127.0.0.0/8")
	g.Login("Bob")
}

func TestCharactersAreRenamedAndDeletedOnlineOrNot(t *testing.T) {
	g := up(t)
	ann, bob := g.Login("Ann"), g.Login("Bob")
	ann.Do("get stone", "You get a stone.")
	refused(t, g, "rename ann B\u043eb", "Bob has that name already")
	refused(t, g, "rename ann r2d2", "2 to 16 letters")
	g.Console("rename", "ann", "zoë")
	ann.Do("say hi", "You say: hi")
	bob.Until("Zoë says: hi")

	refused(t, g, "delete zoë", "--yes")
	g.Console("mute", "zoë")
	g.Console("delete", "zoë", "--yes")
	contains(t, ann.UntilClosed(), "deleted your character")
	contains(t, g.Console("sanctions"), "Nobody")
	lacks(t, g.Login("Zoë").Do("inventory", "carrying"), "stone")

	g.Console("kick", "bob")
	live.Eventually(t, "Bob to leave", func() bool { _, code := g.TryConsole("where", "bob"); return code != 0 })
	g.Console("rename", "bob", "rob")
	g.Console("freeze", "rob")
	g.Console("delete", "rob", "--yes")
	g.Console("newcomers", "closed")
	g.Stop()
	g = up(t, "--data", g.Data)
	answer(g, "closed to new ones", "rob")
	g.Login("Zoë")
	g.Console("newcomers", "open")
	g.Login("Rob").Do("east", "Forest Edge")
}
