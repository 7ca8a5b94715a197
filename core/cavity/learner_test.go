package cavity_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"basins/core/cavity"
	"basins/core/pace"
	"basins/core/spin"
)

var usual = cavity.Config{Microscopic: true, Annealed: true}

func finish(l *cavity.Learner) *cavity.Learner {
	for !l.Done() {
		l.Advance(math.MaxInt)
	}
	return l
}

func learn(k, n int, alpha float64, config cavity.Config, seed uint64) *cavity.Learner {
	examples := cavity.RandomExamples(k, n/k, max(1, int(math.Round(alpha*float64(n)))), spin.Stream(seed, "examples"))
	return finish(cavity.NewLearner(examples, config, *spin.Stream(seed, "start")))
}

func meanKappa(k int, alpha float64, config cavity.Config, trials uint64) (mean float64) {
	for seed := range trials {
		mean += learn(k, 600, alpha, config, seed).Solution().Kappa / float64(trials)
	}
	return mean
}

// exactKappa solves the perceptron's quadratic programme by trying every set of support examples.
func exactKappa(e cavity.Examples) (best float64) {
	for set := 1; set < 1<<e.Len(); set++ {
		var rows []float64
		for mu := range e.Len() {
			for j := 0; j < e.M && set>>mu&1 == 1; j++ {
				rows = append(rows, float64(e.Part(mu, 0).Sign(j)))
			}
		}
		count := len(rows) / e.M
		var weights mat.VecDense
		if count > e.M || weights.SolveVec(mat.NewDense(count, e.M, rows), mat.NewVecDense(count, slices.Repeat([]float64{1}, count))) != nil {
			continue
		}
		kappa := math.Inf(1)
		for mu := range e.Len() {
			var field float64
			for j := range e.M {
				field += weights.AtVec(j) * float64(e.Part(mu, 0).Sign(j))
			}
			kappa = min(kappa, field/mat.Norm(&weights, 2))
		}
		if kappa > best {
			best = kappa
		}
	}
	return best
}

func TestThePerceptronSolvesItsQuadraticProgramme(t *testing.T) {
	for seed := range uint64(40) {
		l := learn(1, 7, 0.3+float64(seed%5)*0.3, cavity.Config{Annealed: seed%2 == 0}, seed)
		if got, want := l.Solution().Kappa, exactKappa(l.Examples); want > 1e-9 && math.Abs(got-want) > 5e-4 || want <= 1e-9 && l.Phase != cavity.Unstored {
			t.Errorf("seed %d: %s with κ = %v, want %v", seed, l.Phase, got, want)
		}
	}
}

func TestThePerceptronFollowsGardner(t *testing.T) {
	for alpha, trials := range map[float64]uint64{0.25: 20, 0.8: 12, 1.5: 5, 2: 5} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			if got, want := meanKappa(1, alpha, usual, trials), cavity.Smooth(1, alpha).Kappa; math.Abs(got-want) > 0.03 {
				t.Errorf("α = %v: κ = %.3f, want %.3f", alpha, got, want)
			}
		})
	}
}

func TestTheDefaultLearnerComesNearTheRoughCurve(t *testing.T) {
	for alpha, trials := range map[float64]uint64{0.2: 20, 0.4: 10, 0.8: 6, 1.2: 4, 1.6: 4, 2: 4} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			if got, want := meanKappa(3, alpha, usual, trials), cavity.Rough(alpha, pace.None).Kappa; math.Abs(got-want) > 0.04 {
				t.Errorf("α = %v: κ = %.3f, want %.3f", alpha, got, want)
			}
		})
	}
}

func TestThePapersLearnersMatchTheReferenceFromAHebbStart(t *testing.T) {
	for alpha, want := range map[float64][2]float64{0.2: {1.61, 1.73}, 0.4: {1.04, 1.15}, 0.8: {0.62, 0.68}} {
		for k, microscopic := range []bool{false, true} {
			if got := meanKappa(3, alpha, cavity.Config{Microscopic: microscopic}, 10); math.Abs(got-want[k]) > 0.04 {
				t.Errorf("α = %v, microscopic %v: κ = %.3f, want %v", alpha, microscopic, got, want[k])
			}
		}
	}
	for _, microscopic := range []bool{false, true} {
		if l := learn(3, 600, 2, cavity.Config{Microscopic: microscopic}, 1); l.Phase != cavity.Unstored {
			t.Errorf("at α = 2, microscopic %v ends %s", microscopic, l.Phase)
		}
	}
}

