# The rules that every world starts from. A world's own rules.yaml is laid over
# these: a number it gives replaces that number, and a list replaces that list.

numbers:
  heartbeat: 2s
  reset: 10m
  day: 48m
  dawn: 6
  dusk: 20
  recovery: 4m
  rest_factor: 5
  corpse_lasts: 5m
  carry_limit: 500
  start_coins: 0
  health: 30
  health_per_level: 8
  mana: 20
  mana_per_level: 3
  unarmed: 1d3
  hit_chance: 75
  hit_per_level: 3
  flee_chance: 75
  wander_chance: 4
  idle_chance: 3
  ability_chance: 25
  npc_health: 14
  npc_damage: 85
  kill_experience: 25
  group_bonus: 20
  death_experience: 25
  death_coins: 50
  shop_pays: 40
  travel_mana: 15

levels: [100, 300, 650, 1200, 2000, 3100, 4500, 6300, 8500, 11200, 14400, 18200, 22600, 27700,
  33500, 40100, 47500, 55800, 65000, 75200, 86400, 98700, 112100, 126700, 142500, 159600, 178000,
  197800, 219000, 241700, 265900, 291700, 319100, 348200, 379000, 411600, 446000, 482300, 520500,
  560700, 602900, 647200, 693600, 742200, 793000, 846100, 901500, 959300, 1019500]

slots: [wield, shield, held, head, neck, neck, body, back, arms, wrist, wrist, hands, finger, finger, waist, legs, feet]

races:
  human:
    description: At home anywhere, and a little good at everything.
    bonus: {strength: 1, dexterity: 1, constitution: 1, intelligence: 1}
  elf:
    description: Quick of hand and mind, but easily bruised.
    bonus: {dexterity: 3, intelligence: 3, constitution: -2}
  dwarf:
    description: Hard to kill, and needs no light underground.
    bonus: {strength: 1, constitution: 3, dexterity: -1}
    sees_in_dark: true
  giant:
    description: Hits very hard. Thinks it over afterwards.
    bonus: {strength: 4, constitution: 3, dexterity: -1, intelligence: -3}

classes:
  warrior:
    description: Stands in front. The most health and the heaviest blows.
    bonus: {strength: 3, constitution: 1}
    health_per_level: 4
    learns: {kick: 1, bash: 3, parry: 5, rally: 7, frenzy: 10, cleave: 14}
  rogue:
    description: Strikes first, is seldom struck, and picks locks.
    bonus: {dexterity: 4, strength: 1}
    health_per_level: 2
    learns: {backstab: 1, pick: 2, dodge: 3, kick: 4, envenom: 6, frenzy: 12}
  mage:
    description: Frail, until the fire starts.
    bonus: {intelligence: 4}
    mana_per_level: 6
    learns: {spark: 1, light: 1, shield: 2, frost: 4, weaken: 6, fireball: 8, haste: 11, lightning: 15}
  cleric:
    description: Heals, blesses, and outlasts.
    bonus: {intelligence: 2, constitution: 2}
    health_per_level: 2
    mana_per_level: 4
    learns: {mend: 1, smite: 1, light: 2, bless: 3, cure: 4, shield: 5, heal: 8, sanctuary: 12}

skills:
  kick: {description: A blow between blows., cooldown: 6s, damage: 1d6, per_level: 60}
  bash:
    description: Knock an enemy off its feet for a round.
    cooldown: 14s
    damage: 1d4
    condition: stun
    lasts: 3s
    text: You are knocked off your feet!
    fades: You find your feet.
  cleave: {description: All you have in one swing., cooldown: 12s, damage: 4d8, per_level: 100}
  backstab: {description: Open a fight with a deep wound., cooldown: 10s, damage: 2d6, per_level: 200, opener: true}
  envenom:
    description: A scratch that goes on hurting.
    cooldown: 20s
    damage: 1d4
    per_level: 30
    condition: poison
    lasts: 12s
    text: The wound burns.
    fades: The burning stops.
  rally:
    description: Catch your breath in the thick of it.
    cooldown: 1m
    heal: 2d8
    per_level: 150
    text: You find your second wind.
  frenzy:
    description: Strike twice a round for a short while.
    cooldown: 1m
    condition: haste
    lasts: 10s
    text: The world slows down around you.
    fades: The world catches up.
  parry: {description: Turn blows aside., passive: true, bonus: {armour: 6}}
  dodge: {description: Be somewhere else., passive: true, bonus: {armour: 8}}
  pick: {description: Open a lock without its key., passive: true}

