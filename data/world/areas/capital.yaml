name: Crownhold
levels: [1, 50]

rooms:
  south-way:
    title: Gate Street
    description: >-
      The first street of the city sells what people find they have forgotten: bootlaces, combs,
      advice. Washing hangs overhead from one side to the other. A bakery breathes out warmly to
      the west and a chandler keeps shop to the east.
    at: [0, 0]
    exits: {north: market, east: chandler, south: gatehouse/passage, west: bakery}
    outdoors: true
    terrain: city

  bakery:
    title: Crumb's Bakery
    description: >-
      Flour hangs in the air like weather. The loaves are ranked by size on slatted shelves, and
      on the top one sits the King's Loaf, baked fresh each morning in case. Type {bold}list{/}
      to see what you can {bold}buy{/}.
    at: [-1, 0]
    exits: {east: south-way}
    safe: true
    npcs: [baker]

  chandler:
    title: The Chandlery
    description: >-
      Rope, lamps, sacks and string, and a smell of tallow that follows you out. A sign says WE
      BUY ANYTHING, and under it, in newer paint, ONCE.
    at: [1, 0]
    exits: {west: south-way}
    safe: true
    npcs: [chandler]

  market:
    title: The Shambles Market
    description: >-
      Awnings meet above the street and turn the light orange. Everyone is shouting a price.
      Hammers ring to the west, and to the east a quieter shop smells of cloves and scorched
      hair.
    at: [0, 1]
    exits: {north: square, east: apothecary, south: south-way, west: forge}
    outdoors: true
    terrain: city
    night: >-
      The awnings are rolled and the trestles stacked. Cabbage leaves shine on the wet stones.
      The forge to the west and the apothecary to the east both keep a lamp lit for late
      trouble.
    npcs: [cat]

  forge:
    title: Brannoch's Forge
    description: >-
      The heat leans on you. Blades hang point down from a beam, each with a paper price turning
      brown at the edges. Through an arch to the west, armour stands about in rows.
    at: [-1, 1]
    exits: {east: market, west: armoury}
    safe: true
    npcs: [smith]

  armoury:
    title: The Fitting Room
    description: >-
      Empty suits wait along the wall like men at a dance. There is a long mirror, a stool for
      weeping on, and a tape measure with the larger numbers worn away.
    at: [-2, 1]
    exits: {east: forge}
    safe: true
    npcs: [armourer]

  apothecary:
    title: The Apothecary
    description: >-
      Four hundred little drawers, each labelled in a hand that nobody else can read. A stuffed
      pike turns slowly on its wire. Something green is being distilled, one reluctant drop at a
      time.
    at: [1, 1]
    exits: {west: market}
    safe: true
    npcs: [apothecary]

  square:
    title: Crown Square
    description: >-
      Four streets meet at a fountain, where a bronze king is taking off his crown. The real one
      hung on his finger until it was stolen. A signpost points every way at once, a notice
      board stands beside it, and a grating in the pavement leads down.
    at: [0, 2]
    exits:
      north: north-way
      east: east-way
      south: market
      west: west-way
      down: {to: drains/ladder, door: {name: iron grating}}
    outdoors: true
    safe: true
    terrain: city
    waypoint: crownhold
    board: town
    night: >-
      Lamps ring the square and the fountain talks to itself. The bronze king holds out his
      empty hand. You can just read the signpost and the notice board; the grating in the
      pavement breathes a thin mist.
    details:
      signpost sign: >-
        WEST: the Tithe Downs (levels 1 to 3), then Harrow Wood (3 to 6). EAST: Saltmarket and
        the ferry (5 to 7). NORTH: the palace, then the Marches (4 to 7). DOWN: the Drains (2 to
        4). SOUTH: shops, and the way you came.
      king statue bronze: >-
        The sculptor has caught him in the moment of relief. One finger is rubbed bright where
        the crown used to hang.
    items: [fountain]
    npcs: [ratcatcher]

  west-way:
    title: Drovers' Street
    description: >-
      It is wide, for sheep, and slopes to a gutter in the middle, also for sheep. The temple
      steps rise to the north. The street runs on west towards a smell of grass.
    at: [-1, 2]
    exits: {north: temple, east: square, west: west-end}
    outdoors: true
    terrain: city
    npcs: [watchman]

  temple:
    title: The Temple of the Lamp
    description: >-
      One flame burns in a bowl of plain clay, under a dome built to hold a thousand. Those who
      die in the realm wake up on this floor, which is why it is kept so warm. The street is
      south, and Crown Square one step east of that.
    at: [-1, 3]
    exits: {south: west-way, west: cloister, up: belfry}
    safe: true
    restful: true
    details:
      flame lamp bowl: >-
        It was lit so that the king could find his way home. It has turned out to work for
        everybody else.
    npcs: [sister]

  cloister:
    title: The Cloister
    description: >-
      Four covered walks go round a square of herbs. The newly returned are brought here to sit
      until they stop saying "but I nearly had it". Bees work the thyme.
    at: [-2, 3]
    exits: {east: temple}
    outdoors: true
    safe: true

  belfry:
    title: The Belfry
    description: >-
      Three bells hang mouth down in the half dark, furred with dust. They have not been rung
      since the last royal funeral. A ringer's rhyme is painted along the beam.
    at: [-1, 3, 1]
    exits: {down: temple}
    details:
      rhyme beam: >-
        Iron for the birthing, gold for the crown, silver for the evening when they lay him
        down.
      bells: One iron, one gold, one silver. There is said to be a second set in the royal tombs.

  west-end:
    title: Fleece Corner
    description: >-
      Tufts of wool cling to every doorpost at the same height. The houses are lower here and
      have begun to keep hens. The Sheep Gate is west.
    at: [-2, 2]
    exits: {east: west-way, west: west-gate}
    outdoors: true
    terrain: city

  west-gate:
    title: The Sheep Gate
    description: >-
      It is exactly one sheep wide at the bottom, for counting, and opens out above for people.
      The gatekeeper's stool is empty; no one has ever lasted a full shift awake.
    at: [-3, 2]
    exits: {east: west-end, west: downs/road}
    outdoors: true
    terrain: city

  east-way:
    title: Ledger Street
    description: >-
      The paving is better here and the windows have bars. Clerks cross in pairs, carrying one
      box. The bank stands to the north behind more columns than it needs.
    at: [1, 2]
    exits: {north: bank, east: east-end, west: square}
    outdoors: true
    terrain: city

  bank:
    title: The Bank of the Meantime
    description: >-
      Marble, hush, and a pen on a chain. The bank was set up to mind the treasury for a week or
      two. Coins that you {bold}deposit{/} here are safe from death, and can be had again at any
      branch with {bold}withdraw{/}.
    at: [1, 3]
    exits: {south: east-way}
    safe: true
    bank: true
    npcs: [teller]

  east-end:
    title: Tipplers' Turn
    description: >-
      The street swerves for no reason, having been laid out along the path people took home.
      The Absent King inn is north. An alley slinks off south, and the Salt Gate is east.
    at: [2, 2]
    exits: {north: inn, east: east-gate, south: alley, west: east-way}
    outdoors: true
    terrain: city
    npcs: [watchman]

  inn:
    title: The Absent King
    description: >-
      Low beams, a high fire, and one good chair that nobody sits in. Adventurers lie to each
      other at every table. A board by the door is thick with offers, boasts and requests for
      the return of swords.
    at: [2, 3]
    exits: {south: east-end, up: inn-room}
    safe: true
    restful: true
    board: tavern
    details:
      chair: >-
        It is dusted daily. There is a pint in front of it, which the landlord drinks at closing
        time to prevent waste.
    npcs: [landlord, bard]

  inn-room:
    title: Under the Eaves
    description: >-
      A bed, a jug, and a ceiling that you will meet in the morning. The talk from below comes
      up through the boards with the words worn off.
    at: [2, 3, 1]
    exits: {down: inn}
    safe: true
    restful: true

  alley:
    title: Cutpurse Alley
    description: >-
      The name was meant as a warning but has been taken as zoning. The walls lean together
      until the sky is a piece of string. There is a door to the south with no handle on this
      side.
    at: [2, 1]
    exits:
      north: east-end
      south: {to: fence, door: {name: plain door}}
    outdoors: true
    terrain: city
    npcs: [cutpurse]

  fence:
    title: A Shop That Is Not Here
    description: >-
      Everything on the shelves has had its initials filed off. A back window stands open, with
      a mattress under it.
    at: [2, 0]
    exits:
      north: {to: alley, door: {name: plain door}}
    safe: true
    npcs: [fence]

  east-gate:
    title: The Salt Gate
    description: >-
      Sea wind has eaten the carvings down to thumbs. Gulls line the top, waiting for the fish
      carts as a toll is waited for. The road east runs downhill to Saltmarket.
    at: [3, 2]
    exits: {east: saltmarket/hill, west: east-end}
    outdoors: true
    terrain: city

  north-way:
    title: The Processional
    description: >-
      An avenue of limes, built for parades and used for strolling. The red carpet is taken in
      when it rains. The watch house is north and west of here; the palace fills the end of the
      view.
    at: [0, 3]
    exits: {north: court, south: square}
    outdoors: true
    terrain: city

  court:
    title: Regent's Court
    description: >-
      Gravel, raked into lines that you feel bad about. The watch house is west and the Land
      Office east. Ahead, the palace steps go up much further than the door requires.
    at: [0, 4]
    exits: {north: steps, east: land-office, south: north-way, west: watch}
    outdoors: true
    terrain: city
    npcs: [watchman]

  watch:
    title: The Watch House
    description: >-
      A stove, a rack of halberds and a map stuck with pins. Most of the pins are in Harrow
      Wood, and so many in one spot that the paper has given way. Steps lead down to the cell.
    at: [-1, 4]
    exits:
      east: court
      down: {to: cell, door: {name: barred door}}
    safe: true
    npcs: [captain]

  cell:
    title: The Cell
    description: >-
      It is dry and the blanket is clean, so that in winter there is a waiting list. Generations
      have scratched their days on the wall, and one has scratched a very fair horse.
    at: [-1, 4, -1]
    exits:
      up: {to: watch, door: {name: barred door}}

  land-office:
    title: The Land Office
    description: >-
      A map of the realm covers the floor, and visitors are asked to keep off the sea. The whole
      northern third is blank. The king's last law hangs over the counter in a plain frame.
    at: [1, 4]
    exits: {west: court}
    safe: true
    details:
      law frame: >-
        "Whoever thinks they can do better is welcome to try. There is plenty of room up north."
        A clerk has added: Founders must be of level 5 and pay 500 coins. Stand on free land and
        see {bold}help kingdom{/}.
    npcs: [surveyor]

  steps:
    title: The Palace Steps
    description: >-
      Ninety shallow steps, pitched so that nobody can climb them with dignity. The palace doors
      are north. A lane goes east around the wall, for those with somewhere to be.
    at: [0, 5]
    exits: {north: hall, east: lane, south: court}
    outdoors: true
    terrain: city

  hall:
    title: The Hall of Waiting
    description: >-
      Petitions that only a king can grant are laid here in order of arrival. The pile began on
      a table, which is presumably still under it. The throne room is north and the library
      west.
    at: [0, 6]
    exits: {north: throne, south: steps, west: library}
    safe: true

  library:
    title: The Royal Library
    description: >-
      Galleries of books go up out of sight, with ladders on rails. It is so quiet that you can
      hear the glue. One volume lies open on a lectern, soft with handling.
    at: [-1, 6]
    exits: {east: hall}
    safe: true
    items: [chronicle]
    npcs: [librarian]

  throne:
    title: The Throne Room
    description: >-
      The throne is under a dust sheet. Beside it, one step down, stands a kitchen chair with a
      cushion, and from this the realm has been governed rather well for a hundred years.
    at: [0, 7]
    exits: {south: hall}
    safe: true
    details:
      throne sheet: >-
        You lift a corner. It looks extremely uncomfortable, and a good deal becomes clear.
    npcs: [regent]

  lane:
    title: Scullery Lane
    description: >-
      The back of the palace is plain brick and drainpipes. Every evening a royal dinner is
      carried in, and every night it is carried out here and shared among whoever is passing.
      The lane bends north.
    at: [1, 5]
    exits: {north: garden, west: steps}
    outdoors: true
    terrain: city

  garden:
    title: The King's Allotment
    description: >-
      Six rows of beans and a shed. It is the only part of the palace that he is known to have
      liked. His spade stands where he left it, and the gardeners dig round it.
    at: [1, 6]
    exits: {north: north-gate, south: lane}
    outdoors: true
    details:
      spade: The handle has put out leaves.

  north-gate:
    title: The Founders' Gate
    description: >-
      A postern, really, with a boot scraper. All who went north to start kingdoms have chalked
      their banners on the wall, and the rain has been impartial. Beyond it lie the Marches.
    at: [1, 7]
    exits: {north: marches/track, south: garden}
    outdoors: true
    terrain: city

