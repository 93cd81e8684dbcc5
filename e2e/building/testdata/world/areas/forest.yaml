name: The Forest
reset: never

rooms:
  edge:
    title: Forest Edge
    exits: {west: town/square, north: glade}

  glade:
    title: A Glade
    exits: {south: edge}
    items: [acorn]

items:
  acorn: an acorn