spells:
  spark: {description: A small hot bolt., mana: 4, damage: 1d8, per_level: 60}
  frost:
    description: Cold that numbs the sword arm.
    mana: 7
    damage: 2d6
    per_level: 70
    bonus: {hit: -10}
    lasts: 10s
    text: Your fingers go numb.
    fades: The feeling comes back to your fingers.
  fireball: {description: What it says., mana: 12, damage: 4d6, per_level: 100}
  lightning: {description: The last word in most arguments., mana: 20, damage: 6d8, per_level: 120}
  smite: {description: A blow from above., mana: 5, damage: 1d6, per_level: 60}
  weaken:
    description: Sap an enemy's strength.
    mana: 8
    hostile: true
    bonus: {strength: -6}
    lasts: 1m
    text: Your arms feel like wet rope.
    fades: Your strength returns.
  poison:
    description: Venom in the blood.
    mana: 8
    damage: 1d3
    condition: poison
    lasts: 12s
    text: You feel very sick.
    fades: The sickness passes.
  light:
    description: Glow in the dark.
    mana: 3
    condition: light
    lasts: 15m
    text: A pale light gathers around you.
    fades: Your light gutters out.
  shield:
    description: Thicken the air against blows.
    mana: 8
    bonus: {armour: 10}
    lasts: 5m
    text: The air hardens around you.
    fades: The air around you softens.
  bless:
    description: Guide a hand in battle.
    mana: 8
    bonus: {hit: 8, damage: 1}
    lasts: 5m
    text: You feel that someone is on your side.
    fades: You are on your own again.
  strength:
    description: Lend an ox's shoulders.
    mana: 10
    bonus: {strength: 4}
    lasts: 5m
    text: Everything looks lighter.
    fades: Things weigh what they used to.
  haste:
    description: Strike twice a round.
    mana: 20
    condition: haste
    lasts: 30s
    text: The world slows down around you.
    fades: The world catches up.
  sanctuary:
    description: A ward that few blows pass.
    mana: 30
    bonus: {armour: 25}
    lasts: 1m
    text: A white stillness settles on you.
    fades: The stillness lifts.
  mend: {description: Close small wounds., mana: 6, heal: 2d6, per_level: 80, text: Your wounds knit.}
  heal: {description: Close great wounds., mana: 16, heal: 5d8, per_level: 150, text: Warmth floods through you.}
  cure: {description: End poison and curses., mana: 6, cures: true, text: You feel clean.}

channels:
  chat: Talk about anything, with everyone.
  newbie: Questions from new players, and answers.
  rumor: {description: Talk without your name on it., anonymous: true}

