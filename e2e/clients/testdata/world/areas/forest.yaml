name: The Forest
rooms:
  edge:
    title: Forest Edge
    description: The trees begin here.
    exits: {west: town/square}
