package region

import (
	"encoding/json"
	"fmt"

	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// Shared names a table of world-wide state that the agent copies to every server, such
// as kingdoms. Rules read it locally and never change it.
type Shared[T any] string

// Get returns the value under key, or nil.
func (table Shared[T]) Get(t *Turn, key string) *T {
	v := t.region.shared[sharedKey{string(table), key}]
	if v == nil {
		return nil
	}
	decoded, ok := v.decoded.(*T)
	if !ok {
		decoded = new(T)
		if err := json.Unmarshal(v.json, decoded); err != nil {
			panic(fmt.Errorf("shared %s %q: %w", string(table), key, err))
		}
		v.decoded = decoded
	}
	return decoded
}

type sharedKey struct{ table, key string }

type sharedValue struct {
	json    []byte
	decoded any // On first use.
}

func (r *Region) setShared(s wire.Shared) {
	key := sharedKey{s.Table, s.Key}
	if len(s.Value) == 0 {
		delete(r.shared, key)
		return
	}
	r.shared[key] = &sharedValue{json: s.Value}
}
