name: Gannet Isle
levels: [5, 7]
reset: 4m

rooms:
  jetty:
    title: Gannet Jetty
    description: >-
      A finger of barnacled stone, and a bell for calling the ferry. The island goes up in front
      of you, white with birds and with what birds do. You can {bold}sail{/} back to Saltmarket
      from here.
    at: [0, 0]
    exits: {east: street}
    outdoors: true
    safe: true
    no_npcs: true
    terrain: beach
    ferries:
      saltmarket: {to: saltmarket/stage, aboard: saltmarket/ferry, takes: 20s}

  street:
    title: The Street
    description: >-
      Six houses in a row, with their roofs roped down. It has never needed another name. The
      doors are all on the side away from the wind, and so are the people.
    at: [1, 0]
    exits: {east: green, south: shop, west: jetty}
    outdoors: true
    terrain: city
    waypoint: gannet

  shop:
    title: The Shop
    description: >-
      It sells eggs, and things made from eggs, and a few items that came ashore. The post is
      kept in a creel until somebody is going that way.
    at: [1, -1]
    exits: {north: street}
    safe: true
    npcs: [shopkeeper]

  green:
    title: The Drying Green
    description: >-
      Shirts stand straight out from the line like a row of people shouting. Tracks lead north
      to the cliffs, south to the shore and east towards the lighthouse.
    at: [2, 0]
    exits: {north: moor, east: path, south: dunes, west: street}
    outdoors: true
    terrain: field
    npcs: [goat]

  dunes:
    title: The Dunes
    description: >-
      Marram grass draws circles round itself in the sand. It is suddenly warm and still here,
      and the sea sounds like someone else's problem.
    at: [2, -1]
    exits: {north: green, south: beach}
    outdoors: true
    terrain: beach

  beach:
    title: Bottle Beach
    description: >-
      Some trick of the current brings every message thrown into the sea to this one beach. The
      islanders answer as many as they can.
    at: [2, -2]
    exits: {north: dunes, east: reef}
    outdoors: true
    terrain: beach
    items: [bottle]
    npcs: [seal]

  reef:
    title: The Teeth
    description: >-
      Black rocks run out to sea in a double row. Spars and planking are wedged between them. On
      the highest stands an iron basket, where somebody has been lighting a false fire.
    at: [3, -2]
    exits: {east: wreck, west: beach}
    outdoors: true
    terrain: beach
    npcs: [lobster]

  wreck:
    title: The Wreck of the Prudence
    description: >-
      Her stern cabin is still dry at low water. The table is laid, the chart is pinned out, and
      the course pencilled on it is perfectly correct.
    at: [4, -2]
    exits: {west: reef}
    items: [{item: chest, contents: [pay, sextant]}]
    npcs: [drowned]

  path:
    title: The Keeper's Path
    description: >-
      Whitewashed stones mark the way, one to a stride, for finding it in fog. A cottage
      crouches to the south. The lighthouse takes up the east.
    at: [3, 0]
    exits:
      east: base
      south: {to: cottage, door: {name: blue door}}
      west: green
    outdoors: true
    terrain: road

  cottage:
    title: The Keeper's Cottage
    description: >-
      Everything that can be polished has been, up to the height that a woman can reach from a
      chair. The log lies open on the table.
    at: [3, -1]
    exits:
      north: {to: path, door: {name: blue door}}
    safe: true
    restful: true
    no_npcs: true
    items: [log]
    npcs: [keeper]

  base:
    title: The Foot of the Lighthouse
    description: >-
      The door has been broken in. Round marks on the floor show where the oil jars stood, and a
      greasy trail leads out. An iron stair screws up into the tower.
    at: [4, 0]
    exits: {west: path, up: stair}
    no_npcs: true

  stair:
    title: The Winding Stair
    description: >-
      Round and round, with a rope for a rail. Each slit of window shows the same sea from a
      little higher up. The whole tower hums like a bottle.
    at: [4, 0, 1]
    exits: {up: lamp, down: base}

  lamp:
    title: The Lamp Room
    description: >-
      A lens taller than you are stands in the middle like a glass beehive, and holds the whole
      horizon upside down. Around its foot are a brass lever, a crank and a valve. A gallery
      runs outside to the east.
    at: [4, 0, 2]
    exits: {east: gallery, down: stair}
    details:
      lever: It strikes a flint. You could {bold}pull lever{/}.
      crank: It winds the clockwork that turns the lens. You could {bold}turn crank{/}.
      valve: It lets oil up to the wick. You could {bold}open valve{/}.
      lens: A thousand prisms, and a very small, upside-down you in every one.
    puzzles:
      lamp:
        needs: oil
        lacks: The reservoir is dry. Without the lamp oil, nothing here will do any good.
        steps:
          - {do: [turn crank, wind crank], text: The weights rise and the great lens begins to turn.}
          - {do: [open valve, turn valve], text: Oil climbs the wick with a small wet sound.}
          - {do: [pull lever], text: The flint snaps.}
        wrong: Something coughs, a safety catch drops, and all the works run back to where they began.
        solved: >-
          The flame stands up, the lens takes hold of it, and a bar of light twenty miles long
          swings out across the sea. Far off, a ship's bell starts ringing and does not stop.
        reward: {experience: 200}

  gallery:
    title: The Gallery
    description: >-
      A railing, and then nothing at all. Gannets pass below you. Westward you can see
      Saltmarket and the palace behind it; eastward, only the way the king might have gone.
    at: [5, 0, 2]
    exits: {west: lamp}
    outdoors: true

  moor:
    title: The Bald
    description: >-
      The top of the island has been blown smooth. You walk at an angle. Even the heather grows
      lying down, and the goats have lower legs on one side.
    at: [2, 1]
    exits: {north: cliff, east: colony, south: green, west: cell}
    outdoors: true
    terrain: field
    npcs: [goat]

  cell:
    title: The Saint's Cell
    description: >-
      A beehive of dry stone, just big enough to kneel in. The saint preached to the gannets for
      forty years. They still fold their wings before they dive.
    at: [1, 1]
    exits: {east: moor}
    restful: true
    no_npcs: true

  colony:
    title: The Gannetry
    description: >-
      Ten thousand birds sit exactly one beak apart and scream. The smell has a grain to it,
      like wood. Every eye is pale blue and on you.
    at: [3, 1]
    exits: {west: moor}
    outdoors: true
    terrain: field
    items: [{item: egg, count: 2}]
    npcs: [{npc: gannet, count: 2}]

  cliff:
    title: The North Cliff
    description: >-
      The turf ends in mid-sentence. Two hundred feet below, the sea goes into the rock and
      comes out a moment later, white. A new rope ladder has been pegged to the edge.
    at: [2, 2]
    exits: {south: moor, down: ledge}
    outdoors: true
    terrain: field

  ledge:
    title: The Wet Ledge
    description: >-
      A shelf of rock, just above the reach of most waves. A cave opens to the south, and the
      rock at its mouth shines with spilled oil.
    at: [2, 2, -1]
    exits: {south: cave, up: cliff}
    outdoors: true
    no_npcs: true

  cave:
    title: The Booming Cave
    description: >-
      Each swell shuts the entrance like a door and the air thumps in your chest. A boat with
      muffled oars is drawn up on the shingle. The cave goes on to the east.
    at: [2, 1, -1]
    exits: {north: ledge, east: plunder}
    dark: true
    npcs: [wrecker]

  plunder:
    title: The Plunder Cave
    description: >-
      Bales and barrels from five ships are stacked to the roof. There are sea chests too, with
      names on them, and you find that you have stopped thinking any of this is funny.
    at: [3, 1, -1]
    exits: {east: lair, west: cave}
    dark: true
    npcs: [wrecker]

  lair:
    title: The Wreckers' Parlour
    description: >-
      It is furnished from captains' cabins and lit, brilliantly, with lighthouse oil. A
      figurehead has been stood in the corner to hold coats.
    at: [4, 1, -1]
    exits: {west: plunder}
    no_npcs: true
    npcs: [chief]

