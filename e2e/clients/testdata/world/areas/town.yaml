name: The Town
rooms:
  square:
    title: Market Square
    description: >
      Carts jostle around a dry fountain, and pigeons crowd around the wheels.
      A painted sign reads {#ff8800}FRESH FISH{/} in letters that have faded with the years.
    at: [0, 0]
    exits: {north: gate, east: forest/edge}
    items: [stone]
  gate:
    title: 'The {red}"North"{/} Gate'
    description: The gate is unbarred.
    exits: {south: square}
items:
  stone: {name: a stone, keywords: [stone]}
