package journal

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func describe(c Changes) ([]string, error) {
	var seen []string
	err := c.Each(func(table string, key, value []byte, deleted bool) {
		seen = append(seen, fmt.Sprintf("%s/%s=%s deleted:%v", table, key, value, deleted))
	})
	return seen, err
}

func TestChangesComeBackInOrder(t *testing.T) {
	var first, second Changes
	first.Put("rooms", []byte("1"), []byte("square"))
	first.Put("bans", nil, nil)
	second.Delete("rooms", []byte("1"))
	got, err := describe(append(first, second...))
	want := []string{"rooms/1=square deleted:false", "bans/= deleted:false", "rooms/1= deleted:true"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestACutChangeIsDamaged(t *testing.T) {
	var c Changes
	c.Put("rooms", []byte("key"), []byte("value"))
	for n := 1; n < len(c); n++ {
		if seen, err := describe(c[:n]); !errors.Is(err, ErrDamaged) || len(seen) > 0 {
			t.Errorf("cut at %d: got %q, %v", n, seen, err)
		}
	}
}

func FuzzEach(f *testing.F) {
	f.Add([]byte("\x02t\x02k\x02v\x02t\x02k\x00"))
	f.Fuzz(func(t *testing.T, input []byte) {
		var again Changes
		_ = Changes(input).Each(func(table string, key, value []byte, deleted bool) {
			if deleted {
				again.Delete(table, key)
			} else {
				again.Put(table, key, value)
			}
		})
		want, _ := describe(input)
		if got, err := describe(again); err != nil || !slices.Equal(got, want) {
			t.Errorf("encoded again: got %q, %v; want %q", got, err, want)
		}
	})
}
