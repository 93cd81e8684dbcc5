name: The West
reset: never
rooms:
  field:
    title: West Field
    description: Grass.
    exits: {east: east/field, north: hut}
    items: [stone]
  hut:
    title: Hut
    description: Quiet.
    exits: {south: field}
items:
  stone: {name: a stone, keywords: [stone]}
