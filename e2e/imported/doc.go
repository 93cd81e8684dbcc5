// Package imported tests that a converted Diku world can be played.
package imported
