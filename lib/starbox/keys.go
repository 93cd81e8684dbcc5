package starbox

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"

	"go.starlark.net/starlark"
)

// key is a dict's key with its hash.
type key struct {
	starlark.Value // Nil once it is deleted.
	hash           uint32
	next           int32 // The place of the next key in its bucket, plus one.
}

// keyTable holds a dict's keys in the order in which they were added. A deleted key leaves
// a gap, so that the others keep their places.
type keyTable struct {
	keys    []key
	buckets []int32 // The place of each one's first key, plus one.
	gaps    int32
	first   int32 // Before this place there are only gaps.
	// shared is set if many dicts may have this table, as those that one literal makes do.
	// A dict copies it before it adds or deletes a key.
	shared bool
}

var noKeys = &keyTable{buckets: make([]int32, 1), shared: true}

// seed makes only the buckets differ from one process to the next, which no script can see.
var seed = maphash.MakeSeed()

// hashWord hashes a short word itself, in less time than calling maphash takes.
func hashWord(word starlark.String) uint32 {
	const odd = 0x9e3779b97f4a7c15
	var head, rest uint64
	switch n := len(word); {
	case n > 12:
		return uint32(maphash.String(seed, string(word)))
	case n >= 4: // Three runs of four bytes cover it.
		head, rest = fourBytes(word), fourBytes(word[n/2-2:])<<32|fourBytes(word[n-4:])
	case n > 0:
		head = uint64(word[0]) | uint64(word[n/2])<<8 | uint64(word[n-1])<<16
	}
	high, low := bits.Mul64((head<<4|uint64(len(word)))*odd^rest, odd)
	return uint32((high ^ low) >> 32)
}

func fourBytes(s starlark.String) uint64 { return uint64(binary.LittleEndian.Uint32([]byte(s[:4]))) }

func hashInt(n int64) uint32 { return spread(uint32(n ^ n>>32)) }

// spread carries a difference in the low bits into the high ones.
func spread(hash uint32) uint32 { return hash * 0x9e3779b1 }

// hashKey gives equal keys, such as 1 and 1.0, the same hash.
func hashKey(k value) (uint32, error) {
	if word, ok := k.ref.(starlark.String); ok {
		return hashWord(word), nil
	}
	if k.isInt() {
		return hashInt(k.n), nil
	}
	if f, ok := k.float(); ok && f >= -1<<63 && f < 1<<63 {
		return hashInt(int64(f)), nil
	}
	hash, err := k.box().Hash()
	return spread(hash), err
}

// bucket goes by a hash's high bits.
func (t *keyTable) bucket(hash uint32) *int32 {
	return &t.buckets[uint64(hash)*uint64(len(t.buckets))>>32]
}

// chain returns the place of the first key in a hash's bucket, or -1.
func (t *keyTable) chain(hash uint32) int32 { return *t.bucket(hash) - 1 }

// find returns a key's place, or -1.
func (t *keyTable) find(k value, hash uint32) (int, error) {
	for i := t.chain(hash); i >= 0; i = t.keys[i].next - 1 {
		if each := &t.keys[i]; each.hash == hash {
			if k.isInt() {
				if other := unbox(each.Value); other.isInt() && other.n == k.n {
					return int(i), nil
				}
			}
			if equal, err := starlark.Equal(k.box(), each.Value); equal || err != nil {
				return int(i), err
			}
		}
	}
	return -1, nil
}

// findWord is find for a string.
func (t *keyTable) findWord(word starlark.String, hash uint32) int {
	for i := t.chain(hash); i >= 0; i = t.keys[i].next - 1 {
		if each := &t.keys[i]; each.hash == hash {
			if s, ok := each.Value.(starlark.String); ok && s == word {
				return int(i)
			}
		}
	}
	return -1
}

// add appends a key that is not there, to a table that has room for it.
func (t *keyTable) add(k key) {
	head := t.bucket(k.hash)
	k.next, *head = *head, int32(len(t.keys)+1)
	t.keys = append(t.keys, k)
}

func (t *keyTable) delete(place int) {
	link := t.bucket(t.keys[place].hash)
	for int(*link) != place+1 {
		link = &t.keys[*link-1].next
	}
	*link = t.keys[place].next
	t.keys[place] = key{}
	t.gaps++
	for int(t.first) < len(t.keys) && t.keys[t.first].Value == nil {
		t.first++
	}
}

// copied returns the keys without their gaps, in a table with room for so many.
func (t *keyTable) copied(room int) *keyTable {
	made := &keyTable{keys: make([]key, 0, room), buckets: make([]int32, max(2*room, 1))}
	for _, k := range t.keys {
		if k.Value != nil {
			made.add(k)
		}
	}
	return made
}
