name: Harrow Wood
levels: [3, 6]
reset: 4m

rooms:
  eaves:
    title: The Eaves of the Wood
    description: >-
      The road goes in under the oaks and lowers its voice. A board is nailed to the first tree,
      beautifully lettered.
    at: [0, 0]
    exits: {north: ride, south: downs/halt}
    outdoors: true
    no_npcs: true
    terrain: forest
    details:
      board: TOLL ROAD. Persons, all they have. Carts, the cart. Please have your valuables ready.

  ride:
    title: The Green Ride
    description: >-
      Kings once galloped down this long aisle after deer. Now moss has it from wall to wall,
      and the deer use it to get about. Paths slip off to either side.
    at: [0, 1]
    exits: {north: bar, east: kiln, south: eaves, west: bluebells}
    outdoors: true
    terrain: forest
    npcs: [deer]

  bluebells:
    title: The Bluebell Hollow
    description: >-
      The ground dips and fills with blue, like smoke lying. It is so lovely that you look round
      for the catch. The catch has been rooting up the far end.
    at: [-1, 1]
    exits: {east: ride, west: wallow}
    outdoors: true
    terrain: forest
    npcs: [boar]

  wallow:
    title: The Wallow
    description: >-
      A pit of grey mud, polished by generations of hams. The trees about it are rubbed bare to
      the height of your hip, and in one case, worryingly, your shoulder.
    at: [-2, 1]
    exits: {east: bluebells}
    outdoors: true
    terrain: forest
    npcs: [{npc: boar, count: 2}]

  kiln:
    title: The Charcoal Burner's Clearing
    description: >-
      A turf mound leaks smoke from every seam. It must be watched for five days and nights, so
      its keeper sits on a stool with one leg. His hut is east.
    at: [1, 1]
    exits: {east: hut, west: ride}
    outdoors: true
    safe: true
    no_npcs: true
    terrain: forest
    npcs: [burner]

  hut:
    title: A Hut of Poles
    description: >-
      A cone of poles and sods with a sack for a door. Everything inside is black, including the
      bread. It is wonderfully warm.
    at: [2, 1]
    exits: {west: kiln}
    safe: true
    restful: true
    no_npcs: true

  bar:
    title: The Toll Bar
    description: >-
      A peeled pole lies across the road on two forks. There is a little booth, with a window
      box. Whoever runs this has taken trouble.
    at: [0, 2]
    exits: {north: ford, south: ride}
    outdoors: true
    terrain: forest
    npcs: [bandit]

  ford:
    title: Alder Ford
    description: >-
      The stream spreads over brown pebbles, ankle deep and bitterly cold. Boot prints come and
      go on the north bank. On the east side the prints have claws.
    at: [0, 3]
    exits: {north: oak, east: stream, south: bar}
    outdoors: true
    terrain: forest

  stream:
    title: Up the Stream
    description: >-
      You go from stone to stone beneath a roof of hazel. A kingfisher passes like a thrown
      jewel. Tufts of grey hair are caught on the brambles.
    at: [1, 3]
    exits: {north: rocks, east: fall, west: ford}
    outdoors: true
    terrain: forest
    npcs: [wolf]

  fall:
    title: The Mare's Tail
    description: >-
      The stream drops thirty feet from a lip of rock and arrives mostly as mist. Ferns tremble
      all round. The cliff to the east sounds oddly hollow behind its curtain of ivy.
    at: [2, 3]
    exits:
      east: {to: grotto, hidden: true, door: {name: ivy curtain}}
      west: stream
    outdoors: true
    terrain: forest
    details:
      ivy curtain cliff: The ivy hangs loose, like a door. You could {bold}open ivy{/}.

  grotto:
    title: Behind the Waterfall
    description: >-
      Green light wobbles on the roof. A hermit lived here for thirty years to get away from the
      noise of the world, and has written on the wall: SHOULD HAVE THOUGHT ABOUT THE WATERFALL.
    at: [3, 3]
    exits:
      west: {to: fall, hidden: true, door: {name: ivy curtain}}
    no_npcs: true
    restful: true
    items: [beads]

  rocks:
    title: The Grey Rocks
    description: >-
      Boulders lie heaped among the trees, and some of them lift their heads. Bones have been
      left about in the casual way of those who fear no visitors. A cave opens to the east.
    at: [1, 4]
    exits: {east: den, south: stream}
    outdoors: true
    terrain: forest
    npcs: [wolf]

  den:
    title: The Wolves' Den
    description: >-
      The roof is low and the reek is solid. The floor is a mattress of shed fur, with here and
      there a buckle.
    at: [2, 4]
    exits: {west: rocks}
    dark: true
    npcs: [she-wolf]

  oak:
    title: The Parliament Oak
    description: >-
      Twelve people could not join hands around it, and according to the plaque twelve once
      tried and fell out over the method. The road forks here, north and west. Pegs have been
      driven into the trunk.
    at: [0, 4]
    exits: {north: pines, south: ford, west: birches, up: lookout}
    outdoors: true
    terrain: forest
    waypoint: wood

  lookout:
    title: The Lookout
    description: >-
      A plank platform, with a cushion and a half-done piece of knitting. Westward a ring of
      grey stones shows through the leaves, and beyond it a thread of cooking smoke.
    at: [0, 4, 1]
    exits: {down: oak}
    outdoors: true
    npcs: [bandit]

  birches:
    title: The Birches
    description: >-
      White trunks stand at every distance, so that something always seems to have just stepped
      behind one. The path west is well trodden for a path that goes nowhere.
    at: [-1, 4]
    exits: {east: oak, south: ring, west: stones}
    outdoors: true
    terrain: forest
    npcs: [deer]

  ring:
    title: The Toadstool Ring
    description: >-
      Red caps grow in a circle ten feet across. The grass inside is worn as if by dancing, and
      there is a very small lost shoe.
    at: [-1, 3]
    exits: {north: birches}
    outdoors: true
    terrain: forest
    items: [{item: toadstool, count: 2}]

  stones:
    title: The Standing Stones
    description: >-
      Nine stones stand in a ring, leaning in like people hard of hearing. No bird sings here.
      North, two of them are set so close that a slab between them shuts the way. Words are cut
      into the slab.
    at: [-2, 4]
    exits:
      north: {to: gully, door: {name: stone slab, state: locked, pickproof: true}}
      east: birches
    outdoors: true
    no_npcs: true
    terrain: forest
    details:
      words slab stones riddle: >-
        I am kept by monks and broken by babies. I am deepest where there is nobody to notice.
        Say my name and I am gone. (If you know it, {bold}say{/} it.)
    puzzles:
      riddle:
        steps: [say silence]
        solved: >-
          The word falls into the ring and breaks. Every bird in the wood starts up at once, and
          the slab grinds aside.
        opens: north
        reward: {experience: 100}

  gully:
    title: The Hidden Gully
    description: >-
      A sunken path runs between banks of holly. On this side the slab has a handle, a doormat
      and a notice asking the last one in to shut the riddle.
    at: [-2, 5]
    exits:
      north: camp
      south: {to: stones, door: {name: stone slab, state: locked, pickproof: true}}
    outdoors: true
    terrain: forest
    puzzles:
      handle:
        steps: [{do: [pull handle, turn handle]}]
        solved: The slab rolls aside on well-greased runners.
        opens: south

  camp:
    title: The Bandits' Camp
    description: >-
      Tents in straight lines, a swept fire pit and a list of whose turn it is to wash up.
      Stolen carts are parked to the west. The largest tent, to the north, has a brass plate.
    at: [-2, 6]
    exits:
      north: {to: tent, door: {name: tent flap}}
      south: gully
      west: carts
    outdoors: true
    terrain: forest
    npcs: [bandit]

  carts:
    title: The Cart Park
    description: >-
      Forty carts, each with a numbered ticket. One has been made into a hen house and another
      into a bath. A strongbox is chained to the axle of the biggest.
    at: [-3, 6]
    exits: {east: camp}
    outdoors: true
    terrain: forest
    items: [{item: strongbox, contents: [takings, capital/red-potion, bracer]}]

  tent:
    title: The Counting Tent
    description: >-
      A carpet, a desk and a pair of scales. It is the best-run office you have seen in the
      realm, and all of it is stolen, down to the motto about honesty.
    at: [-2, 7]
    exits:
      south: {to: camp, door: {name: tent flap}}
    no_npcs: true
    npcs: [tollkeeper]

  pines:
    title: The Black Pines
    description: >-
      The oaks give way to pines and the day goes brown. Nothing grows beneath them. Your feet
      sink in needles, and the wind passes a long way overhead like traffic.
    at: [0, 5]
    exits: {north: webs, east: lodge, south: oak}
    outdoors: true
    terrain: forest
    npcs: [wolf]

  webs:
    title: The Hung Wood
    description: >-
      Grey sheets are slung from trunk to trunk until they shut out the sky. Parcels dangle
      among them. One is the shape of a deer, and one is the shape of a tax inspector.
    at: [0, 6]
    exits: {south: pines}
    dark: true
    terrain: forest
    npcs: [spider]

  lodge:
    title: The Ruined Lodge
    description: >-
      A royal hunting lodge with a rowan growing up the chimney. Antlers still line the one
      standing wall. It is said that the king only ever came here to let things go.
    at: [1, 5]
    exits: {east: burn, west: pines}
    outdoors: true
    terrain: forest

  burn:
    title: The Old Burn
    description: >-
      Fire went through here years ago and left black spikes standing in a sea of pink
      willowherb. The ground is rising. Eastward the trees thin out into heather.
    at: [2, 5]
    exits: {east: marches/birks, west: lodge}
    outdoors: true
    terrain: forest

