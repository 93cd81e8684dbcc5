name: Borderland
start: west/field