kingdoms:
  found_level: 5
  found_cost: 500
  endowment: 200
  per_site: 12
  room_cost: 25
  shop_markup: 120
  max_tax: 30
  ranks:
    citizen: {}
    knight: {may: [invite]}
    architect: {may: [build]}
    minister: {may: [spend, banish, promote]}
    monarch: {may: [tax, diplomacy]}
  stages:
    camp: {rooms: 8, guards: 1}
    village: {cost: 500, rooms: 25, guards: 4}
    town: {cost: 2500, rooms: 80, guards: 12}
    city: {cost: 10000, rooms: 250, guards: 40}
    empire: {cost: 50000, rooms: 5000, guards: 200}
  buildings:
    gate: {description: Admits only those of a rank., cost: 50, gives: gate}
    guard: {description: Attacks the kingdom's enemies., cost: 100, gives: guard, level: 10}
    shrine: {description: Where citizens recall to., cost: 100, gives: recall}
    shop: {description: Sells goods for the profit of the treasury., stage: village, cost: 200, gives: shop}
    inn: {description: Wounds heal twice as fast., stage: village, cost: 200, gives: restful}
    board: {description: A message board., stage: village, cost: 50, gives: board}
    bank: {description: Keeps coins safe., stage: town, cost: 500, gives: bank}
    temple: {description: No fight can start here., stage: town, cost: 800, gives: safe}
    champion: {description: A guard to be feared., stage: city, cost: 1500, gives: guard, level: 25}

socials:
  smile:
    you: You smile.
    others: $Actor smiles.
    you_at: You smile at $target.
    target: $Actor smiles at you.
    others_at: $Actor smiles at $target.
  grin:
    you: You grin.
    others: $Actor grins.
    you_at: You grin at $target.
    target: $Actor grins at you.
    others_at: $Actor grins at $target.
  laugh:
    you: You laugh.
    others: $Actor laughs.
    you_at: You laugh at $target.
    target: $Actor laughs at you.
    others_at: $Actor laughs at $target.
  nod:
    you: You nod.
    others: $Actor nods.
    you_at: You nod to $target.
    target: $Actor nods to you.
    others_at: $Actor nods to $target.
  bow:
    you: You bow.
    others: $Actor bows.
    you_at: You bow to $target.
    target: $Actor bows to you.
    others_at: $Actor bows to $target.
  wave:
    you: You wave.
    others: $Actor waves.
    you_at: You wave to $target.
    target: $Actor waves to you.
    others_at: $Actor waves to $target.
  shrug:
    you: You shrug.
    others: $Actor shrugs.
    you_at: You shrug at $target.
    target: $Actor shrugs at you.
    others_at: $Actor shrugs at $target.
  sigh:
    you: You sigh.
    others: $Actor sighs.
    you_at: You sigh at $target.
    target: $Actor sighs at you.
    others_at: $Actor sighs at $target.
  frown:
    you: You frown.
    others: $Actor frowns.
    you_at: You frown at $target.
    target: $Actor frowns at you.
    others_at: $Actor frowns at $target.
  wink:
    you: You wink.
    others: $Actor winks.
    you_at: You wink at $target.
    target: $Actor winks at you.
    others_at: $Actor winks at $target.
  cheer:
    you: You cheer.
    others: $Actor cheers.
    you_at: You cheer $target on.
    target: $Actor cheers you on.
    others_at: $Actor cheers $target on.
  clap:
    you: You clap.
    others: $Actor claps.
    you_at: You applaud $target.
    target: $Actor applauds you.
    others_at: $Actor applauds $target.
  thank:
    you: You thank everyone.
    others: $Actor thanks everyone.
    you_at: You thank $target warmly.
    target: $Actor thanks you warmly.
    others_at: $Actor thanks $target warmly.
  hug:
    you: You look about for someone to hug.
    others: $Actor looks about for someone to hug.
    you_at: You hug $target.
    target: $Actor hugs you.
    others_at: $Actor hugs $target.
  poke:
    you: You poke the air.
    others: $Actor pokes the air.
    you_at: You poke $target in the ribs.
    target: $Actor pokes you in the ribs.
    others_at: $Actor pokes $target in the ribs.
  dance:
    you: You dance a few steps.
    others: $Actor dances a few steps.
    you_at: You whirl $target around.
    target: $Actor whirls you around.
    others_at: $Actor whirls $target around.
  cry:
    you: You burst into tears.
    others: $Actor bursts into tears.
    you_at: You weep all over $target.
    target: $Actor weeps all over you.
    others_at: $Actor weeps all over $target.
  comfort:
    you: You murmur that it will be all right.
    others: $Actor murmurs that it will be all right.
    you_at: You comfort $target.
    target: $Actor comforts you.
    others_at: $Actor comforts $target.
  salute:
    you: You salute.
    others: $Actor salutes.
    you_at: You salute $target.
    target: $Actor salutes you.
    others_at: $Actor salutes $target.
  kneel:
    you: You kneel.
    others: $Actor kneels.
    you_at: You kneel before $target.
    target: $Actor kneels before you.
    others_at: $Actor kneels before $target.
  glare:
    you: You glare at nothing.
    others: $Actor glares at nothing.
    you_at: You glare at $target.
    target: $Actor glares at you.
    others_at: $Actor glares at $target.
  ponder:
    you: You think it over.
    others: $Actor thinks it over.
    you_at: You study $target thoughtfully.
    target: $Actor studies you thoughtfully.
    others_at: $Actor studies $target thoughtfully.
  yawn:
    you: You yawn.
    others: $Actor yawns.
    you_at: You yawn at $target.
    target: $Actor yawns at you.
    others_at: $Actor yawns at $target.
  pat:
    you: You pat your pockets.
    others: $Actor pats a pocket or two.
    you_at: You pat $target on the head.
    target: $Actor pats you on the head.
    others_at: $Actor pats $target on the head.
