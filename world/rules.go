package world

// Rules is rules.yaml: the game's numbers and lists. A number that a world
// leaves out keeps its default; a list that it gives replaces the default list.
type Rules struct {
	Numbers  Numbers      `yaml:"numbers" doc:"The figures behind time, combat and trade."`
	Levels   []int        `yaml:"levels" doc:"The total experience needed for level 2, level 3 and so on."`
	Slots    []string     `yaml:"slots" doc:"Where equipment is worn. A slot listed twice holds two items."`
	Races    []Race       `yaml:"races" doc:"The races to choose from, by name."`
	Classes  []Class      `yaml:"classes" doc:"The classes to choose from, by name."`
	Skills   []Ability    `yaml:"skills" doc:"Skills, by the verb that uses them."`
	Spells   []Ability    `yaml:"spells" doc:"Spells, by name."`
	Socials  []Social     `yaml:"socials" doc:"Gestures, by verb."`
	Channels []Channel    `yaml:"channels" doc:"World-wide channels, by verb."`
	Kingdoms KingdomRules `yaml:"kingdoms" doc:"What kingdoms cost and may build."`
}

// Numbers are the figures behind time, combat and trade.
type Numbers struct {
	Heartbeat       Span `yaml:"heartbeat" doc:"The length of a round of combat."`
	Reset           Span `yaml:"reset" doc:"How often an area resets unless it says otherwise."`
	Day             Span `yaml:"day" doc:"The length of a game day."`
	Dawn            int  `yaml:"dawn" doc:"The hour at which day begins."`
	Dusk            int  `yaml:"dusk" doc:"The hour at which night begins."`
	Recovery        Span `yaml:"recovery" doc:"How long health and mana take to come back from nothing."`
	RestFactor      int  `yaml:"rest_factor" doc:"How many times faster they come back at rest."`
	CorpseLasts     Span `yaml:"corpse_lasts" doc:"How long an NPC's corpse and what is in it remain."`
	CarryLimit      int  `yaml:"carry_limit" doc:"The most items a player can carry, counting those in containers."`
	StartCoins      int  `yaml:"start_coins" doc:"A new character's coins."`
	Health          int  `yaml:"health" doc:"A player's health at level 1."`
	HealthPerLevel  int  `yaml:"health_per_level" doc:"Health gained with each level, before the class adds its own."`
	Mana            int  `yaml:"mana" doc:"A player's mana at level 1."`
	ManaPerLevel    int  `yaml:"mana_per_level" doc:"Mana gained with each level, before the class adds its own."`
	Unarmed         Dice `yaml:"unarmed" doc:"The damage of a bare hand."`
	HitChance       int  `yaml:"hit_chance" doc:"The chance, in percent, to hit an equal without armour."`
	HitPerLevel     int  `yaml:"hit_per_level" doc:"What each level of difference adds to that chance."`
	FleeChance      int  `yaml:"flee_chance" doc:"The chance, in percent, that fleeing works."`
	WanderChance    int  `yaml:"wander_chance" doc:"The chance, in percent, that a wandering NPC moves on a heartbeat."`
	IdleChance      int  `yaml:"idle_chance" doc:"The chance, in percent, that an NPC shows an idle line on a heartbeat."`
	AbilityChance   int  `yaml:"ability_chance" doc:"The chance, in percent, that an NPC uses an ability in a round."`
	NPCHealth       int  `yaml:"npc_health" doc:"An NPC's health for each of its levels."`
	NPCDamage       int  `yaml:"npc_damage" doc:"An NPC's damage for each of its levels, in hundredths, on top of a bare hand's."`
	KillExperience  int  `yaml:"kill_experience" doc:"Experience for each level of an NPC killed."`
	GroupBonus      int  `yaml:"group_bonus" doc:"Extra experience, in percent, for each further member who shares a kill."`
	DeathExperience int  `yaml:"death_experience" doc:"The percentage of progress towards the next level that death costs."`
	DeathCoins      int  `yaml:"death_coins" doc:"The percentage of carried coins left behind at death."`
	ShopPays        int  `yaml:"shop_pays" doc:"What shops pay, as a percentage of an item's value."`
	TravelMana      int  `yaml:"travel_mana" doc:"The mana that summon and teleport cost."`
}