items:
  fountain:
    name: the fountain
    here: Clear water spills from the fountain. You could drink from it, or wish.
    fixed: true
    drink: {heal: 2, text: The water is cold and tastes faintly of pennies.}
  chronicle:
    name: the Chronicle of the Meantime
    here: The Chronicle of the Meantime lies open to be read.
    fixed: true
    description: >-
      "In the sixtieth year of the Meantime the king's cousin Maur took the crown from the
      fountain and declared himself. Nobody came. He went north in a rage, down into the royal
      tombs, to be king over those who could not leave. He has not been seen since, nor has he
      died, exactly."
  bread: {name: a loaf of bread, value: 3, eat: {heal: 8, text: It is still warm in the middle.}}
  pie: {name: a mutton pie, value: 8, eat: {heal: 18, text: The gravy goes up your sleeve. Worth it.}}
  ale: {name: a mug of ale, value: 4, drink: {heal: 4, mana: 8, text: Things seem more possible.}}
  lantern: {name: a horn lantern, value: 12, light: true, wear: held}
  sack: {name: a canvas sack, value: 6, container: 20}
  satchel: {name: a buckled satchel, value: 25, container: {holds: 40, lid: open}}
  dagger: {name: a plain dagger, value: 20, damage: 1d6, attack: stab}
  sword: {name: a short sword, value: 70, damage: 1d8+1, attack: slash, level: 2}
  mace: {name: a flanged mace, value: 180, damage: 2d5+1, attack: blow, level: 4}
  longsword: {name: a longsword, value: 420, damage: 2d6+2, attack: slash, level: 6}
  staff: {name: a rowan staff, value: 90, damage: 1d6, attack: blow, bonus: {intelligence: 2, mana: 10}}
  cap: {name: a leather cap, value: 15, wear: head, armour: 2}
  boots: {name: a pair of stout boots, value: 20, wear: feet, armour: 2}
  gloves: {name: a pair of gloves, value: 15, wear: hands, armour: 1}
  buckler: {name: a round buckler, value: 45, wear: shield, armour: 4}
  leather: {name: a leather coat, value: 60, wear: body, armour: 6}
  mail: {name: a mail shirt, value: 300, wear: body, armour: 11, level: 5}
  red-potion: {name: a red potion, value: 25, drink: {heal: 40, text: It goes down like a lit fuse.}}
  blue-potion: {name: a blue potion, value: 25, drink: {mana: 35, text: Your head rings like a glass.}}
  antidote: {name: a chalky antidote, value: 12, drink: {spells: [cure]}}
  ox-potion: {name: a brown tonic, value: 40, drink: {spells: [strength]}}
  ward: {name: a scroll of warding, value: 30, use: {spells: [shield], text: The words lift off the page.}}
  ring: {name: a ring with no initials, value: 150, wear: finger, bonus: {dexterity: 2}}
  signet:
    name: the Regent's signet
    wear: finger
    value: 800
    bonus: {strength: 2, dexterity: 2, constitution: 2, intelligence: 2}
    description: The seal reads PER PRO.