func TestLeavingOneOutGivesTheEstimatedCavityFieldAndEquationTwoHolds(t *testing.T) {
	l := learn(1, 400, 0.8, cavity.Config{}, 1)
	s := l.Solution()
	for mu := range 12 {
		if truth := finish(l.Without(mu)).Solution().FieldsOf(s.One(mu))[0]; math.Abs(truth-s.Cavity(mu)) > 0.08+0.12*s.Strengths[mu]*s.Response[0] {
			t.Errorf("example %d: estimated %v, retrained %v", mu, s.Cavity(mu), truth)
		}
	}
	early := cavity.NewLearner(l.Examples, cavity.Config{}, *spin.Stream(1, "start"))
	if early.Advance(math.MaxInt); s.Residual() > 1e-3 || early.Solution().Residual() < 0.05 {
		t.Errorf("residual %v at the end, and %v after a sweep", s.Residual(), early.Solution().Residual())
	}
}

func TestChiIsNearGardnersEvenWhenTheBestStateIsAnAnnealedOne(t *testing.T) {
	for _, alpha := range []float64{0.8, 1.9} {
		if got, want := alpha*learn(1, 600, alpha, usual, 1).Solution().Chi(), cavity.Smooth(1, alpha).AlphaChi(); math.Abs(got-want) > 0.05 {
			t.Errorf("α = %v: αχ = %v, want %v", alpha, got, want)
		}
	}
}

func TestAddingAnExampleToAPerceptronEqualsLearningItFromTheStart(t *testing.T) {
	whole := learn(1, 90, 1, cavity.Config{}, 2)
	last := whole.Len() - 1
	before := finish(whole.Without(last))
	after := finish(before.With(whole.One(last))).Solution()
	slice := cavity.NewSlice(before.Solution(), after, whole.Examples)
	if after.Overlap(whole.Solution()) < 0.9999 || slice.Energy(1, after.Kappa) > 1e-9 || slice.Energy(-0.5, after.Kappa) < 1e-3 {
		t.Errorf("overlap %v; energies %v, %v", after.Overlap(whole.Solution()), slice.Energy(1, after.Kappa), slice.Energy(-0.5, after.Kappa))
	}
}

func TestAnyRunEndsAndKappaIsAlwaysThatOfTheWeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		k, m, seed := rapid.SampledFrom([]int{1, 3}).Draw(t, "k"), rapid.IntRange(3, 20).Draw(t, "m"), rapid.Uint64().Draw(t, "seed")
		e := cavity.RandomExamples(k, m, rapid.IntRange(2, 5*k*m).Draw(t, "p"), spin.Stream(seed, "examples"))
		l := cavity.NewLearner(e, cavity.Config{Microscopic: rapid.Bool().Draw(t, "microscopic"), Annealed: rapid.Bool().Draw(t, "annealed")}, *spin.Stream(seed, "start"))
		for _, visits := range []int{0, rapid.IntRange(1, 999).Draw(t, "visits"), cavity.AnnealingSweeps * e.Len(), cavity.MostSweeps * e.Len()} {
			for l.Visits < visits && !l.Done() {
				l.Advance(visits)
			}
			s, kappa, squares := l.Solution(), math.Inf(1), 0.0
			for mu := range e.Len() {
				fields := make([]float64, k)
				for a := range fields {
					for j := range m {
						fields[a] += s.Weight(a, j) * float64(e.Part(mu, a).Sign(j)) / math.Sqrt(float64(m))
						squares += s.Weight(a, j) * s.Weight(a, j) / float64(e.Len())
					}
				}
				slices.Sort(fields)
				kappa = min(kappa, fields[k/2])
			}
			if !(math.Abs(kappa-s.Kappa) < 1e-5 && math.Abs(squares-float64(k*m)) < 1e-6 && s.Residual() >= 0) || l.Done() && (l.Phase == cavity.Unstored) != (s.Kappa <= 0) {
				t.Fatalf("%s: κ = %v, want %v; Σ J² = %v", l.Phase, s.Kappa, kappa, squares)
			}
		}
		if !l.Done() {
			t.Fatalf("still %s", l.Phase)
		}
	})
}
