package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world"
)

// objectType is what scripts can do with one kind of thing.
type objectType struct {
	name    string
	index   int
	isThing bool // It has stats.
	members starbox.Table[*member]
	names   []string
}

const typeCount = 8

var (
	eventType  = &objectType{name: "event", index: 0}
	worldType  = &objectType{name: "world", index: 1}
	roomType   = &objectType{name: "room", index: 2}
	placeType  = &objectType{name: "place", index: 3}
	playerType = &objectType{name: "player", index: 4, isThing: true}
	npcType    = &objectType{name: "npc", index: 5, isThing: true}
	itemType   = &objectType{name: "item", index: 6, isThing: true}
	lockType   = &objectType{name: "lock", index: 7}

	objectTypes = [typeCount]*objectType{eventType, worldType, roomType, placeType, playerType, npcType, itemType, lockType}
)

// The members refer to the types, so the two are joined once both exist.
func init() {
	eventType.have(eventMembers())
	worldType.have(worldMembers(), valueMembers(), censusMembers())
	placeType.have(placeMembers())
	roomType.have(placeMembers(), roomMembers())
	playerType.have(thingMembers(), beingMembers(), effectMembers(), playerMembers(), clientMembers())
	npcType.have(thingMembers(), beingMembers(), effectMembers(), npcMembers())
	itemType.have(thingMembers(), itemMembers())
	lockType.have(lockMembers())
}

type members map[string]member

// member is a field or a method.
type member struct {
	get  func(*object) starlark.Value
	list func(*object, []starlark.Value) []starlark.Value // Appends the elements of a field that is a list.
	do   func(*object, arguments) (starlark.Value, error)
	call starbox.Method
	// A steady member follows from the thing's own record and the world's files alone, so a
	// stat that is derived from such members need not be worked out again until they change.
	steady bool
	// ofCarried says that it may follow from what a being carries.
	ofCarried bool
	// An action changes something. Chance is one, but counts against no limit.
	action, isChance bool
}

func field(get func(*object) starlark.Value) member  { return member{get: get} }
func steady(get func(*object) starlark.Value) member { return member{get: get, steady: true} }

func ofCarried(get func(*object) starlark.Value) member {
	return member{get: get, steady: true, ofCarried: true}
}

func query(do func(*object, arguments) (starlark.Value, error)) member { return member{do: do} }
func action(do func(*object, arguments) (starlark.Value, error)) member {
	return member{do: do, action: true}
}

func (kind *objectType) have(groups ...members) {
	for _, group := range groups {
		for name, m := range group {
			if m.do != nil {
				m.call = m.method(name)
			}
			kind.members.Put(name, &m)
			kind.names = append(kind.names, name)
		}
	}
	slices.Sort(kind.names)
	kind.names = slices.Compact(kind.names)
}

func (m member) method(name string) starbox.Method {
	return func(_ *starbox.Machine, self starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		o := self.(*object)
		o.noteRead(&m)
		if m.action && o.h.top.readOnly {
			return nil, fmt.Errorf("%s: %w", name, errReadOnly)
		}
		if m.action && !m.isChance {
			if err := o.h.act(); err != nil {
				return nil, err
			}
		}
		return m.do(o, arguments{name, args, kwargs})
	}
}

// object is a thing of the game as a script holds it. It cannot outlast its step, because
// scripts have nowhere to keep it. One of its parts is set, or none for the room and the world.
type object struct {
	kind *objectType
	h    *host
	engine.Thing
	frame *frame
	place *world.Room
	lock  *engine.Latch
}

func (h *host) being(b engine.Being) starlark.Value {
	if !b.Exists() {
		return starlark.None
	}
	return h.thing(engine.Thing{Being: b})
}

func (h *host) item(item *state.Item) starlark.Value {
	if item == nil {
		return starlark.None
	}
	return h.thing(engine.Thing{Item: item})
}

// thing returns the one object for a being or an item, so that it is equal to itself.
func (h *host) thing(x engine.Thing) *object {
	var kind *objectType
	var kept *any
	switch {
	case x.Item != nil:
		kind, kept = itemType, &x.Item.Object
	case x.NPC != nil:
		kind, kept = npcType, &x.Vitals.Object
	default:
		kind, kept = playerType, &x.Vitals.Object
	}
	o, _ := (*kept).(*object)
	if o == nil {
		o = &object{kind: kind, h: h, Thing: x}
		*kept = o
	}
	return o
}

