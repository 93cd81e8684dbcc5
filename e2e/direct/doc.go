// Package direct tests direct connections to region servers, with real processes.
package direct
