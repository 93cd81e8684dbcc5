// Package simulation holds the test that defines the product: every run on many servers
// equals some run on one, nothing is made or lost, and nothing that a player was shown is
// missing after a power failure.
//
// Each seed has several players type at random, all at once, while rooms migrate and
// servers die. A failure prints its seed; -first SEED -runs 1 plays it again.
package simulation
