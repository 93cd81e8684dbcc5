name: The Moor
levels: [2, 2]
rooms:
  den:
    title: Den
    exits: {west: wild/wood}
    npcs: [wild/wolf]
  heath:
    title: Heath
    exits: {east: {to: wild/meadow, hidden: true}, north: far/hill}
    npcs: [hare]
npcs:
  hare: {name: a hare, health: 6, damage: 1, wanders: anywhere, flees: 50, coins: 2, carries: [keep/stone]}
