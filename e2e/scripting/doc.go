// Package scripting tests Starlark scripts in play: hooks, verbs, limits and live reloads.
package scripting
