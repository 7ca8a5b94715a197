package cavity_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"basins/core/cavity"
	"basins/core/pace"
)

func TestGardnersCurveMatchesTheReference(t *testing.T) {
	for alpha, want := range map[float64][2]float64{
		0.25: {1.7356, 0.2397}, 0.5: {1.0343, 0.4248}, 0.8: {0.6402, 0.5912}, 1: {0.4707, 0.6811}, 1.5: {0.1861, 0.8607}, 2: {0, 1},
	} {
		if got := cavity.Smooth(1, alpha); math.Abs(got.Kappa-want[0]) > 1e-4 || math.Abs(got.AlphaChi()-want[1]) > 1e-4 {
			t.Errorf("α = %v: κ = %v, αχ = %v, want %v", alpha, got.Kappa, got.AlphaChi(), want)
		}
	}
	if cavity.Smooth(1, 1.9).Instability() >= 1 || cavity.Smooth(1, 2.1).Instability() <= 1 || cavity.Smooth(3, 0.1).Instability() <= 1 {
		t.Error("the perceptron should be smooth up to α = 2, and the tree never")
	}
}

func TestTheTreesCurvesMatchTheReference(t *testing.T) {
	for alpha, want := range map[float64][4]float64{
		0.2: {1.777, 1.765, 0.83, 2.5}, 0.4: {1.220, 1.196, 0.77, 3.7}, 0.8: {0.775, 0.731, 0.71, 7.0},
		1.2: {0.553, 0.492, 0.69, 10.3}, 1.6: {0.408, 0.335, 0.68, 13.2}, 2: {0.302, 0.219, 0.66, 15.7},
	} {
		smooth, rough := cavity.Smooth(3, alpha), cavity.Rough(alpha, pace.None)
		if math.Abs(smooth.Kappa-want[0]) > 0.001 || math.Abs(rough.Kappa-want[1]) > 0.001 ||
			math.Abs(rough.Q0-want[2]) > 0.008 || math.Abs(rough.W/want[3]-1) > 0.03 {
			t.Errorf("α = %v: smooth %v, rough %+v, want %v", alpha, smooth.Kappa, rough, want)
		}
	}
	if smooth, rough := cavity.SmoothAlpha(3, 0), cavity.Rough(3.146, pace.None); math.Abs(smooth-4.025) > 0.001 || math.Abs(rough.Kappa) > 0.001 {
		t.Errorf("smooth capacity %v; at the rough capacity %+v", smooth, rough)
	}
}

func TestTheRoughCurveFallsAndStaysUnderTheSmoothOneAtEveryLoad(t *testing.T) {
	previous := math.Inf(1)
	for _, alpha := range floats.LogSpan(make([]float64, 60), 0.1, 5) {
		evaluations := 0
		rough, smooth := cavity.Rough(alpha, func() { evaluations++ }), cavity.Smooth(3, alpha)
		if gap := smooth.Kappa - rough.Kappa; !(gap > 0 && gap < 0.15 && rough.Kappa < previous) || evaluations > 150 {
			t.Errorf("%+v after %d evaluations; smooth %v", rough, evaluations, smooth.Kappa)
		}
		previous = rough.Kappa
	}
}

// Eq. 4 is sampled directly: many valleys for each global minimum, weighted by the cost of the example.
func TestFieldDistributionsMatchSamplingEquationFour(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, theory := range []cavity.Theory{cavity.Smooth(1, 0.8), cavity.Smooth(3, 0.8), {K: 3, Kappa: 0.73, Q0: 0.71, W: 2}} {
		const globals, valleys = 4000, 400
		var meanCavity, meanAligning, atKappa float64
		for range globals {
			y := []float64{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()}
			var total, cavities, aligning, lifted float64
			for range valleys {
				fields := make([]float64, theory.K)
				for a := range fields {
					fields[a] = math.Sqrt(theory.Q0)*y[a] + math.Sqrt(1-theory.Q0)*rng.NormFloat64()
				}
				before := fields[0]
				weight := math.Exp(-theory.W * cavity.Lift(fields, theory.Kappa) / 2)
				if total, cavities, aligning = total+weight, cavities+weight*before, aligning+weight*fields[0]; fields[0] != before {
					lifted += weight
				}
			}
			meanCavity, meanAligning, atKappa = meanCavity+cavities/total/globals, meanAligning+aligning/total/globals, atKappa+lifted/total/globals
		}
		d := theory.Fields()
		spacing := d.Field[1] - d.Field[0]
		got := []float64{spacing * floats.Sum(d.Cavity), spacing * floats.Dot(d.Field, d.Cavity), spacing*floats.Dot(d.Field, d.Aligning) + d.AtKappa*theory.Kappa, d.AtKappa}
		if want := []float64{1, meanCavity, meanAligning, atKappa}; !floats.EqualApprox(got, want, 0.03) {
			t.Errorf("%+v: mass, means and share at κ are %.3f, want %.3f", theory, got, want)
		}
	}
}

func ExampleRough() {
	fmt.Printf("smooth %.3f, rough %.3f\n", cavity.Smooth(3, 0.8).Kappa, cavity.Rough(0.8, pace.None).Kappa)
	// Output: smooth 0.775, rough 0.731
}
