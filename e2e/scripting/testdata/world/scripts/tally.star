def bump(thing, name):
    thing.vars[name] = thing.vars.get(name, 0) + 1
    return thing.vars[name]

def announce(e, words):
    e.room.echo(words)

def divide(a, b):
    return a // b
