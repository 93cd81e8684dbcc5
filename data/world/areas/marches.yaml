# Rooms marked "settle" are where players found kingdoms.
name: The Marches
levels: [4, 7]
reset: 5m

rooms:
  track:
    title: The Founders' Track
    description: >-
      The paving gives out after ten yards, as if it had only been seeing you off. A track goes
      north into brown hills. It is lined with things that settlers found they could do without.
    at: [0, 0]
    exits: {north: post, south: capital/north-gate}
    outdoors: true
    terrain: road

  post:
    title: The Last Post
    description: >-
      A trading post made of turf, with a board outside where new kingdoms advertise for
      subjects. Beyond here nothing belongs to anyone. Cairns stand on the skyline to the west,
      the east and far to the north.
    at: [0, 1]
    exits: {north: moss, east: meadow, south: track, west: heath}
    outdoors: true
    safe: true
    no_npcs: true
    terrain: road
    waypoint: marches
    board: kingdoms
    npcs: [trader]

  heath:
    title: Open Heath
    description: >-
      Level, dry and purple to the horizon. It would take a town nicely. You catch yourself
      thinking where the bakery would go.
    at: [-1, 1]
    exits: {east: post, west: spring}
    outdoors: true
    settle: true
    terrain: field
    npcs: [adder]

  spring:
    title: Sweetwater Spring
    description: >-
      Water wells up through white sand, making it dance. Someone has left a tin cup on a stone.
      Great cities have been started on less.
    at: [-2, 1]
    exits: {north: west-cairn, east: heath}
    outdoors: true
    settle: true
    terrain: field

  west-cairn:
    title: The West Cairn
    description: >-
      A heap of stones as high as your head, with a brass survey bolt in the top. Harrow Wood
      lies along the west like a dark coast. Custom asks you to add a stone, and has used them
      all up.
    at: [-2, 2]
    exits: {north: tarn, south: spring, west: birks}
    outdoors: true
    terrain: hills

  birks:
    title: The Wood's Edge
    description: >-
      Young birches are coming out of the forest a few yards each year, like bathers. There is
      timber here, and shelter from the wind, and only a moderate number of wolves.
    at: [-3, 2]
    exits: {east: west-cairn, west: wood/burn}
    outdoors: true
    settle: true
    terrain: forest

  tarn:
    title: Lonely Tarn
    description: >-
      A black lake with one island, and on the island exactly enough room for a castle. A diver
      calls across the water, and waits, and calls again.
    at: [-2, 3]
    exits: {south: west-cairn}
    outdoors: true
    settle: true
    terrain: water

  meadow:
    title: The Wide Meadow
    description: >-
      Deep grass, never mown, on soil like cake. A stream loops through it with no sense of
      urgency. The land is so plainly waiting for a plough that it seems rude to have come
      without one.
    at: [1, 1]
    exits: {east: folly, west: post}
    outdoors: true
    settle: true
    terrain: field
    npcs: [pony]

  folly:
    title: The Kingdom of Gerald
    description: >-
      Four walls, knee high, and a flagpole. It lasted from a Tuesday to the first frost. The
      constitution is still nailed to the gatepost.
    at: [2, 1]
    exits: {north: east-cairn, west: meadow}
    outdoors: true
    terrain: field
    details:
      constitution gatepost: >-
        Article 1. Gerald. Article 2. See Article 1. Below, in pencil: Should have invited some
        people.
    npcs: [gerald]

  east-cairn:
    title: The East Cairn
    description: >-
      This one is built like a chimney, by someone with time on their hands. From beside it you
      can see the sea, and a speck of island with a tower.
    at: [2, 2]
    exits: {north: quarry, east: headland, south: folly}
    outdoors: true
    terrain: hills

  headland:
    title: The Windy Headland
    description: >-
      Cliffs on three sides and a narrow neck on the fourth: a child could defend it. There is a
      cove below that would hold a fleet, if you had a fleet.
    at: [3, 2]
    exits: {west: east-cairn}
    outdoors: true
    settle: true
    terrain: hills

  quarry:
    title: The Old Quarry
    description: >-
      The palace came out of this hole, and you can make out its shape in reverse. Hundreds of
      cut blocks were left over. They lie about in the ragwort, ready for the next one.
    at: [2, 3]
    exits: {south: east-cairn}
    outdoors: true
    settle: true
    terrain: hills
    npcs: [troll]

  moss:
    title: The Quaking Moss
    description: >-
      The track crosses on a raft of sunken brushwood, and the ground nods for yards around at
      every step. Cotton grass marks the places where you should not.
    at: [0, 2]
    exits: {north: avenue, east: ford, south: post, west: cuttings}
    outdoors: true
    terrain: swamp
    npcs: [wisp]

  cuttings:
    title: The Peat Cuttings
    description: >-
      Black trenches, straight as rulers, are filling with water the colour of tea. The cutters
      found a man in one, perfectly preserved, and he has been a nuisance since.
    at: [-1, 2]
    exits: {east: moss}
    outdoors: true
    terrain: swamp
    npcs: [bogman]

  ford:
    title: Raiders' Ford
    description: >-
      The only crossing for miles, with a knoll above it that cries out for a tower. Whoever
      held this place could charge what they liked. Some people are trying it without the tower.
    at: [1, 2]
    exits: {west: moss}
    outdoors: true
    settle: true
    terrain: water
    npcs: [{npc: reiver, count: 2}]

  avenue:
    title: The Avenue of Kings
    description: >-
      Stone kings line the track, thirty to a side, each more weathered than the last until they
      are only tall thoughts. The nearest plinth is empty, with a pair of boots carved on it,
      leaving.
    at: [0, 3]
    exits: {north: barrow, south: moss}
    outdoors: true
    terrain: road

  barrow:
    title: The Long Barrow
    description: >-
      A green hill too regular to be a hill. Three great stones make a doorway in its end, and
      steps go down. The grass nearby is white with frost at all seasons. Paths go round it on
      both sides.
    at: [0, 4]
    exits: {north: scree, east: springs, south: avenue, west: vale, down: undercrown/foot}
    outdoors: true
    no_npcs: true
    terrain: hills
    details:
      doorway stones steps: >-
        Scratched on the lintel: LEVEL 8 AT LEAST, AND BRING A LIGHT. Under that, in another
        hand: AND A FRIEND. Under that, shakily: TWO FRIENDS.

  vale:
    title: The Hidden Vale
    description: >-
      A fold in the hills opens on a little green country with its own weather. Wild plums grow
      along a brook. You could walk by a hundred times and never know it was here.
    at: [-1, 4]
    exits: {east: barrow}
    outdoors: true
    settle: true
    terrain: field
    npcs: [pony]

  springs:
    title: The Smoking Pools
    description: >-
      Hot water steps down the hillside in basins of yellow stone. It smells of eggs and feels
      like forgiveness. A spa town here would never need an army.
    at: [1, 4]
    exits: {west: barrow}
    outdoors: true
    settle: true
    restful: true
    terrain: hills

  scree:
    title: The Scree
    description: >-
      Two steps up, one step down, with a noise like a dropped dresser. Ravens slide past at eye
      level to see how you are getting on.
    at: [0, 5]
    exits: {north: saddle, south: barrow}
    outdoors: true
    terrain: mountain
    npcs: [raven]

  saddle:
    title: The Saddle
    description: >-
      A broad pass between two peaks, with the wind pouring through. North are ranges that no
      one has named. Any road that ever goes there will have to come by here.
    at: [0, 6]
    exits: {south: scree, up: high-cairn}
    outdoors: true
    settle: true
    terrain: mountain

  high-cairn:
    title: The High Cairn
    description: >-
      The top of the realm. All the Marches lie below, vale and tarn and meadow, with no smoke
      rising from any of them yet. Wedged in the cairn is a sandwich paper, a hundred years old,
      neatly folded.
    at: [0, 6, 1]
    exits: {down: saddle}
    outdoors: true
    terrain: mountain
    night: >-
      The stars come down to your feet on every side. Far to the south Crownhold is a pinch of
      embers. Between there and here is a great deal of dark, with room in it for any number of
      lamps.
    details:
      paper sandwich: >-
        Pencilled on it: "Better."

