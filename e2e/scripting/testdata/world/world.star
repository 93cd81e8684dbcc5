load("tally", "bump")

def welcome(e):
    if bump(e.player, "logins") > 1:
        e.player.tell("Welcome back.")

def blink(e):
    e.player.move("moor/edge")

def probe(e):
    if not e.npc:
        return False
    e.player.tell("%s: %d of %d, peaceful %s." % (e.npc.name, e.npc.health, e.npc.max_health, e.npc.peaceful))

def status(e):
    p = e.player
    p.tell("%s %d %d %s %s" % (p.name, p.mana, p.coins, [i.id for i in p.items], sorted(p.vars.items())))

on("login", welcome)
on("level", lambda e: e.player.tell("Level %d: the world notices." % e.level))
verb("study", lambda e: e.player.experience(300))
verb("status", status)
verb("quit", lambda e: e.player.tell("Never."))
spell("blink", blink, mana=15, level=2, help="Be elsewhere.")
spell("probe", probe, mana=5)
spell("pray", blink, classes="cleric")