func (h *host) appendItems(values []starlark.Value, items state.Items) []starlark.Value {
	for _, item := range items {
		values = append(values, h.item(item))
	}
	return values
}

func (o *object) Type() string          { return o.kind.name }
func (o *object) Freeze()               {}
func (o *object) Truth() starlark.Bool  { return true }
func (o *object) Hash() (uint32, error) { return 0, o.cannotBeKept() }

func (o *object) AttrNames() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(o.kind.names, o.h.types[o.kind.index].names))))
}

// String is the thing's name, so that "%s" does what a wizard expects.
func (o *object) String() string {
	if o.kind.isThing {
		return o.nameText()
	}
	return "<" + o.kind.name + ">"
}

func (o *object) nameText() string {
	if o.Item != nil {
		return o.h.t.ItemName(o.Item)
	}
	return o.Name()
}

// elementBytes is charged for each element of a list that a script reads.
const elementBytes = 16

// noteRead keeps track of what a derived stat follows from.
func (o *object) noteRead(m *member) {
	if !m.steady {
		o.h.t.Volatile++
	} else if m.ofCarried && o.h.deriving > 0 && o.Item == nil {
		o.Recall(o.h.t).OfCarried = true
	}
}

// Elements implements [starbox.Lister].
func (o *object) Elements(machine *starbox.Machine, name starbox.Name) ([]starlark.Value, bool, error) {
	m := o.kind.members.Get(name)
	if m == nil || m.list == nil {
		return nil, false, nil
	}
	elements, err := o.list(machine, m)
	return elements, true, err
}

// list returns a list field's elements, which the next call overwrites.
func (o *object) list(machine *starbox.Machine, m *member) ([]starlark.Value, error) {
	h := o.h
	o.noteRead(m)
	h.elements = m.list(o, h.elements[:0])
	return h.elements, machine.Charge(elementBytes * len(h.elements))
}

// Field implements [starbox.Object].
func (o *object) Field(machine *starbox.Machine, name starbox.Name) (starlark.Value, error) {
	h := o.h
	if m := o.kind.members.Get(name); m != nil {
		if m.list != nil {
			elements, err := o.list(machine, m)
			return starlark.NewList(slices.Clone(elements)), err
		} else if m.get == nil {
			return nil, nil
		}
		o.noteRead(m)
		return m.get(o), nil
	}
	d := &h.types[o.kind.index]
	if stat := d.stats.Get(name); stat != nil {
		return h.figureValue(stat, h.t.Read(o.Thing, stat)), nil
	}
	if function := d.derived.Get(name); function != nil {
		if value := h.attribute(o, name, function); value != nil {
			return value, machine.ChargeSteps(effectSteps)
		}
		return nil, fmt.Errorf("%s could not be worked out; see the error before this one", name)
	}
	if o.frame != nil {
		return o.frame.addedField(h, name.String()), nil
	}
	return nil, nil
}

// Method implements [starbox.Object].
func (o *object) Method(name starbox.Name) starbox.Method {
	if method := o.h.types[o.kind.index].methods.Get(name); method != nil {
		return method
	}
	if m := o.kind.members.Get(name); m != nil {
		return m.call
	}
	return nil
}

// Assign implements [starbox.Assignable], for stats.
func (o *object) Assign(_ *starbox.Machine, name starbox.Name, value starlark.Value) error {
	if stat := o.h.types[o.kind.index].stats.Get(name); stat != nil {
		return o.h.assign(o, stat, value)
	}
	return fmt.Errorf("%s.%s is no stat, so it cannot be assigned; use set(), vars, or declare it in rules.yaml", o.kind.name, name)
}

// MarshalJSON refuses to be kept in a variable or passed to a delayed call.
func (o *object) MarshalJSON() ([]byte, error) { return nil, o.cannotBeKept() }

func (o *object) cannotBeKept() error {
	return fmt.Errorf("the %s itself cannot be kept; keep its name or id", o.kind.name)
}
