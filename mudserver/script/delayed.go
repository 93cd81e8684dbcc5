package script

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/kingsgate-mud/kingsgate/lib/starbox"
	"github.com/kingsgate-mud/kingsgate/mudserver/engine"
	"github.com/kingsgate-mud/kingsgate/mudserver/region"
	"github.com/kingsgate-mud/kingsgate/mudserver/state"
	"github.com/kingsgate-mud/kingsgate/world/wire"
)

const (
	maxTimers      = 100 // Waiting in one room.
	maxThingTimers = 20  // On one being or item.
	// maxMessages may follow from one cause: each message passes on its share of what is left.
	maxMessages                 = 200
	shortestDelay, longestDelay = 100 * time.Millisecond, 365 * 24 * time.Hour
)

// delayed is a call that is stored or sent: a function's name and plain data.
type delayed struct {
	File, Function, Area string
	Args                 string
	Player               wire.PlayerID `json:",omitempty"`
	NPC                  state.Who     `json:",omitempty"`
	Item                 uint64        `json:",omitempty"`
	Forwarded            bool          `json:",omitempty"`
	Allowance            int           `json:",omitempty"`
	// Cause is the player whose typed words it may repeat, and Hushed says that they were muted.
	Cause  wire.PlayerID `json:",omitempty"`
	Hushed bool          `json:",omitempty"`
	Quote  *quote        `json:",omitempty"`
}

var delayedCall = region.NewEvent[delayed]("script.call")

func readCall(encoded []byte) (d delayed) {
	if err := json.Unmarshal(encoded, &d); err != nil {
		panic(err) // We wrote it.
	}
	return d
}

func (h *host) resume(_ *Turn, d delayed) {
	e := h.eventFor(&d)
	h.callLater(&d, &e)
}

// Ring implements [engine.Rules]. An item's holder is the event's player or NPC.
func (h *host) Ring(t *Turn, owner engine.Thing, call []byte) {
	d := readCall(call)
	e := h.eventFor(&d)
	if owner.Item != nil {
		place, _ := t.PlaceOf(owner.Item)
		owner.Being = place.Owner
	}
	subject := about(owner.Being)
	e.actor, e.player, e.npc, e.item = subject.actor, subject.player, subject.npc, owner.Item
	h.callLater(&d, &e)
}

// RoomTimers implements [engine.Rules].
func (h *host) RoomTimers(t *Turn) (timers []state.Timer) {
	for due, d := range delayedCall.Waiting(t.Turn) {
		timers = append(timers, state.Timer{Due: due, Call: wire.JSON(d)})
	}
	return append(timers, h.scheduleTimers(t)...)
}

// Describe implements [engine.Rules].
func (h *host) Describe(call []byte) string {
	if schedule := h.describeSchedule(call); schedule != "" {
		return schedule
	}
	d := readCall(call)
	if string(call) == engine.AlarmCall {
		return h.t.Phrases.Format("a trigger")
	}
	if h.function(d.File, d.Function) == nil {
		return h.t.Phrases.Format("$function of $file, which is gone,", d.Function, d.File)
	}
	return h.t.Phrases.Format("$function of $file", d.Function, d.File)
}

func (h *host) eventFor(d *delayed) event {
	t := h.t
	e := event{area: d.Area, delayed: true, forwarded: d.Forwarded, allowance: d.Allowance, typed: d.Cause != 0, quote: d.Quote}
	if d.Player != 0 {
		e.player = t.Find(state.Who(d.Player))
	}
	if d.NPC != 0 {
		e.npc = t.Find(d.NPC)
	}
	if e.actor = cmp.Or(e.player, e.npc); d.Item != 0 {
		e.item, _ = engine.SearchItems(t.Places(), func(item *state.Item) bool { return item.ID == d.Item })
	}
	return e
}

// callLater makes a call that was stored or sent, with some values before its own arguments.
func (h *host) callLater(d *delayed, e *event, first ...starlark.Value) outcome {
	_, got := h.callLaterFor(d, e, first...)
	return got
}

func (h *host) callLaterFor(d *delayed, e *event, first ...starlark.Value) (starlark.Value, outcome) {
	t, function := h.t, h.function(d.File, d.Function)
	if function == nil {
		h.report(d.File, fmt.Sprintf("%s: a call of %s fell due in %s, but the function is gone; was it renamed?", d.File, d.Function, t.Room.Def.Ref))
		return nil, failed
	}
	cause, hushed := t.Cause, t.Hushed
	if t.Cause = cmp.Or(d.Cause, cause); d.Hushed {
		t.Hushed = d.Cause
	}
	result, got := h.callFor(e, function, slices.AppendSeq(first, decode([]byte(d.Args)).(*starlark.List).Elements())...)
	t.Cause, t.Hushed = cause, hushed
	return result, got
}

