# Where new characters begin. The usher's quest is the tutorial.
name: The Gatehouse
levels: [1, 1]
reset: 15s # So that one who takes every cudgel holds nobody up.

rooms:
  arch:
    title: Under the King's Gate
    description: >-
      The arch is forty feet high and has no doors. The last king had them taken off on the day
      he walked out, a hundred years ago, so that nobody could shut them behind him. Everyone
      who comes to Crownhold comes in this way. If you are new here, type {bold}talk usher{/}.
    at: [0, 0]
    exits: {north: yard, south: road}
    safe: true
    no_npcs: true
    details:
      arch gate hinges: >-
        The hinges are still there, each as tall as a child, and somebody still oils them. Above
        them is cut: BACK SHORTLY.
    items: [stone]
    npcs: [usher]

  road:
    title: The End of the Long Road
    description: >-
      The road you came by runs back into the haze, and already you cannot think why you stayed
      on it so long. A milestone leans in the verge with a nought on it. The gate is north.
    at: [0, -1]
    exits: {north: arch}
    outdoors: true
    details:
      milestone: >-
        Every other milestone in the realm gives the distance to this one. It has a smug look.

  yard:
    title: The Gate Yard
    description: >-
      Cartwheels have worn two grooves across the cobbles, deep enough to float a toy boat, and
      one is afloat in them now. The lost property office is west and the drill hall east.
      North, a passage leads on towards the noise of the city.
    at: [0, 1]
    exits: {north: passage, east: drill, south: arch, west: lost}
    outdoors: true
    safe: true
    details:
      boat: Folded from a tax demand. It is making good time.

  lost:
    title: Lost Property
    description: >-
      A century of things put down for a moment stands on shelves to the ceiling: hats,
      crutches, a harp, one stilt. Whatever goes unclaimed for ten years is given to newcomers.
      A ladder goes up through the shelves and a trapdoor lies in the floor.
    at: [-1, 1]
    exits:
      east: yard
      up: attic
      down: {to: cellar, door: {name: trapdoor}}
    safe: true
    details:
      shelves stilt harp: >-
        The label on the stilt says: Owner seen leaving, at speed, in circles.
    items: [{item: cudgel, count: 5}, {item: jerkin, count: 5}, {item: candle, count: 5}]

  attic:
    title: Among the Umbrellas
    description: >-
      They hang from the rafters in their hundreds, furled and black, like a roost. When the
      wind gets under the slates they all turn a little to face it.
    at: [-1, 1, 1]
    exits: {down: lost}
    items: [{item: hatbox, contents: [hat]}]

  cellar:
    title: The Records Cellar
    description: >-
      Your light finds ledgers, stacked into walls and corridors. Everyone who ever came through
      the gate is written here, and the damp is slowly reading its way through them. Something
      has been chewing at the names beginning with M.
    at: [-1, 1, -1]
    exits:
      up: {to: lost, door: {name: trapdoor}}
    dark: true
    items: [{item: forms, contents: [{item: form, count: 5}]}]

  drill:
    title: The Drill Hall
    description: >-
      Sawdust, sweat and liniment. A painted line on the floor shows where to stand, and a dent
      in the far wall shows what comes of standing elsewhere. The mess is south, and a stair
      climbs to the wall.
    at: [1, 1]
    exits: {south: mess, west: yard, up: stair}
    npcs: [sergeant, {npc: dummy, count: 3}]

  mess:
    title: The Guards' Mess
    description: >-
      One long table, carved all over with initials and opinions. The stew has been on the fire
      since before the king left, and is added to daily. It is a good place to {bold}rest{/}.
    at: [1, 0]
    exits: {north: drill}
    safe: true
    restful: true
    items: [stew]

  stair:
    title: The Wall Stair
    description: >-
      The steps wind the wrong way, to hamper a right-handed attacker. As no attacker has ever
      come, they have only hampered the soup. Daylight falls from the west.
    at: [1, 1, 1]
    exits: {west: wall, down: drill}

  wall:
    title: On the Wall
    description: >-
      All Crownhold lies north of you, roof behind roof, up to a palace with no flag. West are
      green downs and a dark line of forest; east, masts and a glitter of sea. Far beyond the
      palace the land turns brown and empty, and belongs to whoever wants it.
    at: [0, 1, 1]
    exits: {east: stair}
    outdoors: true
    night: >-
      Crownhold is a spill of lamps below you, with a dark gap where the palace stands. Out to
      the east, where the sea must be, there ought to be a lighthouse burning. There is not.

  passage:
    title: The Queue
    description: >-
      Brass posts and a red rope fold this short passage into a quarter of a mile. There is
      nobody in the queue, but you find that you have walked the whole of it anyway. The
      registry is east, and the city north.
    at: [0, 2]
    exits: {north: capital/south-way, east: registry, south: yard}
    safe: true

  registry:
    title: The Registry
    description: >-
      Pigeonholes cover three walls, and a few have pigeons. Behind a desk like a fortification,
      the realm finds out who you are. A placard lists what you may put down for yourself.
    at: [1, 2]
    exits: {west: passage}
    safe: true
    details:
      placard: >-
        Type {bold}race{/} and {bold}class{/} to see what you may be. Choose with care: after
        level 3 the ink is dry.
    npcs: [registrar]

