name: The Tithe Downs
levels: [1, 3]
reset: 3m

rooms:
  road:
    title: The West Road
    description: >-
      The city stops as if cut with a knife and the grass begins. A white chalk road goes west
      over one round hill after another. Larks go up on either side like sparks.
    at: [0, 0]
    exits: {east: capital/west-gate, west: stile}
    outdoors: true
    terrain: road

  stile:
    title: The Stile
    description: >-
      A stile stands by the road with no fence on either side of it. People climb over it
      anyway; it is a right of way. A sheep track leads north, and a cart track south to a farm.
    at: [-1, 0]
    exits: {north: fold, east: road, south: farm, west: cross}
    outdoors: true
    terrain: road
    npcs: [hare]

  fold:
    title: The Sheepfold
    description: >-
      A ring of dry stone wall, with a hut on wheels drawn up beside it. The flock stands about
      outside, facing in all directions, like a meeting with no chairman.
    at: [-1, 1]
    exits: {north: pasture, south: stile}
    outdoors: true
    safe: true
    terrain: field
    npcs: [shepherd, {npc: sheep, count: 2}]

  pasture:
    title: High Pasture
    description: >-
      The turf is cropped as close as a card table and smells of thyme. Cloud shadows slide over
      it without catching on anything. Something bright has been dragged westward, leaving a
      scratch in the chalk.
    at: [-1, 2]
    exits: {east: dewpond, south: fold, west: horse}
    outdoors: true
    terrain: field
    npcs: [sheep]

  dewpond:
    title: The Dew Pond
    description: >-
      A perfect circle of sky, lying on top of a hill where no water should be. The shepherds
      know how it is done and enjoy not saying.
    at: [0, 2]
    exits: {west: pasture}
    outdoors: true
    terrain: field
    npcs: [goose]

  horse:
    title: The Chalk Horse
    description: >-
      You are standing in the eye of a horse two hundred feet long. From here it is just a patch
      of gravel. Black feathers lie about, and the scratch in the chalk goes on north.
    at: [-2, 2]
    exits: {north: thorn, east: pasture}
    outdoors: true
    terrain: field
    npcs: [crow]

  thorn:
    title: The Lone Thorn
    description: >-
      The wind has combed this tree flat to the east. Its crown is one great untidy nest, which
      glitters. The trunk has been climbed before, and offers the same holds up to you.
    at: [-2, 3]
    exits: {south: horse, up: nest}
    outdoors: true
    terrain: field

  nest:
    title: The Magpie's Nest
    description: >-
      Spoons, buckles, spectacles and a bishop's tooth are woven into the twigs. The whole
      affair sways and tinkles. It is less a home than a collection.
    at: [-2, 3, 1]
    exits: {down: thorn}
    outdoors: true
    no_npcs: true
    npcs: [magpie]

  farm:
    title: Tithe Farm
    description: >-
      A yard of trodden straw, with a pump in the middle and a hen on the pump. The farmhouse is
      east and the great barn west. One tenth of everything is painted with a small crown.
    at: [-1, -1]
    exits:
      north: stile
      east: {to: kitchen, door: {name: half door, state: open}}
      south: orchard
      west: barn
    outdoors: true
    terrain: field
    npcs: [{npc: hen, count: 2}]

  kitchen:
    title: The Farm Kitchen
    description: >-
      Hams hang from the beams and a dog lies exactly where you need to walk. The kettle is
      always just about to boil.
    at: [0, -1]
    exits:
      west: {to: farm, door: {name: half door, state: open}}
    safe: true
    restful: true
    npcs: [farmer]

  barn:
    title: The Tithe Barn
    description: >-
      It is as big as a cathedral and better attended, by mice. The king's tenth of a hundred
      harvests has been stored here against his return. The bottom layers are now technically
      coal.
    at: [-2, -1]
    exits: {east: farm, up: loft}
    npcs: [{npc: mouse, count: 3}]

  loft:
    title: The Hayloft
    description: >-
      Dusty gold light, and a hollow in the hay shaped like two people. From the hoist door you
      can see the mill turning.
    at: [-2, -1, 1]
    exits: {down: barn}
    restful: true
    items: [pitchfork]

  orchard:
    title: The Orchard
    description: >-
      Old apple trees lean on crutches in the long grass. The windfalls have been fermenting for
      some time, and the wasps are looking for a fight.
    at: [-1, -2]
    exits: {north: farm, east: hives, west: barley}
    outdoors: true
    terrain: field
    items: [{item: apple, count: 3}]
    npcs: [{npc: wasp, count: 2}]

  hives:
    title: The Bee Garden
    description: >-
      Straw hives sit in a row of niches, humming one note. It is the custom to tell the bees
      all the news. They were told about the king, and took it well.
    at: [0, -2]
    exits: {west: orchard}
    outdoors: true
    terrain: field
    items: [honey]

  barley:
    title: The Barley Field
    description: >-
      The barley goes over in long silver waves. There is a post in the middle for a scarecrow,
      and a line of trampled stalks leading away from it.
    at: [-2, -2]
    exits: {east: orchard}
    outdoors: true
    terrain: field
    npcs: [scarecrow]

  cross:
    title: Gibbet Cross
    description: >-
      The gibbet has not been needed for years and somebody has hung a swing from it. The road
      goes on west to the river. The mill stands on its mound further along.
    at: [-2, 0]
    exits: {east: stile, west: bridge}
    outdoors: true
    terrain: road

  bridge:
    title: Packhorse Bridge
    description: >-
      One steep arch, with a niche halfway for getting out of the way in. Trout hang in the
      current below, each above its own shadow. The mill is south.
    at: [-3, 0]
    exits: {east: cross, south: mill, west: bank}
    outdoors: true
    terrain: road

  mill:
    title: The Mill
    description: >-
      Everything shakes gently and is white. Wooden cogs as big as tables pass each other the
      same remark for ever. The miller is out, or is one of the sacks.
    at: [-3, -1]
    exits: {north: bridge}
    npcs: [mouse]

  bank:
    title: The Water Meadow
    description: >-
      Kingcups and rushes, and ground that sighs when you step on it. The road picks its way
      north on a causeway of sunken hurdles.
    at: [-4, 0]
    exits: {north: causeway, east: bridge, south: willows}
    outdoors: true
    terrain: field
    npcs: [goose]

  willows:
    title: The Pollard Willows
    description: >-
      They stand along the river with their fists up. In the hollow of one, someone has left a
      fishing line, a blanket and the first eleven pages of a novel.
    at: [-4, -1]
    exits: {north: bank}
    outdoors: true
    terrain: field

  causeway:
    title: The Causeway
    description: >-
      Carts have been abandoned along here, quite neatly, with their shafts pointing home. Each
      has a slip of paper tucked under the seat.
    at: [-4, 1]
    exits: {north: halt, south: bank}
    outdoors: true
    terrain: road
    details:
      slip paper carts: >-
        Received with thanks: everything. The Tollkeeper.

  halt:
    title: The Carters' Halt
    description: >-
      A trough, a bench and a last look at the open sky. Carters wait here until there are
      enough of them to be robbed as a group. Harrow Wood stands across the north like a wall.
    at: [-4, 2]
    exits: {north: wood/eaves, south: causeway}
    outdoors: true
    terrain: road
    waypoint: downs
    npcs: [carter]

