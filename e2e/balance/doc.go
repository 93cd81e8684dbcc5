// Package balance tests placing, splitting and merging regions, and the console: on the
// rig where time matters, and on real processes.
package balance
