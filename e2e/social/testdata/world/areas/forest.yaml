name: The Forest
rooms:
  edge:
    title: Forest Edge
    description: Birches.
    exits: {west: town/square}
