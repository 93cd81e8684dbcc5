package world

// NPC is a prototype. Figures that are left out follow from its level.
type NPC struct {
	ID          string      `yaml:",key"`
	Ref         Ref         `yaml:"-" msg:"-"`
	Name        string      `yaml:"name,short,required" doc:"What it is called, with any article, such as a grey wolf."`
	Keywords    []string    `yaml:"keywords" doc:"The words that name it. Default: the words of its name."`
	Here        string      `yaml:"here" doc:"Its line in a room. Default: its name and 'is here'."`
	Description string      `yaml:"description" doc:"What a player sees on looking at it."`
	Level       int         `yaml:"level" doc:"How strong it is. Default: 1."`
	Health      int         `yaml:"health" doc:"Its health. Default: by level."`
	Damage      Dice        `yaml:"damage" doc:"The damage of its blow. Default: by level."`
	Attack      string      `yaml:"attack" doc:"What its blow is called, such as bite."`
	Armour      int         `yaml:"armour" signed:"true" doc:"Each point makes a hit on it 1% less likely."`
	Experience  int         `yaml:"experience" doc:"What killing it is worth. Default: by level."`
	Coins       Dice        `yaml:"coins" doc:"The coins it carries, such as 12 or 2d6."`
	Wears       []Ref       `yaml:"wears" ref:"item" doc:"Its equipment. It is seen and can be looted, but does not change the NPC's figures."`
	Carries     []Placement `yaml:"carries" doc:"Its loot."`
	Peaceful    bool        `yaml:"peaceful" doc:"It cannot be attacked. Nor can shopkeepers and quest givers."`
	Aggressive  bool        `yaml:"aggressive" doc:"It attacks players on sight."`
	Wanders     string      `yaml:"wanders" enum:"area,anywhere" doc:"It roams, within its area or anywhere."`
	Flees       int         `yaml:"flees" doc:"It runs away below this percentage of its health."`
	Hunts       bool        `yaml:"hunts" doc:"It chases an enemy who flees."`
	Faction     string      `yaml:"faction" doc:"NPCs of one faction join each other's fights, also from the next room."`
	Guard       bool        `yaml:"guard" doc:"It attacks the enemies of the kingdom that owns its area."`
	Abilities   []string    `yaml:"abilities" rule:"ability" doc:"Skills and spells that it uses in a fight."`
	Shop        *Shop       `yaml:"shop" doc:"Makes it a shopkeeper."`
	Talk        string      `yaml:"talk" doc:"What it says when a player talks to it."`
	Topics      []Topic     `yaml:"topics" doc:"What it says when asked about something, by keywords."`
	Idle        []string    `yaml:"idle" doc:"Lines shown now and then to players in its room."`
}

// Topic is something an NPC can be asked about.
type Topic struct {
	Keywords string `yaml:",key"` // Separated by spaces; the first is shown as a hint.
	Text     string `yaml:"text,short,required" doc:"Its answer."`
}

// Shop is what a shopkeeper trades in.
type Shop struct {
	Sells  []Ref    `yaml:"sells" ref:"item" doc:"Items that are always in stock."`
	Buys   []string `yaml:"buys" enum:"anything,weapon,armour,container,light,food,potion,scroll,other" doc:"The kinds of item it buys."`
	Markup int      `yaml:"markup" doc:"What it charges, as a percentage of an item's value. Default: 100."`
	Pays   int      `yaml:"pays" doc:"What it pays, as a percentage of an item's value. Default: the rules' shop_pays."`
	Hours  []int    `yaml:"hours" doc:"The hours at which it opens and closes, such as [6, 20]. Default: always open."`
}