items:
  ledger:
    name: the Tollkeeper's ledger
    description: Every robbery for six years, in double entry. There is a column for apologies.
  key: {name: a small steel key, description: Its label says "Strongbox. Do not label."}
  strongbox: {name: an iron strongbox, fixed: true, container: {lid: locked, key: key}}
  takings: {name: a bag of takings, coins: 90}
  bracer: {name: an archer's bracer, value: 90, wear: wrist, armour: 2, bonus: {hit: 4}}
  beads: {name: a string of hermit's beads, value: 80, wear: neck, bonus: {mana: 15, intelligence: 1}}
  toadstool: {name: a red toadstool, value: 8, eat: {mana: 20, text: For a moment you can hear colours.}}
  pelt: {name: a wolf pelt, value: 35, wear: back, armour: 2}
  tusk: {name: a boar's tusk, value: 25}
  hatchet: {name: a bandit's hatchet, value: 45, damage: 1d8, attack: chop}
  rapier: {name: the Tollkeeper's rapier, value: 260, damage: 2d5+1, attack: thrust, level: 4, bonus: {hit: 5}}

npcs:
  burner:
    name: the charcoal burner
    here: The charcoal burner wobbles awake on his stool.
    peaceful: true
    talk: The stones? North to the big oak, then west. I go there for the quiet.
    topics:
      riddle quiet: >-
        What do you hear there? No, before you open your mouth. There's a word for that.
      waterfall: There was a hermit behind it. Look at the ivy.
  deer: {name: a roe deer, here: A roe deer stands with one foot raised., level: 2, attack: kick, wanders: area, flees: 60}
  boar: {name: a wild boar, here: A wild boar is ploughing., level: 4, attack: tusk, carries: [tusk]}
  wolf:
    name: a grey wolf
    here: A grey wolf watches you, in no hurry.
    level: 4
    attack: bite
    faction: wolves
    hunts: true
    carries: [{item: pelt, chance: 50}]
  she-wolf:
    name: the old she-wolf
    here: The old she-wolf gets to her feet, and goes on getting to them.
    level: 6
    attack: bite
    aggressive: true
    faction: wolves
    carries: [pelt]
  spider: {name: a pine spider, level: 5, attack: bite, aggressive: true, abilities: [poison], coins: 6d8}
  bandit:
    name: a polite bandit
    here: A polite bandit waits with a receipt book.
    level: 3
    faction: toll
    flees: 20
    coins: 4d6
    wears: [hatchet]
    talk: We're closed for lunch, as it happens. Do go through.
  tollkeeper:
    name: the Tollkeeper
    here: The Tollkeeper blots a line and reaches for her rapier.
    description: She was passed over for Registrar, and has been making a point ever since.
    level: 5
    coins: 8d10
    abilities: [kick]
    wears: [rapier]
    carries: [ledger, key]
    talk: Have you an appointment?

quests:
  tusks:
    name: A Quiet Night
    giver: burner
    level: 3
    offer: >-
      I have to watch this heap for five nights running, and whenever I nod off a boar comes and
      scratches itself on it. Bring me three tusks. I mean to hang them up as a hint.
    steps:
      - goal: Get three tusks from the boars west of the Green Ride. 'Rest' between fights.
        fetch: tusk
        count: 3
      - goal: Take the tusks to the charcoal burner.
        fetch: tusk
        count: 3
        to: burner
        done: He strings them over the kiln, thanks you, and is asleep before the end of it.
    reward: {experience: 160, coins: 90, items: [capital/red-potion]}
