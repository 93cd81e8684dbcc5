name: The Town
rooms:
  square:
    title: Market Square
    description: Stalls.
    board: market
    exits: {north: gate, east: forest/edge}
  gate:
    title: North Gate
    description: A gate.
    exits: {south: square}
