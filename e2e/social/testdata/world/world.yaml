name: Smalltown
start: town/square
motd: Market day is tomorrow.