// Race is a people that a player may belong to.
type Race struct {
	ID          string `yaml:",key"`
	Description string `yaml:"description" doc:"One line for the list of races."`
	Bonus       Bonus  `yaml:"bonus" doc:"What it adds to a character."`
	SeesInDark  bool   `yaml:"sees_in_dark" doc:"It needs no light."`
}

// Class is a calling that a player may follow.
type Class struct {
	ID             string   `yaml:",key"`
	Description    string   `yaml:"description" doc:"One line for the list of classes."`
	Bonus          Bonus    `yaml:"bonus" doc:"What it adds to a character."`
	HealthPerLevel int      `yaml:"health_per_level" doc:"Extra health for each level."`
	ManaPerLevel   int      `yaml:"mana_per_level" doc:"Extra mana for each level."`
	Learns         []Lesson `yaml:"learns" doc:"Its skills and spells, each with the level at which it comes."`
}

// Lesson is a skill or spell that a class learns.
type Lesson struct {
	Ability string `yaml:",key" rule:"ability"`
	Level   int    `yaml:"level,short" doc:"The level at which it is learned."`
}

// Ability is a skill or a spell. One that does damage, stuns or is hostile is
// aimed at an enemy; any other at its user or a friend.
type Ability struct {
	ID          string `yaml:",key"`
	Description string `yaml:"description" doc:"One line for the list of skills or spells."`
	Mana        int    `yaml:"mana" doc:"Its cost in mana."`
	Cooldown    Span   `yaml:"cooldown" doc:"How long before it can be used again. Default: one heartbeat."`
	Damage      Dice   `yaml:"damage" doc:"The damage it does."`
	Heal        Dice   `yaml:"heal" doc:"The health it restores."`
	PerLevel    int    `yaml:"per_level" doc:"Added to damage or healing for each of the user's levels, in hundredths."`
	Hostile     bool   `yaml:"hostile" doc:"It is an attack even though it does no damage."`
	Opener      bool   `yaml:"opener" doc:"It can only start a fight."`
	Lasts       Span   `yaml:"lasts" doc:"How long its bonus and condition last."`
	Bonus       Bonus  `yaml:"bonus" doc:"What it adds to its target while it lasts, or always if it is passive."`
	Condition   string `yaml:"condition" enum:"light,stun,poison,haste" doc:"While it lasts the target glows, cannot strike, takes its damage again each round of a fight, or strikes twice."`
	Cures       bool   `yaml:"cures" doc:"It ends hostile effects."`
	Passive     bool   `yaml:"passive" doc:"It is always at work once learned."`
	Text        string `yaml:"text" doc:"What its target is told."`
	Fades       string `yaml:"fades" doc:"What its target is told when it ends."`
}

// Social is a gesture. In its lines $actor and $target stand for names, and
// $Actor and $Target for the same with a capital.
type Social struct {
	ID       string `yaml:",key"`
	You      string `yaml:"you,required" doc:"What the actor sees with no target."`
	Others   string `yaml:"others,required" doc:"What others see with no target. $Actor is the actor's name."`
	YouAt    string `yaml:"you_at" doc:"What the actor sees with a target. $target is its name."`
	Target   string `yaml:"target" doc:"What the target sees."`
	OthersAt string `yaml:"others_at" doc:"What others see with a target."`
}

// Channel is a world-wide conversation.
type Channel struct {
	ID          string `yaml:",key"`
	Description string `yaml:"description,short" doc:"What it is for."`
	Anonymous   bool   `yaml:"anonymous" doc:"Speakers are not named."`
	Staff       bool   `yaml:"staff" doc:"Only wizards and admins are on it."`
}

// Harmful reports whether using the ability is an attack.
func (a *Ability) Harmful() bool { return a.Hostile || !a.Damage.IsZero() }
