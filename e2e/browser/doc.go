// Package browser tests the web client, the presence mesh and the dashboard in real
// Chromium, and their protocol without it.
package browser