npcs:
  baker:
    name: Mother Crumb
    here: Mother Crumb is knocking the wind out of some dough.
    talk: Eat something. You can't go about being stabbed on an empty stomach.
    shop: {sells: [bread, pie], buys: [food]}
  chandler:
    name: the chandler
    here: The chandler looks you over for resale value.
    talk: >-
      'Sell' me whatever you drag out of wherever you go. Ask me its 'value' first if you enjoy
      disappointment.
    shop: {sells: [lantern, sack, satchel], buys: [anything]}
  smith:
    name: Brannoch the smith
    here: Brannoch the smith is explaining something to a horseshoe.
    talk: Sharp end goes in the other fellow. No refunds for getting that wrong.
    shop: {sells: [dagger, sword, staff, mace, longsword], buys: [weapon], pays: 50}
  armourer:
    name: the armourer
    here: The armourer waits with a mouthful of rivets.
    talk: Every piece counts. People buy the shirt and then get bitten on the foot.
    shop: {sells: [cap, gloves, boots, buckler, leather, mail], buys: [armour], pays: 50}
  apothecary:
    name: the apothecary
    here: The apothecary is growing her eyebrows back.
    talk: Red for the body, blue for the mind. You can 'drink' in a fight, and I would.
    shop: {sells: [red-potion, blue-potion, antidote, ox-potion, ward], buys: [potion, scroll]}
  landlord:
    name: the landlord
    here: The landlord polishes a mug that will never be any cleaner.
    talk: Sit down and 'rest'. You mend twice as fast by my fire.
    shop: {sells: [ale, pie]}
  fence:
    name: a man who is not a fence
    keywords: [man, fence]
    here: A man who is not a fence is not doing business.
    talk: Never seen you before. Lovely to see you again.
    shop: {sells: [ring], buys: [anything], pays: 55, markup: 120, hours: [20, 6]}
  bard:
    name: a hoarse bard
    here: A hoarse bard is tuning, or possibly playing.
    peaceful: true
    talk: I know three true things, and they don't rhyme.
    topics:
      stones: >-
        The stones in Harrow Wood ask a riddle. Say the answer aloud. Careful, it breaks when
        you do.
      lighthouse: >-
        Dark a month now. The keeper wrote everything down, if anyone would go and read it.
      tombs: >-
        The royal dead are under the Marches. Look up in our own belfry before you go down
        there.
    idle:
      - The bard sings a verse about a king who went out for some air.
      - The bard breaks a string and seems relieved.
  sister:
    name: Sister Wick
    here: Sister Wick is trimming the lamp.
    peaceful: true
    talk: >-
      Type 'recall' anywhere and the lamp will bring you here. It is a good deal more pleasant
      than the other way.
    topics:
      teleport waypoints: >-
        Some places stick in the mind. Once you have stood in one, 'teleport' will take you
        back.
      summon: You may 'summon' a friend to you, if they agree to come.
  teller:
    name: the teller
    here: The teller counts the same coins again, for pleasure.
    peaceful: true
    talk: >-
      'Deposit', 'withdraw' or 'balance'. We pay no interest and take none.
  librarian:
    name: the librarian
    here: The librarian glides by on a ladder.
    peaceful: true
    talk: You may 'read chronicle'. Quietly.
  ratcatcher:
    name: Old Nab the ratcatcher
    here: Old Nab the ratcatcher sits by the grating, rubbing his knees.
    description: His trousers are tied at the ankle, and he would advise you to do the same.
    talk: Forty years I went down there. I miss the quiet.
    topics:
      rats: They've got organised. I found a rota.
      work: >-
        If the Drains are too much yet, the shepherd out west has lost something. She generally
        has.
  captain:
    name: Captain Verrin
    here: Captain Verrin is pushing another pin into the map.
    talk: Keep your purse inside your coat and your coat on.
    topics:
      bandits wood: West through the Downs, north into the wood, and they will find you.
  surveyor:
    name: the Surveyor General
    here: The Surveyor General kneels on the map, colouring in a lake.
    talk: All that blank! It keeps me awake. Do go and put a country on it.
    topics:
      kingdom founding: >-
        Stand on free land in the Marches and type 'kingdom found' and a name. 'Help kingdom'
        has the rest.
  regent:
    name: the Regent
    here: The Regent sits on the kitchen chair, signing things.
    description: The fourth of her line to be standing in for a few days.
    talk: I only mind the place. Is it about drains? It is usually about drains.
    topics:
      crown maur: >-
        Maur took it to the tombs under the Marches. Come to me at level 8, when the survey is
        done.
  watchman:
    name: a watchman
    here: A watchman proceeds along the street.
    level: 12
    faction: watch
    wanders: area
    attack: halberd
    coins: 2d6
    talk: Move along. Or don't. It's a nice spot.
  cutpurse:
    name: a cutpurse
    here: A cutpurse is taking an interest in a wall.
    level: 3
    flees: 30
    coins: 4d8
    wears: [dagger]
  cat:
    name: a market cat
    here: A market cat is inspecting the stalls.
    peaceful: true
    wanders: area
    talk: Mrr.

