package hopfield_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

func parse(texts ...string) (patterns []spin.Pattern) {
	for _, text := range texts {
		p, _ := spin.Parse(text)
		patterns = append(patterns, p)
	}
	return patterns
}

func randomPatterns(n, count int, seed uint64) (patterns []spin.Pattern) {
	rng := spin.Stream(seed, "test")
	for range count {
		patterns = append(patterns, spin.Random(n, rng))
	}
	return patterns
}

func train(t rapid.TB, rule hopfield.Rule, patterns []spin.Pattern) *hopfield.Network {
	net, err := rule.Train(patterns, pace.None)
	if err != nil {
		t.Fatal(err)
	}
	return net
}

var hebb, storkey = hopfield.Rules[0], hopfield.Rules[1]

func TestReferenceWeightsAndEnergies(t *testing.T) {
	patterns := parse("101010", "111000", "110011")
	for _, c := range []struct {
		rule          hopfield.Rule
		row, energies []float64
		tolerance     float64
	}{
		{hebb, []float64{0, 1, 1, -3, 1, -1}, []float64{-11, -11, -9}, 0},
		{storkey, []float64{0, 68. / 216, 36. / 216, -156. / 216, 68. / 216, -36. / 216}, []float64{-2.5, -2.5, -2.907407}, 1e-6},
	} {
		net := train(t, c.rule, patterns)
		for j, want := range c.row {
			if got := net.Weight(0, j); math.Abs(got-want) > c.tolerance {
				t.Errorf("%s: w[0,%d] = %v, want %v", c.rule.Name, j, got, want)
			}
		}
		for k, want := range c.energies {
			if got := net.Load(patterns[k]).Energy(); math.Abs(got-want) > c.tolerance {
				t.Errorf("%s: energy of %v = %v, want %v", c.rule.Name, patterns[k], got, want)
			}
		}
	}
}

// exactWeights is eq. 10, or eqs. 16 and 17, letter for letter. Storkey's weights are whole
// numbers over the divisor n^P.
func exactWeights(rule string, patterns []spin.Pattern) (w [][]*big.Int, divisor *big.Int) {
	n := patterns[0].N
	times := func(k int, x *big.Int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(k)), x) }
	divisor = big.NewInt(1)
	for range n {
		w = append(w, slices.Repeat([]*big.Int{new(big.Int)}, n))
	}
	for _, u := range patterns {
		local := func(i, j int) *big.Int {
			sum := new(big.Int)
			for k := range n {
				if k != i && k != j {
					sum.Add(sum, times(u.Sign(k), w[i][k]))
				}
			}
			return sum
		}
		next := make([][]*big.Int, n)
		for i := range n {
			for j := range n {
				sum := times(u.Sign(i)*u.Sign(j), divisor)
				if rule == "hebb" {
					sum.Add(sum, w[i][j])
				} else {
					sum.Add(sum, times(n, w[i][j])).Sub(sum, times(u.Sign(i), local(j, i))).Sub(sum, times(u.Sign(j), local(i, j)))
				}
				if i == j {
					sum.SetInt64(0)
				}
				next[i] = append(next[i], sum)
			}
		}
		if w = next; rule != "hebb" {
			divisor = times(n, divisor)
		}
	}
	return w, divisor
}

func TestRulesAndTiesMatchExactArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, seed := rapid.IntRange(2, 20).Draw(t, "n"), rapid.Uint64().Draw(t, "seed")
		patterns, rule := randomPatterns(n, rapid.IntRange(1, 4).Draw(t, "count"), seed), rapid.SampledFrom(hopfield.Rules).Draw(t, "rule")
		net, u := train(t, rule, patterns), spin.Random(n, spin.Stream(seed, "state"))
		w, divisor := exactWeights(rule.Name, patterns)
		state := net.Load(u)
		for i := range n {
			field := new(big.Int)
			for j := range n {
				want, _ := new(big.Rat).SetFrac(w[i][j], divisor).Float64()
				if math.Abs(net.Weight(i, j)-want) > 1e-6 || net.Weight(i, j) != net.Weight(j, i) {
					t.Fatalf("w[%d,%d] = %v, want %v", i, j, net.Weight(i, j), want)
				}
				field.Add(field, new(big.Int).Mul(w[i][j], big.NewInt(int64(u.Sign(j)))))
			}
			if want := (field.Sign() > 0) != u.On(i); state.Objects(i) != want {
				t.Fatalf("neuron %d with field %v/%v: objects = %v", i, field, divisor, !want)
			}
		}
	})
}

func TestHebbIsRightPastOneWordOfNeuronsAndManyPlanesOfPatterns(t *testing.T) {
	patterns := randomPatterns(130, 601, 1)
	net := train(t, hebb, patterns)
	for i := range 130 {
		for j := range i {
			want := 0
			for _, p := range patterns {
				want += p.Sign(i) * p.Sign(j)
			}
			if net.Weight(i, j) != float64(want) || net.Weight(j, i) != float64(want) {
				t.Fatalf("w[%d,%d] = %v, want %v", i, j, net.Weight(i, j), want)
			}
		}
	}
}

