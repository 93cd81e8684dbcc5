package hub

import (
	"container/heap"
	"time"
)

// Alarm is a call that the hub makes later, in real time. It does not survive a restart.
type Alarm struct {
	due   time.Time
	order uint64
	ring  func()
}

// After calls ring once d has passed.
func (h *Hub) After(d time.Duration, ring func()) *Alarm {
	h.lastAlarm++
	a := &Alarm{due: h.Now.Add(d), order: h.lastAlarm, ring: ring}
	heap.Push(&h.alarms, a)
	return a
}

// Every calls ring again and again, d apart.
func (h *Hub) Every(d time.Duration, ring func()) {
	h.After(d, func() {
		h.Every(d, ring)
		ring()
	})
}

// Stop cancels the alarm, if there is one.
func (a *Alarm) Stop() {
	if a != nil {
		a.ring = nil
	}
}

// Advance moves real time and game time on, and rings the alarms that are due.
func (h *Hub) Advance(now time.Time) {
	if now.After(h.Now) {
		h.Now = now
	}
	h.Keeper.Now = h.clockAtStart.Add(time.Duration(float64(h.Now.Sub(h.Started)) * h.Keeper.ClockSpeed))
	h.out.measureLoad(h.Now)
	for last := h.lastAlarm; len(h.alarms) > 0 && !h.alarms[0].due.After(h.Now) && h.alarms[0].order <= last; {
		if a, _ := heap.Pop(&h.alarms).(*Alarm); a.ring != nil {
			h.guard(nil, "an alarm", a.ring)
		}
	}
}

type alarmHeap []*Alarm

func (h alarmHeap) Len() int      { return len(h) }
func (h alarmHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h alarmHeap) Less(i, j int) bool {
	if order := h[i].due.Compare(h[j].due); order != 0 {
		return order < 0
	}
	return h[i].order < h[j].order
}

func (h *alarmHeap) Push(x any) {
	a, _ := x.(*Alarm)
	*h = append(*h, a)
}

func (h *alarmHeap) Pop() any {
	last := len(*h) - 1
	a := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return a
}
