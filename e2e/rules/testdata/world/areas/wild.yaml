name: The Wild
reset: 5m
rooms:
  yard:
    title: Yard
    exits: {south: {to: keep/hall, door: open}}
  field:
    title: Field
    exits: {north: keep/hall, east: wood, south: pit, west: meadow}
    npcs: [{npc: mouse, count: 2}]
  wood:
    title: Wood
    exits: {west: field, east: moor/den}
    npcs: [wolf]
  pit:
    title: Pit
    exits: {up: field}
    npcs: [ogre]
  meadow:
    title: Meadow
    exits: {east: field, west: moor/heath}
    npcs: [shaman]
  deck: {title: Deck}
  isle:
    title: Isle
    ferries: {market: keep/market}
npcs:
  mouse: {name: a mouse, health: 4, damage: 1, attack: nip, coins: 3, carries: [keep/bread]}
  wolf: {name: a wolf, level: 2, health: 12, damage: 2, attack: bite, faction: pack, hunts: true}
  ogre: {name: an ogre, level: 9, damage: 20, aggressive: true, wears: [keep/rusty]}
  shaman: {name: a shaman, health: 40, damage: 1, abilities: [poison], idle: [The shaman hums.]}
