load("tally", "bump")

def count(e):
    e.player.tell("Visitor %d; your visit %d." % (bump(e.room, "visitors"), bump(e.player, "moor")))

def sink(e):
    e.player.tell("The bog takes you.")
    e.player.hurt(1000)

on("enter", count, room="edge")
on("enter", sink, room="bog")
on("death", lambda e: e.room.send("keep/hall", mourn, e.victim.name))

def mourn(e, name):
    e.room.echo("A raven croaks: %s." % name)
