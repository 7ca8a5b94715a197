package heda_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

// directWeights is eqs. 15, 18, 19, 29 and 31, letter for letter, over the number of samples.
func directWeights(l heda.Learning, batch spin.Batch, values []float64) (*mat.Dense, []float64) {
	n, strengths := batch.N, slices.Clone(values)
	for k, f := range values {
		if l.Rule == heda.Log {
			strengths[k] = math.Log(max(f, 0.5/float64(n)))
		}
	}
	w, v := mat.NewDense(n, n, nil), make([]float64, n)
	for k, g := range strengths {
		u, old := batch.At(k), mat.DenseCopyOf(w)
		known := strengths
		if l.Rule == heda.Storkey {
			known = strengths[:k+1]
		}
		if l.Centred {
			g -= stat.Mean(known, nil)
		}
		var beta float64
		if l.Rule == heda.Storkey {
			g, beta = g/float64(n), l.Beta
		}
		local := func(i, j int) (h float64) {
			for m := 0; m < n && beta > 0; m++ {
				if m != i && m != j {
					h += old.At(i, m) * float64(u.Sign(m)) * beta
				}
			}
			return h
		}
		for i := range n {
			if l.Bias {
				v[i] += g * float64(u.Sign(i)) / float64(len(values))
			}
			for j := range n {
				if ui, uj := float64(u.Sign(i)), float64(u.Sign(j)); i != j {
					w.Set(i, j, old.At(i, j)+g*(ui*uj-ui*local(j, i)-uj*local(i, j)))
				}
			}
		}
	}
	w.Scale(1/float64(len(values)), w)
	return w, v
}

func TestLearnersMatchThePapersEquationsHoweverSamplesAreBatched(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := heda.Learning{
			Rule:    rapid.SampledFrom([]heda.Rule{heda.Hebb, heda.Storkey, heda.Log}).Draw(t, "rule"),
			Centred: rapid.Bool().Draw(t, "centred"), Bias: rapid.Bool().Draw(t, "bias"), Beta: 0.3,
		}
		n, count := rapid.SampledFrom([]int{2, 5, 15, 16, 17, 64, 70}).Draw(t, "n"), rapid.IntRange(2, 600).Draw(t, "count")
		if l.Rule == heda.Storkey {
			count = 2 + count%8
		}
		rng := spin.Stream(rapid.Uint64().Draw(t, "seed"), "test")
		batch, values := spin.NewBatch(n, count), make([]float64, count)
		batch.Randomise(rng)
		for k := range values {
			values[k] = float64(rng.Uint64()%3) / 2
		}
		learner, cut := heda.NewLearner(n, l), rapid.IntRange(1, count-1).Draw(t, "cut")
		learner.Learn(spin.Batch{N: n, Words: batch.Words[:cut*spin.WordsFor(n)]}, values[:cut], pace.None)
		learner.Clone().Learn(batch, values, pace.None)
		learner.Learn(spin.Batch{N: n, Words: batch.Words[cut*spin.WordsFor(n):]}, values[cut:], pace.None)
		model, err := learner.Model()
		if err != nil {
			t.Fatal(err)
		}
		w, v := directWeights(l, batch, values)
		for i := range n {
			for j := range n {
				if math.Abs(model.Weight(i, j)-w.At(i, j)) > 1e-6 || math.Abs(model.Bias(i)-v[i]) > 1e-6 {
					t.Fatalf("w[%d,%d] = %v, want %v; bias %v, want %v", i, j, model.Weight(i, j), w.At(i, j), model.Bias(i), v[i])
				}
			}
		}
	})
}

// samplesToStore trains on uniform samples and checks each time they have grown by 15%, as the
// reference did. It returns the counts of the trials that stored every target.
func samplesToStore(t *testing.T, n int, l heda.Learning, trials, limit int) (counts []float64) {
	var beta float64
	if l.Rule == heda.Storkey {
		beta = 1
	}
	for seed := range uint64(trials) {
		targets := hopfield.FillToCapacity(n, beta, spin.Stream(seed, "targets"), pace.None)
		s := heda.NewSearch(fitness.NewTargets(targets), heda.Config{Learning: l, Seed: seed, Budget: limit})
		for s.Ended == "" {
			if s.Round(pace.None); stored(s, targets) == len(targets) {
				counts = append(counts, float64(s.Samples))
				break
			}
		}
	}
	t.Logf("%+v: %d of %d trials", l, len(counts), trials)
	slices.Sort(counts)
	return counts
}

func stored(s *heda.Search, targets []spin.Pattern) (count int) {
	for _, target := range targets {
		if s.Model.Load(target).Objectors() == 0 {
			count++
		}
	}
	return count
}

func TestSamplesNeededMatchTheReference(t *testing.T) {
	// The limits are lower than the reference's, so the least shares are too. Failures count as slow.
	for _, c := range []struct {
		n                   int
		learning            heda.Learning
		trials, limit       int
		least, most, median float64
	}{
		{20, heda.Learning{Rule: heda.Hebb, Centred: true, Bias: true}, 200, 2e6, 0.97, 1, 1390},
		{50, heda.Learning{Rule: heda.Hebb, Centred: true, Bias: true}, 100, 1e6, 0.93, 1, 1.5e4},
		{100, heda.Learning{Rule: heda.Hebb, Centred: true, Bias: true}, 40, 1e6, 0.9, 1, 5.2e4},
		{20, heda.Learning{Rule: heda.Hebb, Bias: true}, 100, 2e6, 0.9, 1, 8.0e4},
		{20, heda.Learning{Rule: heda.Log, Bias: true}, 100, 2e6, 0.92, 1, 2.0e4},
		{20, heda.Learning{Rule: heda.Hebb}, 100, 1e5, 0, 0.11, 0},
		{20, heda.Learning{Rule: heda.Hebb, Centred: true}, 100, 1e5, 0.03, 0.23, 0},
		{20, heda.Learning{Rule: heda.Log}, 100, 1e5, 0, 0.11, 0},
		{30, heda.Learning{Rule: heda.Storkey, Centred: true, Beta: 0.03}, 20, 4e5, 0.4, 0.95, 0},
		{30, heda.Learning{Rule: heda.Storkey, Beta: 0.03}, 5, 1e5, 0, 0, 0},
	} {
		counts := samplesToStore(t, c.n, c.learning, c.trials, c.limit)
		if share := float64(len(counts)) / float64(c.trials); share < c.least || share > c.most {
			t.Errorf("n = %d, %+v: all stored in %.0f%% of trials", c.n, c.learning, 100*share)
		} else if c.median > 0 && math.Abs(math.Log(counts[c.trials/2]/c.median)) > math.Log(1.5) {
			t.Errorf("n = %d, %+v: median %v samples, want %v", c.n, c.learning, counts[c.trials/2], c.median)
		}
	}
}