items:
  stone: {name: a stone, keywords: [stone], description: It has been kicked here from a long way off.}
  cudgel: {name: an ash cudgel, damage: 1d5, attack: blow, description: Unclaimed and still a little angry.}
  jerkin: {name: a patched jerkin, wear: body, armour: 3, description: More patch than jerkin.}
  candle: {name: a stub of candle, light: true, description: It has looked about to go out for years.}
  hatbox: {name: a striped hatbox, fixed: true, container: {holds: 3, lid: closed}}
  hat: {name: a feathered hat, wear: head, armour: 1, description: The feather has seen things.}
  forms:
    name: a tin deed box
    fixed: true
    here: A tin deed box sits on a stack of ledgers.
    container: {lid: closed}
  form:
    name: an entry form
    description: >-
      Name. Purpose of visit. Are you, or have you ever been, the king? (If yes, see a clerk.)
  stew:
    name: the perpetual stew
    here: A pot of stew mutters over the fire. You could eat some.
    fixed: true
    eat: {heal: 10, text: It tastes of everything.}
  pass:
    name: a citizen's pass
    wear: neck
    armour: 1
    description: A brass tag on a cord. It says that the bearer is here, which is hard to dispute.

npcs:
  usher:
    name: the usher
    here: The usher waits beside the arch, looking out for new faces.
    description: >-
      A small, tidy woman who has welcomed ninety thousand people and remembers the rude ones.
    talk: >-
      Type 'quest' to see what comes next, and 'help' if you are stuck. The city is straight
      north whenever you want it.
    topics:
      king: He said he was going for a walk. We keep his dinner warm.
      gate doors: No doors, no tolls, no questions. Well, one form.
      kingdom land: >-
        Anyone may found a kingdom out in the Marches. It was his last law. Ask at the Land
        Office.
  sergeant:
    name: Sergeant Oake
    here: Sergeant Oake stands with her arms folded, expecting little.
    description: >-
      She has the nose of someone who learned the hard way and the medals of someone who
      learned.
    level: 15
    peaceful: true
    talk: >-
      'Consider' a thing before you 'kill' it. If it goes badly, 'flee'. Set 'wimpy 10' and your
      legs will decide for you.
    topics:
      death dying: >-
        You wake in the temple, poorer. Half your purse stays where you fell, so use the bank.
      groups: >-
        'Follow' a friend and have them 'group' you. You share the work and the credit.
  dummy:
    name: a straw dummy
    here: A straw dummy sways on its post, asking for it.
    description: Someone has drawn a moustache on it. A weighted arm swings round when it is hit.
    health: 8
    damage: 1
    attack: swinging arm
    experience: 10
  registrar:
    name: the registrar
    here: The registrar holds a pen over an empty line.
    description: Ink to the second knuckle. He looks at people as if checking their spelling.
    peaceful: true
    talk: >-
      The captain of the watch, the ratcatcher and the Land Office all want help. Talk to
      everyone. It is mostly free.

quests:
  papers:
    name: Your Papers, Please
    giver: usher
    offer: >-
      Welcome to Crownhold! You'll need a pass, and for a pass you need a form, and the forms
      are in the cellar. I'll talk you through it.
    steps:
      - goal: Go 'north', then 'west', to Lost Property.
        reach: lost
      - goal: Find a weapon. Type 'get cudgel'.
        fetch: cudgel
      - goal: Type 'wield cudgel'. You may 'get jerkin' and 'wear jerkin' too.
        command: wield
      - goal: The cellar is dark. Type 'get candle'.
        fetch: candle
      - goal: Type 'open trapdoor' and go 'down'.
        reach: cellar
      - goal: Type 'open box', then 'get form from box'.
        fetch: form
        done: A form! You feel more official already.
      - goal: Go 'up', 'east' and 'east' to the drill hall, and 'kill dummy'.
        kill: dummy
        done: Sergeant Oake nods a quarter of an inch.
      - goal: Type 'score' to see how you are.
        command: score
      - goal: Go 'west', 'north' and 'east' to the registry, and type 'class' to pick a calling.
        command: class
      - goal: Pick a 'race' too if you like, then 'give form to registrar'.
        fetch: form
        to: registrar
        done: >-
          The registrar stamps the form, files it, and hands you a pass. "West, then north to
          the square," he says. "Try 'map'. Start with the shepherd, out on the Downs to the
          west, and whenever you are at a loose end, 'quest' will tell you who wants help."
    reward: {experience: 120, coins: 40, items: [pass]}
