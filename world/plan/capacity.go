package plan

import "fmt"

// A Capacity says, in players, when a server should shed rooms and when it may take more.
type Capacity struct {
	Merge int `json:"merge"` // a merge may fill it up to here
	Split int `json:"split"` // it is overloaded from here on
	Sim   int `json:"sim"`   // the most that it can hold
}

// Check refuses capacities that are in the wrong order.
func (c Capacity) Check() error {
	if c.Merge < 0 || c.Merge >= c.Split || c.Split > c.Sim {
		return fmt.Errorf("capacities are in the wrong order (merge %d, split %d, sim %d): "+
			"they must be 0 <= --merge-capacity < --split-capacity <= --sim-capacity", c.Merge, c.Split, c.Sim)
	}
	return nil
}

// most is the most players with which a server is not overloaded.
func (c Capacity) most() float64 { return float64(c.Split - 1) }

// comfortable is where a split aims to leave a server: far from both thresholds.
func (c Capacity) comfortable() float64 { return min(float64(c.Merge+c.Split)/2, c.most()) }

// takes reports whether a server with that load may take more players in a merge. Beyond
// the merge capacity it still takes a handful, or a neighbour that is all but empty would
// never be given back.
func (c Capacity) takes(load, more float64) bool {
	return load+more <= float64(c.Merge) || more <= float64(c.Merge)/10 && load+more <= c.comfortable()
}
