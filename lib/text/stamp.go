package text

import "time"

// Stamp is a moment as players are shown it, whose time zones are not known.
func Stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
