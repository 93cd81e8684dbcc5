name: The Forest
reset: never
rooms:
  edge:
    title: Forest Edge
    description: Birches lean over the path.
    exits: {west: town/square}