quests:
  rats:
    name: The Rat Problem
    giver: ratcatcher
    level: 2
    offer: >-
      It's my knees. They won't do the ladder, and the rats know it. Thin them out for me, and
      then find the one that's giving the orders. Take a light.
    steps:
      - goal: Open the grating in Crown Square, go down, and kill four drain rats.
        kill: drains/rat
        count: 4
        done: Somewhere to the north, many small voices squeak in unison.
      - goal: Kill the Rat King, in his nest at the north end of the Drains.
        kill: drains/rat-king
      - goal: Tell Old Nab in Crown Square.
        talk: ratcatcher
        done: >-
          "A king, was he? First we've had in a century, and you've gone and hit him." Nab wipes
          his eyes and gives you his gloves. "The captain at the watch house could use you."
    reward: {experience: 200, coins: 120, items: [drains/gauntlets]}
  toll:
    name: The Toll in Harrow Wood
    giver: captain
    level: 4
    offer: >-
      Someone calling herself the Tollkeeper is robbing the west road and giving receipts. Bring
      me her ledger. Her camp is behind the standing stones, and none of my people can get past
      them.
    steps:
      - goal: Find the standing stones in Harrow Wood, north of the Tithe Downs.
        reach: wood/stones
      - goal: Read the stones and say the answer.
        solve: wood/stones
      - goal: Defeat the Tollkeeper in her camp.
        kill: wood/tollkeeper
      - goal: Take the ledger from her corpse and give it to Captain Verrin.
        fetch: wood/ledger
        to: captain
        done: >-
          The captain turns the pages. "It balances," she says, with something like grief. "What
          a clerk we lost there. Go down to Saltmarket next; the harbourmaster has been writing
          to me."
    reward: {experience: 380, coins: 250}
  survey:
    name: Filling In the Map
    giver: surveyor
    level: 5
    offer: >-
      I have three cairns in the Marches and no proof that they are still there. Go and stand by
      each. The fee is, by coincidence, just what it costs to found a kingdom.
    steps:
      - goal: Visit the west cairn. The Marches begin at the Founders' Gate, behind the palace.
        reach: marches/west-cairn
        done: The west cairn is still there.
      - goal: Visit the east cairn.
        reach: marches/east-cairn
        done: So is the east cairn.
      - goal: Visit the high cairn, in the far north.
        reach: marches/high-cairn
        done: That makes three, and from here you can see a great deal of room for a kingdom.
      - goal: Report to the Surveyor General in the Land Office.
        talk: surveyor
        done: >-
          He inks three dots and sits back, spent. "Now go and found something. Stand on free
          land and type 'kingdom found' and a name."
    reward: {experience: 400, coins: 500}
  crown:
    name: The Empty Finger
    giver: regent
    level: 8
    after: [survey]
    offer: >-
      I should like the crown back. Not to wear; the fountain looks silly without it. Cousin
      Maur has it in the royal tombs, under the long barrow in the Marches. Take friends, or
      potions.
    steps:
      - goal: Enter the Undercrown, beneath the long barrow in the Marches.
        reach: undercrown/foot
      - goal: Ring the funeral bells in the right order. The temple belfry knows it.
        solve: undercrown/bells
      - goal: Defeat Maur the Pretender.
        kill: undercrown/maur
      - goal: Take the crown from his corpse and give it to the Regent.
        fetch: undercrown/crown
        to: regent
        done: >-
          The Regent weighs the crown in her hands. For a moment she looks at the throne. Then
          she laughs, and rings for someone to hang it back on the fountain. "Somebody is sure
          to steal it again," she says. "It gives people an interest."
    reward: {experience: 2000, coins: 1000, items: [signet]}
