name: The Town
rooms:
  square:
    title: Market Square
    description: >
      Stalls crowd around a dry fountain, and pigeons crowd around the stalls.
      A painted sign reads {#ff8800}FRESH FISH{/} in letters that have faded with the years.
    at: [0, 0]
    exits: {north: gate, east: forest/edge}
    items: [stone]
  gate:
    title: 'The {red}"North"{/} Gate'
    description: The gate stands open.
    exits: {south: square}
items:
  stone: {name: a stone, keywords: [stone]}
