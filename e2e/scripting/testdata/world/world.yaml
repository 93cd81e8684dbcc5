name: Scripted
start: keep/hall
