name: The Drains
levels: [2, 4]
reset: 3m

rooms:
  ladder:
    title: Foot of the Ladder
    description: >-
      Light comes down through the grating in slices. The tunnel is brick, egg-shaped and far
      better built than the houses above it. Beyond this spot it is dark; the chandler on Gate
      Street sells lanterns.
    at: [0, 0]
    exits:
      north: main
      up: {to: capital/square, door: {name: iron grating}}
    no_npcs: true

  main:
    title: The Great Main
    description: >-
      A ledge runs beside a slow brown river. The builders signed their work every ten yards,
      and seem to have been proud to. Small wet footprints go north in two tidy lanes.
    at: [0, 1]
    exits: {north: cross, south: ladder}
    dark: true
    npcs: [{npc: rat, count: 2}]

  cross:
    title: Four Waters
    description: >-
      Four tunnels pour into a round pool and argue about which way to leave. Enamel plates give
      the names of the streets overhead, so that one can be lost precisely.
    at: [0, 2]
    exits: {north: gallery, east: vault, south: main, west: wax}
    dark: true
    npcs: [{npc: rat, count: 2}]

  wax:
    title: Under the Temple
    description: >-
      A century of candle wax has come down through a crack and built a white pillar from roof
      to floor. It is faintly warm. Hymns arrive through the pipes, a bar late.
    at: [-1, 2]
    exits: {east: cross, west: wool}
    dark: true
    npcs: [rat]

  wool:
    title: The Felted Tunnel
    description: >-
      Runoff from the sheep market has lined these walls with grey felt a foot thick. Your steps
      make no sound at all. Nor, it occurs to you, would anything else's.
    at: [-2, 2]
    exits: {east: wax, south: sump}
    dark: true
    npcs: [spider]

  sump:
    title: The Sump
    description: >-
      Everything that is too heavy to go further ends here. Keys, mostly, and wedding rings
      thrown in temper. The mud has a thoughtful way of closing over your boots.
    at: [-2, 1]
    exits: {north: wool}
    dark: true
    items: [{item: purse}]
    npcs: [leech]

  vault:
    title: Under the Bank
    description: >-
      The roof here is a single slab of granite. Seven different tunnels have been dug up to it,
      by seven different gangs, and each ends in a small heap of blunt spoons.
    at: [1, 2]
    exits: {east: barrels, west: cross}
    dark: true
    npcs: [rat]

  barrels:
    title: The Smugglers' Shelf
    description: >-
      A dry alcove has been fitted out with racks, a table and a pack of swollen cards. A hatch
      in the roof smells of beer and is bolted from above. The water hurries on east.
    at: [2, 2]
    exits: {east: race, west: vault}
    dark: true
    items: [{item: crate, contents: [capital/red-potion, capital/ale]}]

  race:
    title: The Millrace
    description: >-
      The channel narrows and the water begins to run. A chain is stapled to the wall for a
      handrail, and every link is polished. There is salt in the air.
    at: [3, 2]
    exits: {east: weir, west: barrels}
    dark: true
    npcs: [leech]

  weir:
    title: The Weir
    description: >-
      The whole city's leavings slide over a stone lip in one smooth brown curve. It would be
      beautiful if it were anything else. Grey daylight shows to the south.
    at: [4, 2]
    exits: {south: outfall, west: race}
    dark: true

  outfall:
    title: The Outfall
    description: >-
      The tunnel ends in a ring of weed and a grille with two bars missing. Crabs have set up
      here to get first refusal. Rungs lead up towards the cries of gulls.
    at: [4, 1]
    exits:
      north: weir
      up: {to: saltmarket/strand, door: {name: iron cover}}
    npcs: [crab]

  gallery:
    title: The Inspectors' Gallery
    description: >-
      A raised walk with a brass rail, from which visiting dignitaries were once shown the flow.
      The velvet on the bench has been carried off a beakful at a time. A door stands to the
      west.
    at: [0, 3]
    exits:
      north: steps
      south: cross
      west: {to: hut, door: {name: tarred door}}
    dark: true
    npcs: [{npc: rat, count: 2}]

  hut:
    title: The Ratcatcher's Hut
    description: >-
      Old Nab's bolt-hole has a stove, a hammock and a lamp that he never put out. Traps hang on
      nails in order of size. The largest has been sprung, and has a rude note in it.
    at: [-1, 3]
    exits:
      east: {to: gallery, door: {name: tarred door}}
    safe: true
    restful: true
    no_npcs: true
    details:
      note: It is only a row of inky paw prints, but the meaning is plain.

  steps:
    title: The Slippery Steps
    description: >-
      Water comes down a flight of stairs to meet you. At the side, somebody has built a second,
      much smaller flight, with a handrail made of string.
    at: [0, 4]
    exits: {north: checkpoint, east: cistern, south: gallery, west: larder}
    dark: true
    npcs: [bruiser]

  cistern:
    title: The Old Cistern
    description: >-
      Pillars stand in black water, rank behind rank, further than your light goes. A drip falls
      somewhere, and the echo takes a long time to give up.
    at: [1, 4]
    exits: {north: shrine, west: steps}
    dark: true
    npcs: [leech, rat]

  shrine:
    title: The Plumbers' Shrine
    description: >-
      In a niche stands a little lead god with a plunger. The offerings at his feet are all
      washers. The inscription reads: IT HAS TO GO SOMEWHERE.
    at: [1, 5]
    exits: {south: cistern}
    dark: true
    items: [wrench]

  larder:
    title: The Larder
    description: >-
      Cheese rinds, candle ends and crusts are stacked by kind and, you notice with unease, by
      date. A tally has been gnawed into a ruler.
    at: [-1, 4]
    exits: {east: steps}
    dark: true
    npcs: [{npc: rat, count: 2}]

  checkpoint:
    title: The Checkpoint
    description: >-
      A knitting needle has been laid across the tunnel on two cotton reels. You could step over
      it. The bones on either side belong to things that thought so too.
    at: [0, 5]
    exits: {north: nest, south: steps}
    dark: true

  nest:
    title: The Rat King's Nest
    description: >-
      A dome of shredded proclamations, as tall as a man and lit by stolen candle ends. In the
      middle is a throne made from a child's boot. It is the only occupied throne in the realm.
    at: [0, 6]
    exits: {south: checkpoint}
    dark: true
    no_npcs: true
    npcs: [rat-king]

