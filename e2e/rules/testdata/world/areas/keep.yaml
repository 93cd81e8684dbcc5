name: The Keep
credits: The masons
levels: [1, 3]
reset: 5m
rooms:
  hall:
    title: Hall
    description: A bare hall with a tapestry and a draught.
    at: [0, 0]
    details: {tapestry hanging: It shows a siege.}
    exits:
      north: {to: wild/yard, door: {name: oak gate, state: locked, key: key}}
      east: store
      south: {to: wild/field, description: Grass waves.}
      west: market
      up: chapel
      down: cellar
      portal: {to: draft/site}
    items: [key, {item: stone, count: 3}]
  chapel:
    title: Chapel
    safe: true
    restful: true
    waypoint: chapel
    exits:
      down: hall
      east: {to: crypt, hidden: true, door: {name: loose panel}}
      up: {to: crypt, level: 5}
    items: [font]
    npcs: [abbot]
  crypt:
    title: Crypt
    no_magic: true
    exits:
      west: {to: chapel, door: {name: loose panel}}
      north: {to: hall, door: {name: slab, state: locked, pickproof: true}}
    puzzles:
      levers:
        needs: key
        lacks: The levers are locked.
        steps: [{do: [pull red, push red], text: Click.}, pull blue, say open sesame]
        wrong: Clunk.
        solved: The slab rises.
        opens: north
        reward: {coins: 5}
      mirror: {steps: [touch mirror], solved: The mirror ripples., leads: wild/isle}
  cellar:
    title: Cellar
    description: Barrels.
    dark: true
    exits: {up: hall}
    items: [stone]
  store:
    title: Store
    exits: {west: hall}
    items:
      - sword
      - rusty
      - helm
      - {item: ring, count: 3}
      - torch
      - {item: bag, count: 2}
      - {item: chest, contents: [potion, scroll, purse]}
  market:
    title: Market
    description: Stalls in the sun.
    night: Stalls under the moon.
    outdoors: true
    bank: true
    exits: {east: hall}
    npcs: [grocer]
    ferries:
      isle: {to: wild/isle, fare: 60, aboard: wild/deck, takes: 10s}
items:
  key: an iron key
  stone: {name: a stone, value: 10}
  sword: {name: a bright sword, damage: 6, attack: slash, value: 50}
  rusty: {name: a rusty sword, damage: 3}
  helm: {name: a great helm, wear: head, armour: 5, level: 9}
  ring: {name: a gold ring, wear: finger, bonus: {health: 5}}
  torch: {name: a torch, light: true}
  bag: {name: a bag, container: 2, value: 10}
  chest: {name: a chest, fixed: true, container: {lid: locked, key: key}}
  potion: {name: a potion, drink: {heal: 10, spells: [shield], text: It fizzes.}}
  scroll: {name: a scroll, use: {spells: [light]}}
  purse: {name: a purse, coins: 7}
  bread: {name: a loaf, value: 4, eat: 5}
  font: {name: the font, fixed: true, drink: 1}
npcs:
  grocer:
    name: the grocer
    talk: Fresh today.
    topics: {weather rain: It will hold.}
    shop: {sells: [bread, sword], buys: [other, container], hours: [6, 20]}
  abbot: {name: the abbot, talk: Bless you.}
quests:
  errand:
    name: The Errand
    giver: abbot
    offer: Run along.
    steps:
      - {goal: Check your score., command: score}
      - {goal: Go to market., reach: market, done: It is busy., gives: [bread]}
      - {goal: Greet the grocer., talk: grocer}
      - {goal: Kill two mice., kill: wild/mouse, count: 2}
      - {goal: Bring the abbot two stones., fetch: stone, count: 2, to: abbot, done: He is pleased.}
    reward: {experience: 100, coins: 10, items: [ring]}
  sequel:
    name: The Sequel
    giver: abbot
    after: [errand]
    steps: [{goal: Go home., command: recall}]
