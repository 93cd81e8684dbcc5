name: Borderland
start: vale/green
