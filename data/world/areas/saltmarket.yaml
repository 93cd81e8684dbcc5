name: Saltmarket
levels: [1, 50]

rooms:
  hill:
    title: Herring Hill
    description: >-
      The road tips over and there is the sea, much higher up the sky than you expected.
      Saltmarket clings to the slope below, tarred against the weather like an upturned boat.
    at: [0, 0]
    exits: {north: pans, east: top, west: capital/east-gate}
    outdoors: true
    terrain: road

  pans:
    title: The Salt Pans
    description: >-
      Shallow squares of sea lie drying, from green through pink to a white that hurts. Rakes
      lean on a shed. Your lips taste of the town's whole fortune.
    at: [0, 1]
    exits: {south: hill}
    outdoors: true
    terrain: field
    npcs: [gull]

  top:
    title: Top o' the Town
    description: >-
      Captains retire to this street so as to go on criticising the harbour. Every house has a
      telescope. A chapel stands to the north, and steps go down east.
    at: [1, 0]
    exits: {north: chapel, east: steps, west: hill}
    outdoors: true
    terrain: city

  chapel:
    title: The Chapel of the Overdue
    description: >-
      Model ships hang from the roof, one for each that has not come back yet. Nobody here says
      lost. Five of the models are new, all made since the light on Gannet Isle went out.
    at: [1, 1]
    exits: {south: top}
    safe: true
    restful: true

  steps:
    title: The Hundred Steps
    description: >-
      There are eighty-four, but they are wet. Front doors open straight onto them, and each
      household's cat has a step of its own. Rope Walk is south.
    at: [2, 0]
    exits: {east: market, south: ropewalk, west: top}
    outdoors: true
    terrain: city

  ropewalk:
    title: Rope Walk
    description: >-
      A shed a quarter of a mile long and nine feet wide. The ropemakers walk backwards all day,
      paying out hemp, and are known in the town for dwelling on the past.
    at: [2, -1]
    exits: {north: steps, up: loft}
    terrain: city

  loft:
    title: The Sail Loft
    description: >-
      An acre of bare floor, with canvas heaped on it like a snowfield. Shoes are left at the
      door. Offcuts are made into coats that can stand up by themselves.
    at: [2, -1, 1]
    exits: {down: ropewalk}
    safe: true
    npcs: [sailmaker]

  market:
    title: The Fish Market
    description: >-
      Slabs, scales, knives and running water. Things are on sale here that you would not have
      thought were finished. The quay is east, the Drowned Man north, and a customs house south.
    at: [3, 0]
    exits: {north: tavern, east: quay, south: customs, west: steps}
    outdoors: true
    terrain: city
    night: >-
      The slabs have been sluiced and lie shining under one lamp. Cats patrol in silence. There
      is singing from the Drowned Man to the north, and the slap of water from the quay to the
      east.
    npcs: [fishwife, gull]

  tavern:
    title: The Drowned Man
    description: >-
      It was built from wrecks, and the floor still lists. Sailors find it the only level place
      in town. A line on the wall marks the great flood, and a higher one the great party.
    at: [3, 1]
    exits: {south: market}
    safe: true
    restful: true
    board: tavern
    npcs: [salt]

  customs:
    title: The Customs House
    description: >-
      A long counter, worn hollow by people declaring nothing. The Bank of the Meantime keeps a
      window here, where you may {bold}deposit{/} and {bold}withdraw{/}. The bonded store is
      south.
    at: [3, -1]
    exits:
      north: market
      south: {to: store, door: {name: heavy door}}
    safe: true
    bank: true

  store:
    title: The Bonded Store
    description: >-
      Seized goods rise into the gloom: brandy, lace, a crate that ticks. There is a second door
      in the back, which explains why the piles never grow.
    at: [3, -2]
    exits:
      north: {to: customs, door: {name: heavy door}}
    dark: true
    npcs: [smuggler]

  quay:
    title: The Long Quay
    description: >-
      Ships lie three deep with their sails stowed, and none is loading. Crews sit along the
      edge, fishing without bait. The harbour office is north, and the ferry stage east.
    at: [4, 0]
    exits: {north: office, east: stage, south: slip, west: market}
    outdoors: true
    terrain: city
    waypoint: saltmarket

  office:
    title: The Harbour Office
    description: >-
      A bow window, a barometer and a wall of tide tables. The big brass telescope is trained on
      a smudge of island, and the carpet behind it is worn through.
    at: [4, 1]
    exits: {south: quay}
    safe: true
    details:
      telescope: >-
        Gannet Isle jumps close: white cliffs, a few roofs, a tall tower with a dead eye.
        Something large is moving on the rocks.
    npcs: [harbourmaster]

  stage:
    title: The Ferry Stage
    description: >-
      Green planks, and the sea sucking its teeth beneath them. The ferry Perseverance is the
      one boat still willing to cross to Gannet Isle. Type {bold}sail{/} to see the fare.
    at: [5, 0]
    exits: {north: mole, west: quay}
    outdoors: true
    safe: true
    terrain: city
    ferries:
      gannet: {to: isle/jetty, fare: 10, aboard: ferry, takes: 20s}

  ferry:
    title: Aboard the Perseverance
    description: >-
      The deck climbs, thinks, and drops. Spray comes over in handfuls. The ferryman steers with
      one knee and bails with the other foot, and there is nothing for you to do but wait for
      land.
    outdoors: true
    safe: true
    terrain: water

  slip:
    title: The Slipway
    description: >-
      The ribs of a new ship stand on the stocks, smelling of oak. She was ordered as the royal
      yacht and is being built slowly, so as to be ready at the right time.
    at: [4, -1]
    exits: {north: quay, south: strand}
    outdoors: true
    terrain: city

  strand:
    title: The Strand
    description: >-
      Shingle, bladderwrack and one boot. Each wave rakes the stones down and the next puts them
      back. A round iron cover is set in the sea wall at your feet.
    at: [4, -2]
    exits:
      north: slip
      east: pools
      south: hulk
      down: {to: drains/outfall, door: {name: iron cover}}
    outdoors: true
    terrain: beach
    npcs: [crab]

  pools:
    title: The Rock Pools
    description: >-
      The tide has left a dozen small worlds behind, each with its own tyrant. Anemones close as
      your shadow passes.
    at: [5, -2]
    exits: {west: strand}
    outdoors: true
    terrain: beach
    items: [shell]
    npcs: [{npc: crab, count: 2}]

  hulk:
    title: The Hulk
    description: >-
      A merchantman lies on her side with a hole in her that you can walk through upright. She
      struck three weeks ago, in clear weather, steering for a light that was not there.
    at: [4, -3]
    exits: {north: strand}
    terrain: beach
    npcs: [smuggler]

  mole:
    title: The Mole
    description: >-
      A great arm of granite blocks is flung round the harbour. On one side the water is like a
      plate. On the other it is trying to get in.
    at: [5, 1]
    exits: {north: mole-end, south: stage}
    outdoors: true
    terrain: city
    npcs: [gull]

  mole-end:
    title: The End of the Mole
    description: >-
      There is a bollard, polished by sitting. People come out here to look at the horizon and
      decide things. The king is known to have come twice.
    at: [5, 2]
    exits: {south: mole}
    outdoors: true
    terrain: city

