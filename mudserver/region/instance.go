package region

import (
	"errors"
	"maps"
	"slices"

	"github.com/kingsgate-mud/kingsgate/world"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

// instance is a private copy of an area that this server holds, whole.
type instance struct {
	wire.Instance
	anchor *Room // It counts the ids made anywhere in the instance.
	slots  map[world.RoomID]*slot
	detour uint64 // What each slot starts with.
}

// instances is all that a server holds.
type instances struct {
	byID   map[world.InstanceID]*instance
	byHost map[world.RoomID]map[world.InstanceID]*instance
	// elsewhere is the one slot for every room of every other instance.
	elsewhere slot
}

var errNoInstance = errors.New("a grant has part of an instance without the instance")

func (r *Region) instanceSlot(id world.RoomID) *slot {
	in := r.instances.byID[id.Instance()]
	if in == nil || in.anchor.record.collected {
		return &r.instances.elsewhere
	}
	s := in.slots[id]
	if s == nil {
		s = &slot{owned: true, detour: in.detour}
		in.slots[id] = s
	}
	return s
}

// acceptInstances takes those of a grant, ahead of their records.
func (r *Region) acceptInstances(g *wire.Grant) error {
	for _, granted := range g.Instances {
		r.hold(granted)
	}
	missing := func(id world.RoomID) bool { return id.Instance() != 0 && !r.Holds(id) }
	if slices.ContainsFunc(g.Records, func(record wire.Record) bool { return missing(world.RoomID(record.ID)) }) ||
		slices.ContainsFunc(g.Characters, func(c wire.Character) bool { return missing(c.Room) }) {
		return errNoInstance
	}
	return nil
}

// hold takes an instance, unless its host has just been released: the agent then grants
// both to the next owner.
func (r *Region) hold(granted wire.Instance) {
	all := &r.instances
	if granted.ID == 0 || all.byID[granted.ID] != nil || !r.Holds(granted.Host) {
		return
	}
	if all.byID == nil {
		all.byID, all.byHost = map[world.InstanceID]*instance{}, map[world.RoomID]map[world.InstanceID]*instance{}
	}
	if all.byHost[granted.Host] == nil {
		all.byHost[granted.Host] = map[world.InstanceID]*instance{}
	}
	in := &instance{Instance: granted, anchor: r.newRoom(granted.Anchor()), detour: all.elsewhere.detour}
	in.slots = map[world.RoomID]*slot{in.Anchor(): {room: in.anchor, owned: true, detour: in.detour}}
	all.byID[in.ID], all.byHost[in.Host][in.ID] = in, in
}

// releaseHosted forgets the instances that go with a room.
func (r *Region) releaseHosted(host world.RoomID) {
	for _, in := range r.instances.byHost[host] {
		for _, s := range in.slots {
			r.instances.elsewhere.detour = max(r.instances.elsewhere.detour, s.detour)
			r.vacate(s)
		}
		delete(r.instances.byID, in.ID)
	}
	delete(r.instances.byHost, host)
}

// rooms returns those that have been touched, in order.
func (in *instance) rooms() (rooms []*Room) {
	for _, id := range slices.Sorted(maps.Keys(in.slots)) {
		if room := in.slots[id].room; room != nil && room != in.anchor {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// evictRemovedCopies clears, in each instance of an edited area, the rooms that it has lost.
func (r *Region) evictRemovedCopies(before *world.Area) {
	if !slices.ContainsFunc(before.Rooms, func(room world.Room) bool { return r.world.RoomByNum(room.Num) == nil }) {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(r.instances.byID)) {
		if r.instances.byID[id].Area == before.ID {
			r.evictIfRemovedIn(id)
		}
	}
}

// mayHoldBelongings is for a copy of a room that its area has lost, which nobody could reach
// again. If the whole area is gone, all is kept as it is for when that is put back.
func (r *Region) mayHoldBelongings(room *Room) bool {
	in := r.instances.byID[room.ID.Instance()]
	return in != nil && len(room.Floor)+len(room.Claims) > 0 && r.world.Area(in.Area) != nil
}

func (r *Region) evictIfRemovedIn(id world.InstanceID) {
	if in := r.instances.byID[id]; in != nil {
		for _, room := range in.rooms() {
			r.evictIfRemoved(room.ID)
		}
	}
}

// Instance returns the instance that the step's room is in, or nil.
func (t *Turn) Instance() *wire.Instance {
	if id := t.Room.ID.Instance(); id != 0 {
		return &t.region.instances.byID[id].Instance
	}
	return nil
}

// visit notes that a player is in a room. The agent notes the same, for the next grant.
func (r *Region) visit(room world.RoomID) {
	if id := room.Instance(); id != 0 {
		r.instances.byID[id].Visited = true
	}
}

// Unvisited reports whether the step's room is in an instance that no player has been in.
func (t *Turn) Unvisited() bool {
	in := t.Instance()
	return in != nil && !in.Visited
}

// Reach returns the address of a room as seen from here: within an instance, the rooms of
// its area are its own copies, and all others are in the shared world.
func (t *Turn) Reach(to *world.Room) world.RoomID {
	if id := t.Room.ID.Instance(); id != 0 && to.Area == t.Room.Def.Area {
		return to.Num.In(id)
	}
	return to.Num
}

// counter returns the room that counts the ids made in this one, and what they start with.
func (t *Turn) counter() (room *Room, prefix uint64) {
	id := t.Room.ID.Instance()
	if id == 0 {
		return t.Room, uint64(t.Room.ID)
	}
	return t.changeAnchor(), world.MaxRoomID + uint64(id)
}

func (t *Turn) changeAnchor() *Room {
	anchor := t.region.instances.byID[t.Room.ID.Instance()].anchor
	anchor.changed = true
	t.region.touchRoom(anchor)
	return anchor
}

// Debtor returns the room whose budget the step's scripts use. The rooms of an unvisited
// instance share one.
func (t *Turn) Debtor() *Room {
	if t.Unvisited() {
		return t.region.instances.byID[t.Room.ID.Instance()].anchor
	}
	return t.Room
}

// DebtorChanged declares a change to the [Turn.Debtor].
func (t *Turn) DebtorChanged() {
	if t.RoomChanged(); t.Unvisited() {
		t.changeAnchor()
	}
}

// Address is where an event goes: a room, or with a key its copy in the instance that has
// that key, which is made if there is none.
type Address struct {
	Room world.RoomID
	Key  string
}

// message spares an instance the way round by the agent when it names itself. The key stays
// on, in case the instance ends first.
func (a Address) message(t *Turn, topic string) wire.Message {
	if in := t.Instance(); in != nil && a.Key == in.Key {
		if to := t.World.RoomByNum(a.Room); to != nil && to.Area == in.Area {
			return wire.Message{Room: a.Room.In(in.ID), Key: a.Key, Topic: topic}
		}
	}
	return wire.Message{Room: a.Room, Key: a.Key, Topic: topic}
}

func seeksInstance(m *wire.Message) bool { return m.Key != "" && m.Room.Instance() == 0 }

// Diversion is why a message did not reach an instance.
type Diversion uint8

const (
	// InstanceGone is for one that has been collected.
	InstanceGone Diversion = iota + 1
	// InstanceRefused is for one that could not be made.
	InstanceRefused
)

func diversion(m *wire.Message) Diversion {
	switch {
	case !m.Diverted:
		return 0
	case m.Key == "":
		return InstanceGone
	}
	return InstanceRefused
}

// SendAt is [Event.Send] to an address.
func (e Event[T]) SendAt(t *Turn, to Address, payload T) {
	t.post(&posted{Message: to.message(t, e.topic), value: payload})
}
