# Chance is all but taken out, so that a transcript shows the rule and not the dice.
numbers:
  start_coins: 100
  unarmed: 2
  hit_chance: 200
  flee_chance: 100
  wander_chance: 100
  idle_chance: 100
  ability_chance: 100
  carry_limit: 12