items:
  kipper: {name: a kipper, value: 6, eat: {heal: 16, text: You will be finding bones until Thursday.}}
  rum: {name: a tot of rum, value: 10, drink: {heal: 10, mana: 15, text: Your ears light up.}}
  oilskin: {name: an oilskin coat, value: 150, wear: body, armour: 8, level: 3}
  trousers: {name: a pair of canvas trousers, value: 50, wear: legs, armour: 3}
  belt: {name: a rope belt, value: 25, wear: waist, armour: 1}
  shell: {name: a pink shell, value: 12, description: Hold it to your ear and you hear a fish market.}
  cutlass: {name: a notched cutlass, value: 110, damage: 1d10+1, attack: slash, level: 3}
  charm:
    name: a pilot's charm
    value: 250
    wear: neck
    light: true
    bonus: {constitution: 2, armour: 3}
    description: A chip of the old lighthouse lens. It has never got out of the habit.

npcs:
  harbourmaster:
    name: the harbourmaster
    here: The harbourmaster paces between the window and the barometer.
    talk: Wind's westerly. It's no use to anyone, but I like to know. I have work for those of level 4.
  fishwife:
    name: a fishwife
    here: A fishwife is being heard in the next county.
    talk: KIPPERS!
    shop: {sells: [kipper, rum], buys: [food, other]}
  sailmaker:
    name: the sailmaker
    here: The sailmaker sits cross-legged in a drift of canvas.
    talk: It'll turn rain, wind and a smallish knife.
    shop: {sells: [oilskin, trousers, belt], buys: [armour]}
  salt:
    name: an old salt
    here: An old salt has a story ready.
    peaceful: true
    talk: Lights don't go out, shipmate. They're put out. Ask me about wreckers.
    topics:
      wreckers: >-
        They hole up in the sea caves on Gannet, under the north cliff. Had the keeper's oil,
        I'll be bound.
    idle: [The old salt holds his hands apart to show the size of something.]
  gull: {name: a herring gull, here: A herring gull has its eye on your lunch., level: 2, attack: peck, wanders: area, flees: 40}
  crab: {name: a shore crab, level: 3, armour: 10, attack: pinch}
  smuggler: {name: a smuggler, here: A smuggler is just looking for his dog., level: 5, coins: 6d8, flees: 20, wears: [cutlass]}

