name: The Town
reset: never
rooms:
  square:
    title: Market Square
    description: Carts jostle around a dry fountain.
    exits: {north: gate, east: forest/edge}
    items: [stone]
  gate:
    title: North Gate
    description: The gate is unbarred.
    exits: {south: square}
items:
  stone: {name: a stone, keywords: [stone]}
