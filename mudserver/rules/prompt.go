package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kingsgate-mud/kingsgate/mudserver/state"
)

func init() {
	register(Command{
		Name: "prompt", Group: groupSettings, Run: setPrompt,
		Usage: "prompt <text> | default | off",
		Help: "Choose your prompt. In it, %h and %H are your health and its most, %m and %M the same for mana, " +
			"%c coins, %l level, %x experience to the next level, %r the room, %e how your enemy is, and %% a percent sign. " +
			"The default shows health and mana only while they are low. Example: prompt %h/%H hp, %c coins",
	})
}

const (
	maxPrompt = 80
	promptEnd = "> "
)

func setPrompt(t *Turn, typed string) Outcome {
	p := t.Actor
	switch {
	case typed == "" && p.Prompt == "":
		return done(t, "You have the default prompt. See 'help prompt'.")
	case typed == "":
		return done(t, "Your prompt is: $prompt", p.Prompt)
	case utf8.RuneCountInString(typed) > maxPrompt:
		return refuse(t, "A prompt has at most $most characters. Try 'prompt %h/%H'.", maxPrompt)
	case isOneOf(typed, "default", "on"):
		typed = ""
	case isOneOf(typed, "off"):
		typed = ">"
	}
	p.Prompt = typed
	bodyChanged(t, p)
	return done(t, "Prompt set.")
}

// renderPrompt returns a player's prompt, or nothing for the plain one.
func renderPrompt(t *Turn, p *Player, g state.Gauges) string {
	pattern := p.Prompt
	switch {
	case pattern != "":
	case p.Vitals.Enemy != 0:
		pattern = t.Phrases.Format("%h/%H hp %m/%M mana, enemy %e")
	case g.Health < g.MaxHealth || g.Mana < g.MaxMana:
		pattern = t.Phrases.Format("%h/%H hp %m/%M mana")
	default:
		return ""
	}
	prompt := make([]byte, 0, 64)
	for {
		literal, rest, _ := strings.Cut(pattern, "%")
		if prompt = append(prompt, literal...); rest == "" {
			return strings.TrimRight(string(prompt), "> ") + promptEnd
		}
		prompt, pattern = append(prompt, promptField(t, p, g, rest[0])...), rest[1:]
	}
}

func promptField(t *Turn, p *Player, g state.Gauges, letter byte) string {
	switch letter {
	case 'h':
		return strconv.Itoa(g.Health)
	case 'H':
		return strconv.Itoa(g.MaxHealth)
	case 'm':
		return strconv.Itoa(g.Mana)
	case 'M':
		return strconv.Itoa(g.MaxMana)
	case 'c':
		return strconv.FormatInt(p.Coins, 10)
	case 'l':
		return strconv.Itoa(OfPlayer(p).Level(t))
	case 'x':
		return strconv.Itoa(toNextLevel(t, p))
	case 'r':
		if !canSee(t, p) {
			return t.Phrases.Format("Darkness")
		}
		return t.Room.Def.Title
	case 'e':
		if enemy := Find(t, p.Vitals.Enemy); enemy.Exists() {
			return t.Phrases.Format(enemy.condition(t))
		}
		return ""
	case '%':
		return "%"
	}
	return string([]byte{'%', letter})
}
