package heda

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

// Attractor is a fixed point of the model that a probe has reached.
type Attractor struct {
	// Scored is the fixed point, or its inverse twin if that scored higher (section 5.2).
	// An exhaustive search scores neither, and leaves the fitness at zero.
	Scored
	// Twin says that Pattern is the inverse of the fixed point.
	Twin bool
	// Energy is that of the fixed point.
	Energy float64
	// Since is the round from which it has been an attractor without a break.
	Since int
}

// FixedPoint returns the state at which the network came to rest.
func (a Attractor) FixedPoint() spin.Pattern {
	if a.Twin {
		return a.Pattern.Inverse()
	}
	return a.Pattern
}

func (a Attractor) same(b Attractor) bool { return a.Pattern.Equal(b.Pattern) }

// leaders returns the attractors that share the best fitness.
func leaders(attractors []Attractor) []Attractor {
	count := 0
	for count < len(attractors) && attractors[count].Fitness == attractors[0].Fitness {
		count++
	}
	return attractors[:count]
}

// kept is how many attractors are followed from one round to the next.
func (s *Search) kept() int { return max(24, 2*s.Capacity()) }

func (s *Search) staysWarm() bool { return s.Sampling.Temperature > 0 && !s.Sampling.Anneal }

// probeCost is the most evaluations that one sampling of the model can take.
func (s *Search) probeCost() int {
	switch {
	case s.Exhaustive:
		return 0
	case s.staysWarm():
		return 2*len(s.Attractors) + 4*s.Probes
	default:
		return 2*len(s.Attractors) + 2*s.Probes
	}
}

// sampleModel is step 2(e). Known attractors settle again, so that they follow the model as it
// changes, and probes from random starts look for new ones.
func (s *Search) sampleModel(pause pace.Func) {
	sampling := s.Sampling
	if sampling.Temperature > 0 {
		sampling.Temperature *= s.Model.TypicalField()
	}
	walk := hopfield.NewWalk(s.Model.Load(spin.New(s.f.N())), hopfield.Schedule{}, *rand.NewPCG(s.walks.Uint64(), s.walks.Uint64()))
	move := func(from spin.Pattern, schedule hopfield.Schedule) {
		walk.Restart(from, schedule)
		walk.Finish(pause)
		pause()
	}
	var found []Attractor
	collect := func() {
		if a, isNew := s.identify(walk.State, found); isNew {
			found = append(found, a)
		}
	}
	for _, known := range s.Attractors {
		move(known.FixedPoint(), hopfield.Schedule{})
		collect()
	}
	for range s.Probes {
		if move(spin.Random(s.f.N(), &s.walks), sampling); s.staysWarm() {
			s.score(walk.Spins)
			move(walk.Spins, hopfield.Schedule{})
		}
		collect()
	}
	slices.SortStableFunc(found, func(a, b Attractor) int {
		if s.Exhaustive {
			return cmp.Compare(a.Energy, b.Energy)
		}
		return cmp.Or(cmp.Compare(b.Fitness, a.Fitness), a.Since-b.Since)
	})
	s.Attractors = found[:min(len(found), s.kept())]
}

// identify returns the attractor at a fixed point, unless it is in found or the budget is spent.
// One that is known from the last round costs no evaluation.
func (s *Search) identify(state *hopfield.State, found []Attractor) (a Attractor, isNew bool) {
	here := func(a Attractor) bool {
		distance := a.Pattern.Distance(state.Spins)
		return !a.Twin && distance == 0 || a.Twin && distance == a.Pattern.N
	}
	if slices.ContainsFunc(found, here) {
		return a, false
	}
	if known := slices.IndexFunc(s.Attractors, here); known >= 0 {
		a = s.Attractors[known]
	} else if a, isNew = s.score(state.Spins); !isNew {
		return a, false
	}
	a.Energy = state.Energy()
	twin := slices.IndexFunc(found, a.same)
	if twin >= 0 && !a.Twin {
		// A pattern that is itself a fixed point takes the place of its twin.
		a.Since = found[twin].Since
		found[twin] = a
	}
	return a, twin < 0
}

// score evaluates a pattern and its inverse and returns the better, or false if the budget is spent.
func (s *Search) score(p spin.Pattern) (Attractor, bool) {
	a := Attractor{Scored: Scored{Pattern: p.Clone()}, Since: s.Rounds}
	if s.Exhaustive {
		return a, true
	}
	if s.Evaluations+2 > s.Budget {
		return a, false
	}
	inverse := p.Inverse()
	var values [2]float64
	s.evaluate(spin.BatchOf([]spin.Pattern{p, inverse}), values[:])
	if a.Fitness = values[0]; values[1] > values[0] {
		a.Scored, a.Twin = Scored{inverse, values[1]}, true
	}
	return a, true
}
