package hopfield

import (
	"math"
	"math/rand/v2"
	"slices"

	"basins/core/pace"
	"basins/core/spin"
)

// Schedule gives the temperature of each sweep, in the units of the field. At temperature T a
// visited neuron becomes +1 with probability 1 / (1 + exp(-2 h / T)), which makes a Boltzmann machine.
//
// The zero Schedule settles: it ends when a whole sweep changes nothing. A warm one ends after
// Sweeps, unless it anneals: then T falls in equal steps to zero over Sweeps, and it settles.
type Schedule struct {
	Temperature float64
	Sweeps      int
	Anneal      bool
}

// At returns the temperature of a sweep, counted from 0.
func (s Schedule) At(sweep int) float64 {
	if !s.Anneal {
		return s.Temperature
	}
	return s.Temperature * float64(max(0, s.Sweeps-sweep)) / float64(s.Sweeps)
}

// ChanceOn returns the probability that a neuron with the given field becomes +1.
func ChanceOn(field, temperature float64) float64 { return 1 / (1 + math.Exp(-2*field/temperature)) }

// Walk updates one neuron at a time. Each sweep visits every neuron once, in a new random order.
type Walk struct {
	*State
	Schedule Schedule
	// Visits and Flips count from the start.
	Visits, Flips int
	// Last is the neuron visited last, and LastFlip the value of Visits after the last flip.
	Last, LastFlip int
	// Done is set when the schedule has ended.
	Done bool

	order []uint16
	rng   rand.PCG
}

// NewWalk starts a walk that takes over state. It draws from its own copy of rng.
func NewWalk(state *State, schedule Schedule, rng rand.PCG) *Walk {
	return &Walk{State: state, Schedule: schedule, order: spin.Places(state.net.n), rng: rng}
}

// Restart begins again from another pattern, in the memory that the walk has.
func (w *Walk) Restart(p spin.Pattern, schedule Schedule) {
	w.load(p)
	*w = Walk{State: w.State, Schedule: schedule, order: w.order, rng: w.rng}
}

// Clone returns a walk that will go the same way.
func (w *Walk) Clone() *Walk {
	clone := *w
	clone.State, clone.order = w.State.Clone(), slices.Clone(w.order)
	return &clone
}

// Finish walks to the end of the schedule.
func (w *Walk) Finish(pause pace.Func) { w.Advance(math.MaxInt, pause) }

// Advance walks until Visits reaches the given number or the schedule ends.
func (w *Walk) Advance(visits int, pause pace.Func) {
	const visitsPerPause = 1024
	n := w.net.n
	for w.Visits < visits && !w.Done {
		sweep, place := w.Visits/n, w.Visits%n
		if place == 0 {
			spin.Shuffle(w.order, &w.rng)
		}
		next := w.order[place:][:min(n-place, visits-w.Visits, visitsPerPause)]
		temperature := w.Schedule.At(sweep)
		if temperature > 0 {
			w.visitWarm(next, temperature)
		} else {
			w.visitCold(next)
		}
		w.Visits += len(next)
		w.Last = int(next[len(next)-1])
		if place+len(next) == n {
			w.Done = temperature == 0 && w.LastFlip <= sweep*n ||
				temperature > 0 && !w.Schedule.Anneal && sweep+1 >= w.Schedule.Sweeps
		}
		if w.Visits%visitsPerPause < len(next) {
			pause()
		}
	}
}

func (w *Walk) visitCold(neurons []uint16) {
	fields, words, tie := w.fields, w.Spins.Words, int64(w.net.tie)
	for k, i := range neurons {
		// This is Objects without its branches, which random spins defeat.
		if (uint64(tie-int64(fields[i]))>>63^words[i>>6]>>(i&63))&1 != 0 {
			w.flip(int(i), k)
		}
	}
}

func (w *Walk) visitWarm(neurons []uint16, temperature float64) {
	for k, i := range neurons {
		draw := float64(w.rng.Uint64()>>11) / (1 << 53)
		if (draw < ChanceOn(w.Field(int(i)), temperature)) != w.Spins.On(int(i)) {
			w.flip(int(i), k)
		}
	}
}

func (w *Walk) flip(i, visitsAhead int) {
	w.Flip(i)
	w.Flips++
	w.LastFlip = w.Visits + visitsAhead + 1
}