items:
  spear: {name: a reiver's spear, value: 130, damage: 2d5, attack: thrust, level: 4}
  helm: {name: a steel bonnet, value: 140, wear: head, armour: 5, level: 4}
  torc: {name: a peat-stained torc, value: 220, wear: neck, bonus: {strength: 2}}
  maul: {name: a quarry maul, value: 380, damage: 3d5, attack: smash, level: 6, bonus: {hit: -4}}
  flag:
    name: the flag of Gerald
    value: 200
    wear: back
    armour: 4
    bonus: {constitution: 1}
    description: A large G, on a field of tablecloth.

npcs:
  trader:
    name: the trader
    here: The trader leans in the doorway, sizing up your chances.
    talk: Going to be royalty, are we? Most of my customers are. Cash, please.
    topics:
      land: >-
        The heath, the meadow, the tarn, the vale. Anywhere that makes you think "here". Then
        'kingdom found'.
      cairns: >-
        West twice and north. East twice and north. And the high one is straight on past the
        barrow, and up.
    shop: {sells: [capital/pie, capital/red-potion, capital/blue-potion, capital/lantern, helm], buys: [anything]}
  gerald:
    name: Gerald
    here: Gerald sits on the wall, in exile.
    peaceful: true
    talk: Get citizens first. Then a treasury. Then the flag. I did the flag first.
  adder: {name: an adder, here: An adder is using the only warm stone., level: 4, health: 45, attack: bite, abilities: [poison]}
  pony: {name: a wild pony, level: 4, attack: kick, wanders: area, flees: 50}
  raven: {name: a raven, here: A raven is keeping you in mind., level: 5, attack: peck, coins: 3d10}
  wisp: {name: a marsh light, here: A marsh light bobs invitingly., level: 5, health: 55, attack: chill, abilities: [spark], wanders: area}
  bogman: {name: the bog man, here: The bog man creaks like a satchel., level: 6, attack: grip, carries: [torc]}
  reiver: {name: a reiver, here: A reiver sits sharpening a spear., level: 5, faction: reivers, hunts: true, coins: 6d8, wears: [spear]}
  troll: {name: a quarry troll, here: One of the blocks is a troll., level: 8, armour: 8, coins: 10d10, wears: [maul]}

quests:
  gerald:
    name: The Restoration of Gerald
    giver: gerald
    level: 7
    offer: >-
      It wasn't only the frost. The reivers had my treasury, which was a jar, and the troll sat
      on my parliament. A government in exile can offer you little, but it can offer it formally.
    steps:
      - goal: Defeat two reivers at Raiders' Ford, east of the Quaking Moss. They fight as one.
        kill: reiver
        count: 2
      - goal: Defeat the troll in the Old Quarry, north of the east cairn. Bring potions.
        kill: troll
      - goal: Report to Gerald.
        talk: gerald
        done: >-
          Gerald stands up on the wall and declares peace with everyone. Then he sits down
          again. "I find I prefer exile," he says. "You have the flag. Start with citizens."
    reward: {experience: 500, coins: 150, items: [flag]}
