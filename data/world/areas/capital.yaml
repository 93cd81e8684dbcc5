name: Crownhold
rooms:
  square:
    title: Crown Square
    description: Four streets meet at a fountain.
    exits: {south: gatehouse/arch}
