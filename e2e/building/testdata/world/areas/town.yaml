# Kept by Ann.
name: The Town
reset: never

rooms:
  # Where everyone begins.
  square:
    title: Market Square  # as on the map
    description: Carts jostle around a dry fountain.
    at: [0, 0]
    exits: {north: gate, east: forest/edge}
    items: [stone]

  gate:
    title: North Gate
    exits: {south: square}
    npcs: [guard]

items:
  stone: {name: a stone, keywords: [stone]}

npcs:
  guard: {name: a guard, level: 3}
