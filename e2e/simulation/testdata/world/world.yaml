name: Crucible
start: north/hall
