package world

import (
	"slices"
	"strings"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// LandPrefix starts the id of each area that a kingdom has built. No file's name can.
const LandPrefix = "kingdom:"

// IsLand reports whether an area, or the room that a Ref names, was built by a kingdom.
func IsLand(idOrRef string) bool { return strings.HasPrefix(idOrRef, LandPrefix) }

// KingdomKey returns the one word that stands for a kingdom's name: iron-hills for The Iron Hills.
func KingdomKey(name string) string {
	words := strings.Fields(strings.ReplaceAll(text.Fold(name), "'", ""))
	if len(words) > 1 && words[0] == "the" {
		words = words[1:]
	}
	return strings.Join(words, "-")
}

// KingdomRules says what kingdoms cost and may build.
type KingdomRules struct {
	FoundLevel int        `yaml:"found_level" doc:"The lowest level that can found a kingdom."`
	FoundCost  int        `yaml:"found_cost" doc:"The coins that founding one costs."`
	RoomCost   int        `yaml:"room_cost" doc:"What digging a room takes from the treasury."`
	MaxTax     int        `yaml:"max_tax" doc:"The highest tax, in percent."`
	Ranks      []Rank     `yaml:"ranks" doc:"The ranks, lowest first. The last is the ruler's."`
	Stages     []Stage    `yaml:"stages" doc:"The stages of development, first to last."`
	Buildings  []Building `yaml:"buildings" doc:"What can be built, by name."`
	Endowment  int        `yaml:"endowment" doc:"How much of the founding cost goes into the new treasury."`
	PerSite    int        `yaml:"per_site" doc:"The most kingdoms that can be founded from one room."`
	ShopMarkup int        `yaml:"shop_markup" doc:"What a kingdom's shop charges, as a percentage of an item's value. The treasury gets what is over 100."`
}

// RankIndex returns a rank's place from the bottom. One that is not in the rules is the lowest.
func (r *KingdomRules) RankIndex(id string) int {
	return max(slices.IndexFunc(r.Ranks, func(rank Rank) bool { return rank.ID == id }), 0)
}

// Building returns the building with that id, or nil.
func (r *KingdomRules) Building(id string) *Building { return byID(r.Buildings, id) }

// StageIndex returns a stage's place from the first. One that is not in the rules is the first.
func (r *KingdomRules) StageIndex(id string) int {
	return max(slices.IndexFunc(r.Stages, func(stage Stage) bool { return stage.ID == id }), 0)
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