quests:
  light:
    name: The Dark Light
    giver: harbourmaster
    level: 5
    offer: >-
      The light on Gannet Isle has been out for a month, and I have five ships overdue. Take the
      ferry, find the keeper, and get it lit.
    steps:
      - goal: Sail from the ferry stage to Gannet Isle.
        reach: isle/jetty
      - goal: Talk to the keeper, in her cottage below the lighthouse.
        talk: isle/keeper
        done: >-
          "Wreckers," says the keeper. "Broke my leg and took my oil. Their chief has it, in the
          caves under the north cliff. The lighting drill is in my log."
      - goal: Get the lamp oil from the wreckers' chief, in the caves under the north cliff.
        fetch: isle/oil
      - goal: Light the lamp at the top of the lighthouse. The keeper's log says how.
        solve: isle/lamp
      - goal: Sail back and tell the harbourmaster.
        talk: harbourmaster
        done: >-
          He has already seen it. He shakes your hand without taking his eye from the telescope.
          "Four sail," he says. "No. Five."
    reward: {experience: 600, coins: 300, items: [charm]}
  crabs:
    name: Crabs!
    giver: fishwife
    level: 3
    offer: CRABS! IN MY POTS! EATING THE BAIT AND LETTING THEMSELVES OUT!
    steps:
      - goal: Kill three shore crabs on the Strand and in the Rock Pools, south of the harbour.
        kill: crab
        count: 3
      - goal: Tell the fishwife. Stand well back.
        talk: fishwife
        done: '"Thank you," she says, in a small, sweet voice. "The other is just for work."'
    reward: {experience: 130, coins: 60, items: [kipper, kipper]}
  lobster:
    name: This Big
    giver: salt
    level: 6
    offer: >-
      Thirty years I've told them about the lobster on the Teeth, off Gannet, and thirty years
      they've bought me a drink and winked. Go and see. Wear something thick.
    steps:
      - goal: Sail to Gannet Isle and kill the lobster on the Teeth, east of Bottle Beach.
        kill: isle/lobster
      - goal: Tell the old salt, in the Drowned Man at Saltmarket.
        talk: salt
        done: >-
          You show the room how big it was. There is a silence, and then somebody buys you a
          drink and winks. "Now you know," says the old salt.
    reward: {experience: 380, coins: 120, items: [rum, rum]}
