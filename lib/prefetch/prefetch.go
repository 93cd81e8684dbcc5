// Package prefetch asks the processor to start loading memory that is about to be needed.
//
// Between two commands of one player the kernel's socket work empties the caches, so most
// of a command's time is spent waiting for memory. Asking for what a whole batch needs, before
// working on any of it, lets those waits overlap. Nothing here reads or changes a
// value, so nil and stale pointers are harmless, and leaving a call out only costs time.
package prefetch

import "unsafe"

// most is how much of a long slice or string is worth asking for.
const most = 512

// Value asks for what p points to.
func Value[T any](p *T) {
	if p != nil {
		lines(unsafe.Pointer(p), unsafe.Sizeof(*p))
	}
}

// At asks for an element of s, if there is one.
func At[T any](s []T, i int) {
	if i < len(s) {
		Value(&s[i])
	}
}

// Slice asks for the first elements of s.
func Slice[T any](s []T) {
	if len(s) > 0 {
		lines(unsafe.Pointer(&s[0]), min(uintptr(len(s))*unsafe.Sizeof(s[0]), most))
	}
}

// String asks for the start of s.
func String(s string) {
	if s != "" {
		lines(unsafe.Pointer(unsafe.StringData(s)), min(uintptr(len(s)), most))
	}
}

// Behind asks for the first size bytes behind the pointer that an interface holds.
func Behind(v any, size uintptr) {
	if p := (*[2]unsafe.Pointer)(unsafe.Pointer(&v))[1]; p != nil {
		lines(p, size)
	}
}
