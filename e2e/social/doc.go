// Package social tests what the agent answers: channels, tells, notes, aliases and help.
package social
