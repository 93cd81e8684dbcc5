name: Proving Ground
start: keep/hall
recall: keep/chapel