items:
  oil: {name: a jar of lamp oil, description: Stamped PROPERTY OF THE LIGHT. Enough for a good many nights.}
  log:
    name: the keeper's log
    here: The keeper's log lies open to be read.
    fixed: true
    description: >-
      "For whoever comes after. Never strike before there is oil at the wick. Never let the oil
      up while the lens is standing still, or it will crack. That leaves only one way to do it,
      and if you cannot work it out you should not be up there."
  bottle:
    name: a green bottle
    value: 5
    description: >-
      The note inside says: "Having a lovely time. Do not wait dinner." It is signed with a
      small crown.
  egg: {name: a gannet's egg, value: 9, eat: {heal: 22, text: It tastes of fish. Everything here does.}}
  chest: {name: a sea chest, fixed: true, container: {lid: closed}}
  pay: {name: the ship's pay, coins: 120}
  sextant: {name: a brass sextant, value: 200}
  hook: {name: a wrecker's boathook, value: 120, damage: 1d10+1, attack: hook, level: 4}
  coat: {name: a captain's coat, value: 280, wear: body, armour: 10, level: 5, bonus: {dexterity: 1}}
  claw: {name: a lobster-shell shield, value: 180, wear: shield, armour: 7, level: 5}

npcs:
  keeper:
    name: the lighthouse keeper
    here: The lighthouse keeper sits with her leg in splints, glaring at the ceiling.
    peaceful: true
    talk: Thirty-one years without missing a night. Read my log, and wipe your feet.
    topics:
      drill order lamp: Crank, valve, lever. I did write it down.
  shopkeeper:
    name: the islander
    here: An islander minds the shop and the weather.
    talk: You'll be from away.
    shop: {sells: [egg, capital/red-potion, capital/lantern], buys: [anything], markup: 120}
  goat: {name: an island goat, here: An island goat is eating a shirt., level: 4, attack: butt, wanders: area}
  seal: {name: a grey seal, here: A grey seal lies reading the bottles., peaceful: true, talk: Hwuh.}
  gannet: {name: a furious gannet, level: 5, attack: stab, faction: gannets}
  lobster: {name: a lobster the size of a cart, keywords: [lobster], level: 7, armour: 12, attack: claw, carries: [claw]}
  drowned:
    name: a drowned mate
    here: A drowned mate is still standing his watch.
    level: 6
    attack: cold grip
    coins: 5d10
    talk: The light was there. I saw it. It was there.
  wrecker:
    name: a wrecker
    here: A wrecker looks up from sorting other people's boots.
    level: 4
    aggressive: true
    coins: 5d8
    wears: [hook]
  chief:
    name: the wreckers' chief
    keywords: [chief, wrecker]
    here: The wreckers' chief lounges in a dead man's coat.
    level: 6
    coins: 10d10
    abilities: [bash]
    wears: [coat, saltmarket/cutlass]
    carries: [oil]
    talk: It's the rocks that do it. I only suggest them.
