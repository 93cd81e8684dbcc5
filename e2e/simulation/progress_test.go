package simulation

import "fmt"

// checkProgress requires, once the faults have stopped, that every typed line was
// answered exactly once.
func checkProgress(r *run) error {
	typed := len(r.players) // Logging in is answered too.
	for _, p := range r.players {
		typed += p.typed
	}
	if r.answered != typed {
		return fmt.Errorf("%d commands were given and %d answered", typed, r.answered)
	}
	return nil
}