func TestEnergyNeverRisesWhileSettlingAndFieldsStayExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, seed := rapid.IntRange(2, 90).Draw(t, "n"), rapid.Uint64().Draw(t, "seed")
		net := train(t, rapid.SampledFrom(hopfield.Rules).Draw(t, "rule"), randomPatterns(n, rapid.IntRange(1, 15).Draw(t, "count"), seed))
		walk := hopfield.NewWalk(net.Load(spin.Random(n, spin.Stream(seed, "cue"))), hopfield.Schedule{}, *spin.Stream(seed, "order"))
		atOnce := walk.Clone()
		atOnce.Finish(pace.None)
		for !walk.Done {
			before := walk.Energy()
			if walk.Advance(walk.Visits+1, pace.None); walk.Energy() > before+1e-5 {
				t.Fatalf("energy rose from %v to %v", before, walk.Energy())
			}
		}
		var energy float64
		for i := range n {
			var field float64
			for j := range n {
				field += net.Weight(i, j) * float64(walk.Spins.Sign(j))
			}
			if energy -= field * float64(walk.Spins.Sign(i)) / 2; math.Abs(field-walk.Field(i)) > 1e-5 || walk.Objects(i) {
				t.Fatalf("neuron %d ends with field %v, want %v", i, walk.Field(i), field)
			}
		}
		if math.Abs(energy-walk.Energy()) > 1e-9 || !atOnce.Spins.Equal(walk.Spins) || atOnce.Visits != walk.Visits {
			t.Fatalf("energy %v, want %v; %d visits one by one, %d at once", walk.Energy(), energy, walk.Visits, atOnce.Visits)
		}
	})
}

func TestWarmWalkSamplesTheBoltzmannDistribution(t *testing.T) {
	const n, sweeps, temperature = 4, 100000, 3.0
	net := train(t, hebb, parse("1100", "1010", "1110"))
	walk := hopfield.NewWalk(net.Load(spin.New(n)), hopfield.Schedule{Temperature: temperature, Sweeps: sweeps}, *spin.Stream(1, "order"))
	var seen, weight [1 << n]float64
	for !walk.Done {
		walk.Advance(walk.Visits+n, pace.None)
		seen[walk.Spins.Index()] += 1.0 / sweeps
	}
	var total float64
	for c := range weight {
		weight[c] = math.Exp(-net.Load(spin.FromIndex(n, c)).Energy() / temperature)
		total += weight[c]
	}
	for c := range weight {
		if math.Abs(seen[c]-weight[c]/total) > 0.01 {
			t.Errorf("state %04b: seen %.3f, want %.3f", c, seen[c], weight[c]/total)
		}
	}
}

func TestAnnealingEndsAtAFixedPoint(t *testing.T) {
	net := train(t, hebb, randomPatterns(80, 5, 1))
	walk := hopfield.NewWalk(net.Load(spin.New(80)), hopfield.Schedule{Temperature: 200, Sweeps: 10, Anneal: true}, *spin.Stream(1, "order"))
	if walk.Finish(pace.None); walk.Objectors() != 0 || walk.Visits < 11*80 {
		t.Errorf("%d objectors after %d visits", walk.Objectors(), walk.Visits)
	}
}

func TestCapacityMatchesTheReference(t *testing.T) {
	const trials = 600
	for _, c := range []struct {
		n                      int
		beta, mean, sd, theirs float64
	}{
		{10, 0, 3.02, 0.83, 4000}, {20, 0, 4.26, 1.01, 4000}, {30, 0, 5.26, 1.17, 4000},
		{50, 0, 6.96, 1.42, 4000}, {70, 0, 8.45, 1.57, 4000}, {100, 0, 10.58, 1.85, 4000},
		{10, 1, 4.48, 1.25, 1000}, {20, 1, 7.51, 1.58, 1000}, {30, 1, 10.55, 1.93, 1000},
		{50, 1, 16.52, 2.40, 1000}, {70, 1, 22.54, 2.95, 1000}, {100, 1, 31.31, 3.43, 1000},
	} {
		counts := make([]float64, trials)
		for trial := range counts {
			counts[trial] = float64(len(hopfield.FillToCapacity(c.n, c.beta, spin.Stream(uint64(trial), "test"), pace.None)))
		}
		mean, sd := stat.MeanStdDev(counts, nil)
		if math.Abs(mean-c.mean) > 3.5*c.sd*math.Sqrt(1.0/trials+1/c.theirs) || math.Abs(sd/c.sd-1) > 0.15 {
			t.Errorf("n = %d, β = %v: %.2f ± %.2f, want %v ± %v", c.n, c.beta, mean, sd, c.mean, c.sd)
		}
	}
}

func TestCapacityStopsJustBeforeTheFirstUnstablePattern(t *testing.T) {
	for seed := range uint64(200) {
		n, rule := 8+int(seed%40), hopfield.Rules[seed%2]
		count := len(hopfield.FillToCapacity(n, float64(seed%2), spin.Stream(seed, "test"), pace.None))
		for size := 1; size <= count+1; size++ {
			patterns := randomPatterns(n, size, seed)
			net := train(t, rule, patterns)
			if lost := slices.ContainsFunc(patterns, func(p spin.Pattern) bool { return net.Load(p).Objectors() > 0 }); lost != (size > count) {
				t.Fatalf("seed %d: capacity %d, but with %d patterns lost = %v", seed, count, size, lost)
			}
		}
	}
}

func TestStorkeyReportsOverflow(t *testing.T) {
	patterns := append(parse("101100", "110010"), slices.Repeat(parse("111111"), 900)...)
	if _, err := hopfield.Storkey(patterns, pace.None); !errors.Is(err, hopfield.ErrOverflow) {
		t.Errorf("error = %v", err)
	}
}

func Example() {
	memory, _ := spin.Parse("11110000")
	cue, _ := spin.Parse("11010001")
	net, _ := hopfield.Hebb([]spin.Pattern{memory}, pace.None)
	walk := hopfield.NewWalk(net.Load(cue), hopfield.Schedule{}, *spin.Stream(1, "order"))
	walk.Finish(pace.None)
	fmt.Println(walk.Spins, walk.Flips, walk.Energy())
	// Output: 11110000 2 -28
}