// delay takes a function and its arguments off the end of a call, after so many others.
func (h *host) delay(a *arguments, before int) (delayed, error) {
	if len(a.args) <= before {
		return delayed{}, fmt.Errorf("%s: its %s argument is the function to call", a.method, [...]string{"first", "second", "third"}[before])
	}
	d, err := h.nameOf(a.method, a.args[before])
	if err != nil {
		return d, err
	}
	args, err := h.encode(slices.Clone(a.args[before+1:]), maxKept)
	if err != nil {
		return d, fmt.Errorf("%s: %w", a.method, err)
	}
	a.args, d.Args, d.Area = a.args[:before], string(args), h.area()
	if q := h.top.quote; q != nil && len(args) > len(q.Words) { // Else the arguments cannot hold the words.
		d.Quote = q
	}
	if t := h.t; t.Hushed != 0 {
		d.Cause, d.Hushed = t.Hushed, true
	} else if h.top.typed {
		d.Cause = t.Cause
	}
	return d, nil
}

func (h *host) nameOf(method string, given starlark.Value) (delayed, error) {
	function, _ := given.(*starbox.Function)
	if function == nil || h.function(function.Position().Filename(), function.Name()) != function {
		return delayed{}, fmt.Errorf("%s: give a function that is defined at the top of a file, named without ()", method)
	}
	return delayed{File: function.Position().Filename(), Function: function.Name()}, nil
}

func (d *delayed) calls(other delayed) bool {
	return d.File == other.File && d.Function == other.Function
}

// subjects returns the ids of the event's NPC and item, or zero.
func (e *event) subjects() (npc state.Who, item uint64) {
	if e.npc.Exists() {
		npc = e.npc.ID()
	}
	if e.item != nil {
		item = e.item.ID
	}
	return npc, item
}

// timer reads the arguments of after, for an owner that has so many timers already.
func (h *host) timer(a arguments, waiting, most int) (delayed, time.Duration, error) {
	var delay span
	d, err := h.delay(&a, 1)
	if err != nil {
		return d, 0, err
	}
	if a.unpack("seconds", &delay) != nil || delay.Duration < shortestDelay || delay.Duration > longestDelay {
		return d, 0, errors.New("after: the delay is a number of seconds, from 0.1 to a year")
	}
	if waiting >= most {
		return d, 0, fmt.Errorf("after: %d calls are waiting there already", most)
	}
	if h.top.timers++; h.top.player.Exists() { // The player may be told that something is under way.
		h.t.Valuable()
	}
	return d, delay.Duration, nil
}

func afterRoom(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	d, delay, err := h.timer(a, delayedCall.Pending(h.t.Turn), maxTimers)
	if err != nil {
		return nil, err
	}
	if d.NPC, d.Item = h.top.subjects(); h.top.player.Exists() {
		d.Player = h.top.player.Player.ID
	}
	delayedCall.After(h.t.Turn, delay, d)
	return nil, nil
}

func afterThing(o *object, a arguments) (starlark.Value, error) {
	d, delay, err := o.h.timer(a, len(o.Timers()), maxThingTimers)
	if err == nil {
		o.h.t.SetTimers(o.Thing, append(o.Timers(), state.Timer{Due: o.h.t.Now.Add(delay), Call: wire.JSON(d)}))
	}
	return nil, err
}

func (h *host) cancelled(a arguments) (delayed, error) {
	function, err := a.one("function")
	if err != nil {
		return delayed{}, err
	}
	return h.nameOf(a.method, function)
}

func cancelRoom(o *object, a arguments) (starlark.Value, error) {
	d, err := o.h.cancelled(a)
	if err == nil {
		delayedCall.Cancel(o.h.t.Turn, d.calls)
	}
	return nil, err
}

func cancelThing(o *object, a arguments) (starlark.Value, error) {
	d, err := o.h.cancelled(a)
	if err == nil && len(o.Timers()) > 0 {
		o.h.t.SetTimers(o.Thing, slices.DeleteFunc(o.Timers(), func(timer state.Timer) bool { return d.calls(readCall(timer.Call)) }))
	}
	return nil, err
}

// forward notes a message. It is posted when the call ends, when it is known among how many
// the allowance of further messages is to be shared.
func (h *host) forward(d delayed, post func(delayed)) error {
	f := h.top
	if len(f.outbox) >= f.messages() {
		return fmt.Errorf("send: at most %d messages may follow from one cause, and this call's share of them is %d", maxMessages, f.messages())
	}
	f.outbox = append(f.outbox, func(allowance int) {
		d.Forwarded, d.Allowance = true, allowance
		post(d)
	})
	return h.mayPassOn()
}

func (e *event) messages() int {
	if e.forwarded {
		return e.allowance
	}
	return maxMessages
}

func send(o *object, a arguments) (starlark.Value, error) {
	h := o.h
	d, err := h.delay(&a, 1)
	if err != nil {
		return nil, err
	}
	var instance starlark.Value
	to, err := lookUp(h, a, "room", h.t.World.Room, "instance?", &instance)
	if err != nil {
		return nil, err
	}
	address, err := h.address(a.method, to, instance)
	if err != nil {
		return nil, err
	}
	return nil, h.forward(d, func(d delayed) { delayedCall.SendAt(h.t.Turn, address, d) })
}
