package heda_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
	"basins/core/walsh"
)

var centred = heda.Learning{Rule: heda.Hebb, Centred: true, Bias: true}

func randomTargets(n, count int, seed uint64) (targets []spin.Pattern) {
	rng := spin.Stream(seed, "targets")
	for range count {
		targets = append(targets, spin.Random(n, rng))
	}
	return targets
}

func finish(f fitness.Function, config heda.Config) *heda.Search {
	s := heda.NewSearch(f, config)
	for s.Ended == "" {
		s.Round(pace.None)
	}
	return s
}

func TestExhaustiveWeightsAreTheWalshCoefficients(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, seed := rapid.IntRange(2, 11).Draw(t, "n"), rapid.Uint64().Draw(t, "seed")
		f := fitness.NewTargets(randomTargets(n, rapid.IntRange(1, 5).Draw(t, "count"), seed))
		learning := heda.Learning{Rule: heda.Hebb, Centred: rapid.Bool().Draw(t, "centred"), Bias: true}
		s := finish(f, heda.Config{Learning: learning, Seed: seed, Exhaustive: true, Budget: 1 << 20, Probes: 2})
		spectrum := walsh.Transform(f.Table(pace.None), pace.None)
		if s.Evaluations != 1<<n || s.Ended != heda.StopExhausted || math.Abs(s.Model.Constant-spectrum.Omega(0)) > 1e-12 {
			t.Fatalf("%s after %d evaluations with w_0 = %v", s.Ended, s.Evaluations, s.Model.Constant)
		}
		for i := range n {
			if want := -spectrum.Omega(walsh.Mask(n, i)); math.Abs(s.Model.Bias(i)-want) > 1e-7 {
				t.Fatalf("v[%d] = %v, want %v", i, s.Model.Bias(i), want)
			}
			for j := range i {
				if math.Abs(s.Model.Weight(i, j)-spectrum.Pair(i, j)) > 1e-7 {
					t.Fatalf("w[%d,%d] = %v, want %v", i, j, s.Model.Weight(i, j), spectrum.Pair(i, j))
				}
			}
		}
	})
}

// watched is a black box that keeps its own books.
type watched struct {
	fitness.Function
	calls int
	best  float64
}

func (w *watched) Evaluate(batch spin.Batch, values []float64) {
	w.Function.Evaluate(batch, values)
	w.calls += len(values)
	w.best = max(w.best, slices.Max(values))
}

var samplings = []hopfield.Schedule{{}, {Temperature: 0.5, Sweeps: 5}, {Temperature: 2, Sweeps: 5, Anneal: true}}

func TestEveryCallIsCountedAndTheBudgetHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		targets := fitness.NewTargets(randomTargets(rapid.IntRange(2, 30).Draw(t, "n"), 3, seed))
		f, learning := &watched{Function: targets}, centred
		learning.Bias = rapid.Bool().Draw(t, "bias")
		s := finish(f, heda.Config{
			Learning: learning, Seed: seed, Budget: rapid.IntRange(1, 3000).Draw(t, "budget"),
			Probes: rapid.IntRange(1, 20).Draw(t, "probes"), Sampling: rapid.SampledFrom(samplings).Draw(t, "sampling"),
		})
		if s.Evaluations != f.calls || f.calls > s.Budget || s.Rounds > s.MostRounds() ||
			s.Best.Fitness != f.best || fitness.At(targets, s.Best.Pattern) != f.best {
			t.Fatalf("%d calls, %d counted, best %v of %v, round %d of %d", f.calls, s.Evaluations, s.Best, f.best, s.Rounds, s.MostRounds())
		}
		for k, a := range s.Attractors {
			repeated := slices.ContainsFunc(s.Attractors[:k], func(b heda.Attractor) bool { return b.Pattern.Equal(a.Pattern) })
			if repeated || s.Model.Load(a.FixedPoint()).Objectors() > 0 ||
				a.Fitness != fitness.At(targets, a.Pattern) || a.Fitness < fitness.At(targets, a.Pattern.Inverse()) {
				t.Fatalf("attractor %d is wrong: %+v", k, a)
			}
		}
	})
}

func TestEachWayOfSamplingFindsTargetsThatWereNeverDrawn(t *testing.T) {
	targets := randomTargets(60, 3, 1)
	for _, sampling := range samplings {
		s := finish(fitness.NewTargets(targets), heda.Config{Learning: centred, Budget: 50000, Probes: 16, Sampling: sampling})
		for _, target := range targets {
			if !slices.ContainsFunc(s.Attractors, func(a heda.Attractor) bool { return a.Pattern.Equal(target) }) {
				t.Errorf("%+v missed %v", sampling, target)
			}
		}
	}
}

func TestStoppingRulesEndTheSearchWhenTheyAreMet(t *testing.T) {
	// The capacity of 40 neurons is 5.
	f := fitness.NewTargets(randomTargets(40, 5, 2))
	for stop, wantPerfect := range map[heda.Stop]int{heda.StopQuality: 1, heda.StopStable: 5, heda.StopCapacity: 5} {
		s := finish(f, heda.Config{Learning: centred, Budget: 1e7, Probes: 16, Stop: stop, Quality: 1, Patience: 12})
		perfect := len(slices.DeleteFunc(slices.Clone(s.Attractors), func(a heda.Attractor) bool { return a.Fitness < 1 }))
		if s.Ended != stop || perfect < wantPerfect || s.Evaluations > 1e6 || stop == heda.StopQuality && perfect == 5 {
			t.Errorf("%s: ended by %s after %d evaluations with %d optima", stop, s.Ended, s.Evaluations, perfect)
		}
	}
}

func TestDivergenceEndsWithTheLastFiniteModel(t *testing.T) {
	learning := heda.Learning{Rule: heda.Storkey, Centred: true, Beta: 1}
	s := finish(fitness.NewTargets(randomTargets(30, 8, 1)), heda.Config{Learning: learning, Budget: 1e7, Probes: 1})
	if energy := s.Model.Load(s.Best.Pattern).Energy(); s.Ended != heda.StopDiverged || math.IsNaN(energy) || math.IsInf(energy, 0) {
		t.Errorf("ended by %s with energy %v", s.Ended, energy)
	}
}

func Example() {
	target, _ := spin.Parse("1100101011110000110010101111")
	search := heda.NewSearch(fitness.NewTargets([]spin.Pattern{target}), heda.Config{
		Learning: heda.Learning{Rule: heda.Hebb, Centred: true, Bias: true},
		Budget:   10000, Probes: 4, Stop: heda.StopQuality, Quality: 1,
	})
	for search.Ended == "" {
		search.Round(pace.None)
	}
	fmt.Println(search.Best.Pattern, search.Ended)
	// Output: 1100101011110000110010101111 quality
}
