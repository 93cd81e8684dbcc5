# Laid over the default rules. Creatures here are tougher than the defaults and teach less, so
# that equipment, skills and potions matter, and levels come from the quests as a whole.
numbers:
  npc_health: 20
  npc_damage: 130
  kill_experience: 13
