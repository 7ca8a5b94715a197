package walsh_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"basins/core/fitness"
	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
	"basins/core/walsh"
)

func analyse(targets []spin.Pattern) (*walsh.Spectrum, walsh.Summary) {
	spectrum := walsh.Transform(fitness.NewTargets(targets).Table(pace.None), pace.None)
	return spectrum, spectrum.Summarise(8, pace.None)
}

func parse(list string) (patterns []spin.Pattern) {
	for text := range strings.SplitSeq(list, ",") {
		p, _ := spin.Parse(text)
		patterns = append(patterns, p)
	}
	return patterns
}

func TestReferenceSpectra(t *testing.T) {
	for _, c := range []struct {
		targets           string
		nonzero, maxOrder int
		omega             map[int]float64
		shares            []float64
	}{
		{"101", 4, 1, map[int]float64{0: 0.5, 0b001: -1. / 6, 0b010: 1. / 6, 0b100: -1. / 6}, nil},
		{"1010,0110", 4, 2, map[int]float64{0: 0.625, 0b0001: 0.125, 0b0010: -0.125, 0b1100: -0.125}, nil},
		{"101010,011100", 10, 4, map[int]float64{0: 0.625}, []float64{0.5333, 0.4, 0, 0.0667}},
		{"111000,000111", 32, 6, map[int]float64{0: 0.65625}, nil},
		{"11110000,11001100,10101010", 53, 5, map[int]float64{0: 0.640625}, nil},
	} {
		spectrum, summary := analyse(parse(c.targets))
		if summary.Nonzero() != c.nonzero || summary.MaxOrder != c.maxOrder {
			t.Errorf("%s: %d non-zero up to order %d", c.targets, summary.Nonzero(), summary.MaxOrder)
		}
		for mask, want := range c.omega {
			if got := spectrum.Omega(mask); got != want {
				t.Errorf("%s: ω_%b = %v, want %v", c.targets, mask, got, want)
			}
		}
		for k, want := range c.shares {
			if got := summary.Share(k + 1); math.Abs(got-want) > 5e-5 {
				t.Errorf("%s: order %d has share %v, want %v", c.targets, k+1, got, want)
			}
		}
	}
}

func TestHighestOrderOfTwoTargetsByDistance(t *testing.T) {
	for k, want := range []int{1, 2, 2, 4, 4, 6, 6, 8, 8, 10} {
		if _, summary := analyse([]spin.Pattern{spin.New(10), spin.FromIndex(10, 1<<(k+1)-1)}); summary.MaxOrder != want {
			t.Errorf("distance %d: order %d, want %d", k+1, summary.MaxOrder, want)
		}
	}
}

func randomTable(t *rapid.T) *walsh.Table {
	n := rapid.IntRange(2, 7).Draw(t, "n")
	if rapid.Bool().Draw(t, "real") {
		return walsh.Reals(n, func(int) float64 { return float64(rapid.IntRange(-9, 9).Draw(t, "tenths")) / 10 }, pace.None)
	}
	// The larger scale overflows 32 bits in the transform.
	scale := rapid.SampledFrom([]int32{1, 1 << 28}).Draw(t, "scale")
	numerators := make([]int32, 1<<n)
	for c := range numerators {
		numerators[c] = scale * rapid.Int32Range(-3, 3).Draw(t, "value")
	}
	return walsh.Fractions(numerators, 3*int(scale))
}

func TestAnalysisMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := randomTable(t)
		spectrum, maxOrder := walsh.Transform(f, pace.None), rapid.IntRange(0, f.N).Draw(t, "order")
		summary, rebuilt := spectrum.Summarise(3, pace.None), spectrum.Rebuild(maxOrder, pace.None)
		low, linked := make([]float64, f.Len()), make([]int, f.N)
		var sizes []float64
		for j := range f.Len() {
			var omega float64
			for c := range f.Len() {
				omega += f.At(c) * float64(walsh.Psi(j, c)) / float64(f.Len())
			}
			if zero := math.Abs(omega) < 1e-12; math.Abs(spectrum.Omega(j)-omega) > 1e-12 || zero != (spectrum.Omega(j) == 0) {
				t.Fatalf("ω_%b = %v, want %v", j, spectrum.Omega(j), omega)
			} else if zero {
				continue
			}
			sizes = append(sizes, -math.Abs(omega))
			for i := range linked {
				if own := walsh.Mask(f.N, i); j&own != 0 {
					linked[i] |= j &^ own
				}
			}
			for c := range low {
				if walsh.Order(j) <= maxOrder {
					low[c] += omega * float64(walsh.Psi(j, c))
				}
			}
		}
		var optima []int
		for c := range low {
			best := true
			for i := range f.N {
				best = best && low[c] > low[c^1<<i]+1e-12
			}
			if best {
				optima = append(optima, c)
			}
			if math.Abs(rebuilt.At(c)-low[c]) > 1e-12 {
				t.Fatalf("rebuilt f(%b) = %v, want %v", c, rebuilt.At(c), low[c])
			}
		}
		if !slices.Equal(rebuilt.Optima(pace.None), optima) || !slices.Equal(summary.Linked, linked) || summary.Nonzero() != len(sizes) {
			t.Fatalf("optima %v, want %v; links %v, want %v", rebuilt.Optima(pace.None), optima, summary.Linked, linked)
		}
		slices.Sort(sizes)
		for k, size := range sizes[:min(3, len(sizes))] {
			if math.Abs(math.Abs(summary.Largest[k].Value)+size) > 1e-12 {
				t.Fatalf("largest %v, want sizes %v", summary.Largest, sizes)
			}
		}
	})
}

