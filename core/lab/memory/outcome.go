package memory

import (
	"cmp"
	"slices"

	"basins/core/spin"
)

// The kinds of state. One that is neither a memory nor an inverse is spurious only if it is a fixed
// point at which a cold network has come to rest.
const (
	atMemory  = "memory"
	atInverse = "inverse"
	spurious  = "spurious"
	moving    = "moving"
)

type outcome struct {
	kind string
	// nearest is the memory with the largest overlap, of either sign.
	nearest int
	// mixture lists three memories if the state is their majority vote, with signs.
	mixture []int
}

// byCloseness returns the places of the patterns, by falling size of their overlap with p.
func byCloseness(p spin.Pattern, patterns []spin.Pattern) []int {
	places, closeness := make([]int, len(patterns)), make([]int, len(patterns))
	for k, q := range patterns {
		// At equal size, a positive overlap comes first.
		dot := p.Dot(q)
		places[k], closeness[k] = k, max(2*dot, -2*dot-1)
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(closeness[b], closeness[a]) })
	return places
}

func (r *run) warm() bool { return r.temperature() > 0 }

// temperature is that of the last update, or of the first before there is one.
func (r *run) temperature() float64 {
	return r.walk.Schedule.At(max(0, r.walk.Visits-1) / r.memories.N)
}

func (r *run) outcome() outcome {
	state, memories := r.walk.Spins, r.memories.Patterns
	closest := byCloseness(state, memories)
	o := outcome{kind: moving, nearest: closest[0]}
	switch dot := state.Dot(memories[o.nearest]); {
	case dot == state.N:
		o.kind = atMemory
	case dot == -state.N:
		o.kind = atInverse
	case !r.warm() && r.walk.Objectors() == 0:
		if o.kind = spurious; len(closest) >= 3 && isMajority(state, memories, closest[:3]) {
			o.mixture = closest[:3]
		}
	}
	return o
}

func isMajority(state spin.Pattern, memories []spin.Pattern, voters []int) bool {
	votes := make([]int, state.N)
	for _, k := range voters {
		sign := cmp.Compare(state.Dot(memories[k]), 0)
		for i := range votes {
			votes[i] += sign * memories[k].Sign(i)
		}
	}
	for i, vote := range votes {
		if vote*state.Sign(i) <= 0 {
			return false
		}
	}
	return true
}

// culprit returns the other memory whose crosstalk pushes hardest against the objecting neurons of
// the cued one, or false if none pushes.
func (s *setup) culprit() (worst int, found bool) {
	own, hardest := s.memories.Patterns[s.cued], 0
	var objectors []int
	for i := range own.N {
		if s.cuedState.Objects(i) {
			objectors = append(objectors, i)
		}
	}
	for k, other := range s.memories.Patterns {
		agreement := 0
		for _, i := range objectors {
			agreement += other.Sign(i) * own.Sign(i)
		}
		// This is minus the sum, over the objectors, of u_i times the field that Hebb's rule takes from it.
		if push := len(objectors) - agreement*own.Dot(other); push > hardest {
			worst, hardest, found = k, push, true
		}
	}
	return worst, found
}