items:
  bell: {name: a sheep's bell, description: It says "tonk". Four hundred sheep would follow it anywhere.}
  apple: {name: a windfall apple, value: 1, eat: {heal: 4, text: It is very slightly fizzy.}}
  honey: {name: a piece of honeycomb, value: 10, eat: {heal: 15, mana: 10}}
  cheese: {name: a ewe's cheese, value: 5, eat: 12}
  pitchfork: {name: a pitchfork, value: 25, damage: 1d7, attack: jab}
  spoon: {name: a silver spoon, value: 30}
  fleece: {name: a fleece cloak, value: 50, wear: back, armour: 3, bonus: {health: 5}}
  horseshoe: {name: a horseshoe on a string, value: 90, wear: neck, bonus: {hit: 3, health: 8}}

npcs:
  shepherd:
    name: Tansy the shepherd
    here: Tansy the shepherd is counting the flock and pinching herself.
    talk: Four hundred and six. Or seven. Don't stand there, you look like one.
  farmer:
    name: the farmer
    here: The farmer is wrapping cheeses.
    talk: If you see my scarecrow, tell it that it's not paid to walk about.
    shop: {sells: [cheese, apple], buys: [food]}
  carter:
    name: a glum carter
    here: A glum carter sits on the bench with no cart.
    peaceful: true
    talk: >-
      Wolves, in there, and they come when their friends call. I'd want to be level 3 and have a
      proper sword. I'd want my cart, too.
  sheep: {name: a sheep, here: A sheep stares through you., peaceful: true, talk: Meh.}
  hare: {name: a brown hare, here: A brown hare is pretending to be a clod., attack: kick, wanders: area, flees: 50}
  hen: {name: a speckled hen, health: 6, attack: peck, experience: 10}
  mouse: {name: a fat mouse, here: A fat mouse is eating the king's share., attack: nip, coins: 1d3}
  crow: {name: a carrion crow, attack: peck, coins: 1d4}
  wasp: {name: a drunken wasp, here: A drunken wasp wants to know what you are looking at., attack: sting, faction: wasps}
  goose: {name: a grey goose, here: A grey goose lowers its neck., level: 2, attack: peck, hunts: true}
  scarecrow:
    name: a walking scarecrow
    here: A scarecrow is standing closer than it was.
    level: 3
    attack: flail
    wanders: area
    coins: 3d6
  magpie:
    name: an enormous magpie
    here: An enormous magpie spreads its wings over the hoard.
    description: One for sorrow. At this size, one is plenty.
    level: 2
    attack: peck
    coins: 3d6
    carries: [bell, spoon]

quests:
  bell:
    name: The Bellwether's Bell
    giver: shepherd
    offer: >-
      Something came out of the sky and had the bell off my lead ewe. Without it they don't know
      who to follow. Yesterday it was a thistle.
    steps:
      - goal: Follow the trail north and west from the sheepfold, and get the bell from the thief.
        fetch: bell
        done: Tonk.
      - goal: Give the bell to Tansy at the sheepfold.
        fetch: bell
        to: shepherd
        done: >-
          Tansy buckles the bell on the nearest ewe, and the whole flock turns to it with a
          sigh. "Wrong one," she says, "but she'll grow into it."
    reward: {experience: 110, coins: 60, items: [fleece]}
  tithe:
    name: The King's Tenth
    giver: farmer
    offer: >-
      A tenth of all I grow goes in that barn for the king, and the mice have been accepting it
      on his behalf. Put a stop to it, and bring me a bit of honey while you're up.
    steps:
      - goal: Kill three mice in the Tithe Barn, west of the farmyard.
        kill: mouse
        count: 3
        done: The royal revenues are secure.
      - goal: Get honeycomb from the Bee Garden, past the orchard, and give it to the farmer.
        fetch: honey
        to: farmer
        done: >-
          The farmer cuts off a tenth of it and sets that on a shelf. "There's another matter,"
          he says, "when you're bigger. It's about the scarecrow."
    reward: {experience: 70, coins: 25, items: [cheese, cheese]}
  scarecrow:
    name: Absent from His Post
    giver: farmer
    level: 3
    after: [tithe]
    offer: >-
      It got down off its pole at harvest and it's been strolling ever since, in my good coat.
      Mind its arms. I made them out of a flail.
    steps:
      - goal: Find the scarecrow, which wanders the Downs from the Barley Field, and stop it.
        kill: scarecrow
      - goal: Tell the farmer, in his kitchen.
        talk: farmer
        done: '"Did it say anything?" he asks. "No. Well. It never did."'
    reward: {experience: 110, coins: 45}
  wolves:
    name: What Became of the Horse
    giver: carter
    level: 5
    offer: >-
      The bandits had my cart, and gave me a receipt. The wolves had Dobbin and gave me nothing.
      Take them one at a time if they'll let you, and have a potion handy for the old lady.
    steps:
      - goal: Kill two grey wolves in the north of Harrow Wood. They come to each other's aid.
        kill: wood/wolf
        count: 2
      - goal: Kill the old she-wolf in her den, east of the Grey Rocks.
        kill: wood/she-wolf
        done: There are no horse's bones in the den, but there is a neatly chewed-through halter.
      - goal: Tell the carter, at the Carters' Halt in the Downs.
        talk: carter
        done: >-
          "Chewed through? From which side?" The carter thinks about it for some time. "He's
          left me," he says, and looks almost cheerful. He gives you the spare horseshoe.
    reward: {experience: 300, coins: 90, items: [horseshoe]}
