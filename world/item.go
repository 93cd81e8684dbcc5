package world

// Item is a prototype. What it can do follows from the keys it has: damage
// makes a weapon, container a container, eat makes food.
type Item struct {
	ID          string     `yaml:",key"`
	Ref         Ref        `yaml:"-" msg:"-"`
	Name        string     `yaml:"name,short,required" doc:"What it is called, with its article, such as a stone."`
	Keywords    []string   `yaml:"keywords" doc:"The words that name it. Default: the words of its name."`
	Here        string     `yaml:"here" doc:"Its line in a room. Default: its name and 'is here'."`
	Description string     `yaml:"description" doc:"What a player sees on looking at it or reading it."`
	Details     []Detail   `yaml:"details" doc:"Parts of it to look at, by their keywords."`
	Value       int        `yaml:"value" doc:"Its price in coins. Shops do not buy what has none."`
	Level       int        `yaml:"level" doc:"The lowest level that can wear or wield it."`
	Fixed       bool       `yaml:"fixed" doc:"It cannot be picked up."`
	Wear        string     `yaml:"wear" rule:"slot" doc:"Where it is worn. Default for a weapon: wield."`
	Damage      Dice       `yaml:"damage" doc:"Makes it a weapon: the damage of a blow, such as 1d6+1."`
	Attack      string     `yaml:"attack" doc:"What its blow is called, such as slash."`
	Armour      int        `yaml:"armour" signed:"true" doc:"Protection while it is worn. Each point makes a hit 1% less likely."`
	Bonus       *Bonus     `yaml:"bonus" doc:"What else it adds while worn."`
	Light       bool       `yaml:"light" doc:"It lights the room, whether carried or lying there."`
	Container   *Container `yaml:"container" doc:"Makes it a container."`
	Eat         *Effect    `yaml:"eat" doc:"Makes it food: what eating it does."`
	Drink       *Effect    `yaml:"drink" doc:"Makes it a drink or potion: what drinking it does. A fixed one never runs dry."`
	Use         *Effect    `yaml:"use" doc:"Makes it a scroll or charm: what using it does. It is used up unless fixed."`
	Coins       int        `yaml:"coins" doc:"Makes it money: it turns into this many coins when picked up."`
}

// Container is what lets an item hold others.
type Container struct {
	Holds     int    `yaml:"holds,short" doc:"How many items fit. Default: 20."`
	Lid       string `yaml:"lid" enum:"open,closed,locked" doc:"Gives it a lid, and says how a reset leaves it."`
	Key       Ref    `yaml:"key" ref:"item" doc:"The item that locks and unlocks it."`
	Pickproof bool   `yaml:"pickproof" doc:"The lock cannot be picked."`
}

// Effect is what eating, drinking or using an item does.
type Effect struct {
	Heal   Dice     `yaml:"heal,short" doc:"Health restored."`
	Mana   Dice     `yaml:"mana" doc:"Mana restored."`
	Spells []string `yaml:"spells" rule:"spell" doc:"Spells cast on the user, or on the user's enemy if they do harm."`
	Text   string   `yaml:"text" doc:"What the user is told."`
}

// Bonus adds to a character's figures.
type Bonus struct {
	Strength     int `yaml:"strength" signed:"true" doc:"Every two points add 1 to the damage of a blow."`
	Dexterity    int `yaml:"dexterity" signed:"true" doc:"Each point adds 1% to hitting and to not being hit."`
	Constitution int `yaml:"constitution" signed:"true" doc:"Each point adds 3% to health."`
	Intelligence int `yaml:"intelligence" signed:"true" doc:"Each point adds 3% to mana and to the strength of spells."`
	Health       int `yaml:"health" signed:"true" doc:"Added to the most health."`
	Mana         int `yaml:"mana" signed:"true" doc:"Added to the most mana."`
	Hit          int `yaml:"hit" signed:"true" doc:"Added to the chance to hit, in percent."`
	Damage       int `yaml:"damage" signed:"true" doc:"Added to the damage of a blow."`
	Armour       int `yaml:"armour" signed:"true" doc:"Taken from the chance to be hit, in percent."`
}

// Wield is the slot that holds a weapon.
const Wield = "wield"

// Slot returns where the item is worn, or "" if it cannot be.
func (i *Item) Slot() string {
	if i.Wear == "" && !i.Damage.IsZero() {
		return Wield
	}
	return i.Wear
}

// Kind sorts the item into one of the kinds that a shop may buy.
func (i *Item) Kind() string {
	switch {
	case !i.Damage.IsZero():
		return "weapon"
	case i.Container != nil:
		return "container"
	case i.Light:
		return "light"
	case i.Wear != "":
		return "armour"
	case i.Eat != nil:
		return "food"
	case i.Drink != nil:
		return "potion"
	case i.Use != nil:
		return "scroll"
	}
	return "other"
}
