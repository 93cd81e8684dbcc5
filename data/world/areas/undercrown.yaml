name: The Undercrown
levels: [8, 10]
reset: 5m

rooms:
  foot:
    title: The Foot of the Barrow Stair
    description: >-
      The last of the daylight lies on the bottom step like a dropped glove. Ahead the passage
      is lined with slate and perfectly dry. Someone has swept it, recently, towards the inside.
    at: [0, 0]
    exits: {north: porch, up: marches/barrow}
    no_npcs: true

  porch:
    title: The Mourners' Porch
    description: >-
      Stone benches face each other, where the living waited while the dead were settled in.
      There are pegs for cloaks. One cloak is still here.
    at: [0, 1]
    exits: {north: hall, south: foot}
    dark: true
    items: [cloak]

  hall:
    title: The Hall of Names
    description: >-
      Sixty kings and queens are listed down the walls with their deeds. Over every name, the
      same four letters have been gouged with a knife: MAUR. Galleries open east and west.
    at: [0, 2]
    exits: {north: descent, east: kings, south: porch, west: queens}
    dark: true
    npcs: [footman]

  queens:
    title: The Gallery of Queens
    description: >-
      They lie in marble with their hands folded and their dogs at their feet. Each has been
      turned on her side, with great labour, to face the wall. Or has turned.
    at: [-1, 2]
    exits: {north: wardrobe, east: hall, west: nursery}
    dark: true
    npcs: [hound]

  nursery:
    title: The Small Tombs
    description: >-
      These are the ones who never reigned. There is a wooden horse, and a top. Nothing has been
      scratched or broken here; even he did not come in.
    at: [-2, 2]
    exits: {east: queens}
    dark: true
    safe: true
    no_npcs: true

  wardrobe:
    title: The Robing Room
    description: >-
      Coronation robes stand on wicker frames, ermine gone yellow and velvet gone to dust. They
      have all been tried on. The moths have grown large on so much majesty.
    at: [-1, 3]
    exits: {south: queens}
    dark: true
    npcs: [{npc: moth, count: 2}]

  kings:
    title: The Gallery of Kings
    description: >-
      Every lid has been pushed aside and every tomb is empty. They have been got up and given
      jobs.
    at: [1, 2]
    exits: {north: embalmer, east: armoury, west: hall}
    dark: true
    npcs: [footman]

  armoury:
    title: The Grave Goods
    description: >-
      Each king was buried with what he would need: swords, mostly, and in one case a good book
      and a spare pair of glasses. The racks have been picked over, but not well.
    at: [2, 2]
    exits: {west: kings}
    dark: true
    items: [greaves]
    npcs: [knight]

  embalmer:
    title: The Embalmer's Room
    description: >-
      A slate table with a gutter round it. Jars stand along a shelf in sets of four, and the
      labels have been swapped about by someone with a grudge.
    at: [1, 3]
    exits: {south: kings}
    dark: true
    items: [balm]
    npcs: [embalmer]

  descent:
    title: The Long Descent
    description: >-
      The floor slopes down in shallow steps, cut for six men walking slowly with a weight. You
      fall into the pace without meaning to. It is getting colder.
    at: [0, 3]
    exits: {south: hall, down: landing}
    dark: true

  landing:
    title: The Bearers' Rest
    description: >-
      A stone shelf at shoulder height, for setting down a coffin, and a lower one for the beer.
      A little lamp is carved on the wall, and the dead do not come past it. You could
      {bold}rest{/} here.
    at: [0, 3, -1]
    exits: {north: bridge, up: descent}
    dark: true
    safe: true
    restful: true
    no_npcs: true

  bridge:
    title: The Bridge of Sighs and Grumbles
    description: >-
      A rib of stone crosses a gulf with no parapet. Air rises from below in long, put-upon
      breaths. Far down, a river is going somewhere even worse.
    at: [0, 4, -1]
    exits: {north: bells, south: landing}
    dark: true
    npcs: [knight]

  bells:
    title: The Chamber of Bells
    description: >-
      Three bells hang from the vault: one of silver, one of iron and one of gold. A bronze door
      to the north has neither lock nor handle. It was made to open only for a royal funeral.
      Passages lead east and west.
    at: [0, 5, -1]
    exits:
      north: {to: ante, door: {name: bronze door, state: locked, pickproof: true}}
      east: ringers
      south: bridge
      west: ossuary
    dark: true
    no_npcs: true
    details:
      bells silver iron gold: >-
        You could {bold}ring silver{/}, {bold}ring iron{/} or {bold}ring gold{/}. Their sisters
        hang in the temple belfry in Crownhold.
      door bronze: >-
        Three panels show one life: a cradle, a throne and a bier.
    puzzles:
      peal:
        steps:
          - {do: ring iron, text: The iron bell gives a raw new cry.}
          - {do: ring gold, text: The gold bell swells until the floor hums.}
          - {do: ring silver, text: The silver bell says one clear word and lets it go.}
        wrong: The note curdles, and all three bells shudder into silence. That is not how a life goes.
        solved: The three notes meet overhead. The bronze door swings inward, as it has for sixty kings.
        opens: north
        reward: {experience: 300}

  ossuary:
    title: The Ossuary
    description: >-
      The royal servants are stacked here by the part, thighs with thighs and skulls with
      skulls. There are gaps where footmen have been assembled from stock.
    at: [-1, 5, -1]
    exits: {east: bells, west: well}
    dark: true
    npcs: [{npc: footman, count: 2}]

  well:
    title: The Whispering Well
    description: >-
      A round shaft, with a worn kerb. It repeats the last words of every monarch in turn. A
      surprising number are "nonsense, it's perfectly safe".
    at: [-2, 5, -1]
    exits: {east: ossuary}
    dark: true
    npcs: [shade]

  ringers:
    title: The Ringers' Room
    description: >-
      Three stools, three pairs of gloves and three sets of ear plugs. The ringers' practice
      slate hangs from a nail.
    at: [1, 5, -1]
    exits: {east: roots, west: bells}
    dark: true
    details:
      slate: >-
        Most is rubbed out. What is left says: "...born with nothing but iron in the blood, and
        ends with silver in the hair."

  roots:
    title: The Root Cellar
    description: >-
      The roots of some great tree have come through the roof and taken a coffin gently apart.
      Pale things live among them, and have never had to be quick.
    at: [2, 5, -1]
    exits: {west: ringers}
    dark: true
    npcs: [worm]

  ante:
    title: The Antechamber
    description: >-
      Blue flames burn in brackets and give no heat. A carpet has been made by sewing shrouds
      end to end and dyeing them with something. A bell pull hangs beside the bronze door, for
      letting the bearers out.
    at: [0, 6, -1]
    exits:
      north: court
      south: {to: bells, door: {name: bronze door, state: locked, pickproof: true}}
    no_magic: true
    puzzles:
      pull:
        steps: [{do: [pull bell, ring bell]}]
        solved: The bronze door swings open.
        opens: south

  court:
    title: The Court of the Dead
    description: >-
      Dead kings stand in rows, in the attitudes of courtiers. They have been wired to bow.
      Whenever a draught passes they all do, and their faces are beyond description.
    at: [0, 7, -1]
    exits: {north: throne, east: study, south: ante, west: feast}
    no_magic: true
    npcs: [knight]

  feast:
    title: The Banquet
    description: >-
      A table is laid for two hundred, with place cards for all the great families of Crownhold.
      The food was served forty years ago. One chair, at the head, shows signs of wear.
    at: [-1, 7, -1]
    exits: {east: court}
    no_magic: true
    details:
      cards: On the back of each is written, in the same hand, "Sends regrets."
    npcs: [hound]

  study:
    title: The Pretender's Closet
    description: >-
      Proclamations cover the desk and floor, each more generous than the last. The final one
      offers a dukedom to anybody who will come and say hello.
    at: [1, 7, -1]
    exits: {west: court}
    no_magic: true
    items: [diary]

  throne:
    title: The Other Throne Room
    description: >-
      It is a copy of the one in Crownhold, made from memory by someone who only saw it from the
      back of the crowd. The throne is much too big. There is no kitchen chair.
    at: [0, 8, -1]
    exits:
      north: {to: treasury, door: {name: gilt door, state: locked, key: key}}
      south: court
    no_magic: true
    no_npcs: true
    npcs: [maur]

  treasury:
    title: The Privy Purse
    description: >-
      He has had coins struck with his own head on them, heaps and heaps, and never had anywhere
      to spend one. They are good gold. An unfinished tomb lies to the east.
    at: [0, 9, -1]
    exits:
      east: empty
      south: {to: throne, door: {name: gilt door, state: locked, key: key}}
    no_npcs: true
    items: [{item: coffer, contents: [hoard, sceptre]}]

  empty:
    title: The Sixty-First Tomb
    description: >-
      It was cut for the king who walked away, and has never been used. A shaft lets in one
      thread of real daylight. On the slab someone has left a packet of bean seeds, and the dust
      beside it has a fairly recent boot print.
    at: [1, 9, -1]
    exits: {west: treasury}
    safe: true
    restful: true
    no_npcs: true

