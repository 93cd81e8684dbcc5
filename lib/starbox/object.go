package starbox

import (
	"fmt"
	"sync"

	"go.starlark.net/starlark"
)

// Name is the name of an attribute as a small number, so that finding it takes no hashing.
// The numbers differ from one process to the next: never store or send one.
type Name int32

var names struct {
	sync.RWMutex
	numbers map[string]Name
	words   []string
}

// Intern returns the number of a name, and gives it one if it has none.
func Intern(word string) Name {
	names.Lock()
	defer names.Unlock()
	name, known := names.numbers[word]
	if !known {
		if names.numbers == nil {
			names.numbers = map[string]Name{}
		}
		name = Name(len(names.words))
		names.numbers[word], names.words = name, append(names.words, word)
	}
	return name
}

// interned is Intern for a word that a running script made up, which must not fill the table.
func interned(word string) (Name, bool) {
	names.RLock()
	defer names.RUnlock()
	name, known := names.numbers[word]
	return name, known
}

func (n Name) String() string {
	names.RLock()
	defer names.RUnlock()
	return names.words[n]
}

// Table maps names to values, for the fields or methods of an Object.
type Table[T any] []T

// Put sets a name's value.
func (t *Table[T]) Put(word string, value T) {
	name := int(Intern(word))
	*t = append(*t, make([]T, max(name+1-len(*t), 0))...)
	(*t)[name] = value
}

// Get returns a name's value, or the zero value.
func (t Table[T]) Get(name Name) (value T) {
	if int(name) < len(t) {
		return t[name]
	}
	return value
}

// Object is a value of the host's. It does the job of starlark.HasAttrs, without a search
// by string and without making a bound method for each call.
type Object interface {
	starlark.Value
	// Field returns nil, nil if there is no such field.
	Field(m *Machine, name Name) (starlark.Value, error)
	// Method returns nil if there is no such method.
	Method(name Name) Method
	// AttrNames lists fields and methods, for dir and for hints about spelling.
	AttrNames() []string
}

// Assignable is an Object whose fields scripts may set.
type Assignable interface {
	Object
	Assign(m *Machine, name Name, value starlark.Value) error
}

// Lister is an Object with fields that are a new list at each reading. A loop over one of those
// needs only its elements.
type Lister interface {
	Object
	// Elements is [Object.Field] without the list, or false for any other field. The machine copies them at once.
	Elements(m *Machine, name Name) (elements []starlark.Value, isList bool, err error)
}

// Method is a method of an Object. A nil result means None. The machine reuses args and
// kwargs when it returns: it may keep the values in them, but not the slices.
type Method func(m *Machine, self starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error)

// Builtin is a function of the host's, or a method bound to its Object.
type Builtin struct {
	name string
	self starlark.Value
	run  Method
	// quick, unless nil, is tried first.
	quick shortcut
}

// NewBuiltin makes a function for scripts to call. It is run as a Method whose self is nil.
func NewBuiltin(name string, run Method) *Builtin { return &Builtin{name: name, run: run} }

// Name returns the name that it was given.
func (b *Builtin) Name() string { return b.name }

// Type implements starlark.Value.
func (b *Builtin) Type() string { return "builtin_function_or_method" }

// Truth implements starlark.Value.
func (b *Builtin) Truth() starlark.Bool { return true }

// Hash implements starlark.Value.
func (b *Builtin) Hash() (uint32, error) { return starlark.String(b.name).Hash() }

// Freeze freezes what a method would change.
func (b *Builtin) Freeze() {
	if b.self != nil {
		b.self.Freeze()
	}
}

func (b *Builtin) String() string {
	if b.self != nil {
		return fmt.Sprintf("<built-in method %s of %s value>", b.name, b.self.Type())
	}
	return fmt.Sprintf("<built-in function %s>", b.name)
}

// CallInternal lets the library's built-ins call it.
func (b *Builtin) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	result, err := b.run(MachineOf(thread), b.self, args, kwargs)
	if result == nil {
		result = starlark.None
	}
	return result, err
}
