# A small example of a script. tests/wish.txt plays it.

A_DAY = 48 * 60  # Seconds.

def wish(e):
    last = e.player.vars.get("wished_at")
    if last != None and e.time - last < A_DAY:
        e.player.tell("The bronze king has heard from you today.")
        return
    e.player.vars["wished_at"] = e.time
    e.player.tell("You shut your eyes and wish.")
    e.room.echo("%s makes a wish at the fountain." % e.player.name, unless=e.player)
    e.room.after(3, answer)

def answer(e):
    e.room.echo("A drop falls from the bronze king's nose, rather like a nod.")
    if e.player:  # None for one who did not wait.
        e.player.affect("bless")

verb("wish", wish, item="fountain")
