// Package cluster tests real agents and servers as they start, stop, die and freeze.
package cluster
