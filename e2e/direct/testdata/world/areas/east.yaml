name: The East
reset: never
rooms:
  field:
    title: East Field
    description: Heather.
    exits: {west: west/field}