items:
  purse: {name: a muddy purse, coins: 18}
  crate: {name: a smuggler's crate, fixed: true, container: {lid: closed}}
  wrench: {name: a holy wrench, value: 50, damage: 1d8, attack: clout, bonus: {hit: 3}}
  tail: {name: a rat's tail, value: 5, description: The chandler buys these. Nobody has asked why.}
  thimble: {name: a thimble crown, value: 60, wear: finger, bonus: {health: 6}}
  gauntlets: {name: a pair of ratting gloves, value: 70, wear: hands, armour: 3, bonus: {hit: 3}}

npcs:
  rat:
    name: a drain rat
    here: A drain rat hurries by on some errand.
    description: It is as big as a terrier and has the air of being on duty.
    level: 2
    health: 22
    attack: bite
    coins: 1d4
    carries: [{item: tail, chance: 60}]
  bruiser:
    name: a scarred rat
    here: A scarred rat blocks the steps, cracking its knuckles.
    level: 3
    attack: bite
    coins: 2d6
    carries: [tail]
  spider: {name: a felt spider, level: 3, attack: bite, aggressive: true, abilities: [poison]}
  leech: {name: a long leech, here: A long leech is feeling its way towards you., level: 2, attack: suck, wanders: area}
  crab: {name: an outfall crab, level: 3, armour: 10, attack: pinch, coins: 2d4}
  rat-king:
    name: the Rat King
    here: The Rat King lolls in his boot, a thimble over one ear.
    description: Nine rats with their tails in a knot, who have found that they agree about everything.
    level: 4
    attack: many bites
    coins: 5d10
    carries: [thimble]
    talk: We are not receiving.
