name: The Moor
reset: never
rooms:
  edge: {title: Moor's Edge, exits: {west: keep/hall, north: bog}}
  bog: {title: Bog, exits: {south: edge}}
  cave: {title: Cave, exits: {up: {to: keep/hall, door: locked}}}