func TestAnEditOfALargeFunctionMovesEveryCoefficientByItsShare(t *testing.T) {
	const n, input, rise = 18, 0x2b00f, 0.01
	f := fitness.NewTargets([]spin.Pattern{spin.FromIndex(n, 12345), spin.FromIndex(n, 222222)}).Table(pace.None)
	edited := walsh.Reals(n, f.At, pace.None)
	edited.Set(input, f.At(input)+rise)
	before, after := walsh.Transform(f, pace.None), walsh.Transform(edited, pace.None)
	for mask := range 1 << n {
		if want := before.Omega(mask) + rise*float64(walsh.Psi(mask, input))/(1<<n); math.Abs(after.Omega(mask)-want) > 1e-15 {
			t.Fatalf("ω_%b = %v, want %v", mask, after.Omega(mask), want)
		}
	}
}

func TestTheLargestSizeIsExact(t *testing.T) {
	// Two opposite targets have every coefficient of even order, and none of odd order.
	zeros := spin.New(walsh.MaxVariables)
	spectrum, summary := analyse([]spin.Pattern{zeros, zeros.Inverse()})
	if summary.Nonzero() != 1<<(walsh.MaxVariables-1) || summary.MaxOrder != walsh.MaxVariables || summary.Count[21] != 0 {
		t.Errorf("counts by order: %v", summary.Count)
	}
	if got := spectrum.Rebuild(walsh.MaxVariables, pace.None).Optima(pace.None); !slices.Equal(got, []int{0, 1<<walsh.MaxVariables - 1}) {
		t.Errorf("optima %v", got)
	}
}

func TestHighestOrderIsNearlyAlwaysAtLeastTheCapacity(t *testing.T) {
	// The reference saw 3 exceptions in 4,000 trials at n = 10, and none at n = 14.
	for n, allowed := range map[int]int{10: 3, 14: 0} {
		exceptions := 0
		for seed := range uint64(300) {
			targets := hopfield.FillToCapacity(n, 0, spin.Stream(seed, "test"), pace.None)
			if _, summary := analyse(targets); summary.MaxOrder < len(targets) {
				exceptions++
			}
		}
		if exceptions > allowed {
			t.Errorf("n = %d: %d exceptions", n, exceptions)
		}
	}
}

func TestSecondOrderFitMatchesTheReference(t *testing.T) {
	const trials = 1000
	for count, want := range map[int][3]float64{1: {1, 1, 1}, 2: {0.970, 0.186, 0.991}, 4: {0.868, 0, 0.914}, 8: {0.713, 0, 0.42}} {
		var r2, exact, optima float64
		for seed := range uint64(trials) {
			rng, targets := spin.Stream(seed, "test"), make([]spin.Pattern, count)
			for k := range targets {
				targets[k] = spin.Random(10, rng)
			}
			spectrum, summary := analyse(targets)
			if r2 += summary.Explained(2) / trials; summary.MaxOrder <= 2 {
				exact += 1.0 / trials
			}
			model := spectrum.Rebuild(2, pace.None)
			for _, target := range targets {
				if model.IsOptimum(target.Index()) {
					optima += 1 / float64(trials*count)
				}
			}
		}
		if math.Abs(r2-want[0]) > 0.008 || math.Abs(exact-want[1]) > 0.05 || math.Abs(optima-want[2]) > 0.03 {
			t.Errorf("%d targets: R² %.3f, exact %.3f, optima %.3f; want %v", count, r2, exact, optima, want)
		}
	}
}

func Example() {
	xor := walsh.Fractions([]int32{0, 1, 1, 0}, 1)
	summary := walsh.Transform(xor, pace.None).Summarise(4, pace.None)
	fmt.Println(summary.Largest, summary.MaxOrder)
	// Output: [{0 0.5} {3 -0.5}] 2
}
