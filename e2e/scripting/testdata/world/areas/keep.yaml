name: The Keep
reset: never
rooms:
  hall:
    title: Hall
    exits: {north: pit, east: moor/edge, west: clock, down: {to: moor/cave, door: {state: locked, name: hatch}}}
    items: [lamp, anvil, {item: sack, contents: [{item: pebble, count: 2}]}]
    npcs: [porter]
  pit:
    title: Pit
    exits: {south: hall}
    items: [blade]
    npcs: [imp]
  clock:
    title: Clock Room
    exits: {east: hall}
    items: [watch]
items:
  lamp: a lamp
  anvil: an anvil
  pebble: a pebble
  watch: a watch
  sack: {name: a sack, container: 5}
  blade: {name: a blade, damage: 1}
npcs:
  porter: {name: the porter, peaceful: true, health: 14}
  imp: {name: an imp, health: 1000, damage: 1}
  mite: {name: a mite, health: 1000, damage: 1}
