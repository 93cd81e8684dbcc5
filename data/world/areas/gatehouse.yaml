name: The Gatehouse
rooms:
  arch:
    title: Under the King's Gate
    description: The arch is forty feet high and has no doors.
    exits: {north: capital/square}
    items: [stone]
items:
  stone: {name: a stone, keywords: [stone]}
