package world

// KingdomRules says what kingdoms cost and may build.
type KingdomRules struct {
	FoundLevel int        `yaml:"found_level" doc:"The lowest level that can found a kingdom."`
	FoundCost  int        `yaml:"found_cost" doc:"The coins that founding one costs."`
	RoomCost   int        `yaml:"room_cost" doc:"What digging a room takes from the treasury."`
	MaxTax     int        `yaml:"max_tax" doc:"The highest tax, in percent."`
	Ranks      []Rank     `yaml:"ranks" doc:"The ranks, lowest first. The last is the ruler's."`
	Stages     []Stage    `yaml:"stages" doc:"The stages of development, first to last."`
	Buildings  []Building `yaml:"buildings" doc:"What can be built, by name."`
}

// Rank is a citizen's standing.
type Rank struct {
	ID  string   `yaml:",key"`
	May []string `yaml:"may" enum:"invite,build,spend,banish,promote,tax,diplomacy" doc:"What this rank may do, beyond what lower ranks may."`
}

// Stage is a step in a kingdom's development.
type Stage struct {
	ID     string `yaml:",key"`
	Cost   int    `yaml:"cost" doc:"What reaching it takes from the treasury."`
	Rooms  int    `yaml:"rooms" doc:"The most rooms a kingdom may then have."`
	Guards int    `yaml:"guards" doc:"The most guards it may then post."`
}

// Building is something a kingdom can put in one of its rooms.
type Building struct {
	ID          string `yaml:",key"`
	Description string `yaml:"description" doc:"One line for the list of buildings."`
	Stage       string `yaml:"stage" rule:"stage" doc:"The stage that unlocks it. Default: the first."`
	Cost        int    `yaml:"cost" doc:"What it takes from the treasury."`
	Gives       string `yaml:"gives,required" enum:"gate,guard,shop,bank,board,restful,safe,recall" doc:"What it adds to the room."`
	Level       int    `yaml:"level" doc:"For a guard, its level."`
}
