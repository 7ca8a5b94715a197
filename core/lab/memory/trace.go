package memory

import (
	"slices"

	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

// moment is the state after some number of visits.
type moment struct {
	visits int
	energy float64
	spins  spin.Pattern
}

// trace is a whole walk at even intervals, and its end. Knowing it from the start lets the charts
// keep their axes and the transport bar its length.
type trace []moment

func record(walk *hopfield.Walk, pause pace.Func) trace {
	const most = 256
	var t trace
	for interval := 1; ; walk.Advance(walk.Visits+interval, pause) {
		t = append(t, moment{walk.Visits, walk.Energy(), walk.Spins.Clone()})
		if walk.Done {
			return t
		}
		if len(t) > most {
			interval *= 2
			t = slices.DeleteFunc(t, func(m moment) bool { return m.visits%interval != 0 })
		}
	}
}

func (t trace) end() moment { return t[len(t)-1] }

// before returns how many moments come before a number of visits.
func (t trace) before(visits int) int {
	count, _ := slices.BinarySearchFunc(t, visits, func(m moment, visits int) int { return m.visits - visits })
	return count
}