items:
  crown:
    name: the crown of the realm
    wear: head
    armour: 4
    description: A plain gold hoop, heavier than it looks. It fits nobody, and that is how it was made.
  key: {name: a gilt key}
  cloak: {name: a mourner's cloak, value: 160, wear: back, armour: 4, level: 6}
  greaves: {name: a pair of royal greaves, value: 300, wear: legs, armour: 6, level: 7}
  balm: {name: a jar of balm, value: 60, drink: {heal: 70, text: You feel that you will keep.}}
  blade: {name: a grave-cold blade, value: 500, damage: 2d7+2, attack: slash, level: 7}
  sceptre: {name: the Pretender's sceptre, value: 900, damage: 3d6+1, attack: blow, level: 8, bonus: {intelligence: 3}}
  coffer: {name: a gilded coffer, fixed: true, container: {lid: closed}}
  hoard: {name: a heap of Maur's gold, coins: 400}
  diary:
    name: a black diary
    here: A black diary lies open to be read.
    fixed: true
    description: >-
      "He had it and did not want it. I want it and they will not let me have it. I have asked
      the dead which of us is mad, and they agree with me, now that I have done the wires."

npcs:
  footman: {name: a skeleton footman, here: A skeleton footman waits to take your coat and skin., level: 6, attack: blow, coins: 4d10}
  hound: {name: a marble hound, here: A marble hound has left its mistress's feet., level: 7, armour: 10, attack: bite, aggressive: true, hunts: true}
  moth: {name: an ermine moth, level: 6, health: 60, attack: dusty wing, faction: moths, abilities: [weaken]}
  embalmer: {name: the embalmer, here: The embalmer measures you by eye., level: 8, attack: hook, aggressive: true, abilities: [poison], coins: 10d10}
  shade: {name: a royal shade, here: A royal shade is trying to take something back., level: 8, attack: chill, abilities: [frost], coins: 8d10}
  worm: {name: a coffin worm, level: 7, attack: rasp, wanders: area}
  knight:
    name: a conscripted king
    keywords: [king, conscripted]
    here: A conscripted king stands guard, mortified.
    level: 8
    coins: 8d10
    attack: slash
    carries: [{item: blade, chance: 35}]
    talk: I won at Harrow Field, you know. Now I do doors.
  maur:
    name: Maur the Pretender
    here: Maur the Pretender sits forward on the throne. He has been expecting someone for forty years.
    description: >-
      Wanting has used up everything else, and what is left is held together by the crown. His
      eyes go to your knees, to see if they will bend.
    level: 10
    health: 380
    damage: 2d8+9
    attack: royal displeasure
    experience: 1000
    coins: 20d10
    abilities: [frost, weaken]
    wears: [crown]
    carries: [key]
    talk: You came! You are late. You may kneel. Why are you not kneeling?
