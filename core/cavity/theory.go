package cavity

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// Theory is the prediction for maximal stability at one load, as N grows without bound. There the
// local susceptibility γ of eq. 1 is infinite, which is what makes λ(t) flat at κ.
type Theory struct {
	K            int
	Alpha, Kappa float64
	// Q0 is the overlap of two valleys and W the rate of their exponential law. A smooth theory has W = 0.
	Q0, W float64
}

func gaussian(t float64) float64 { return math.Exp(-t*t/2) / math.Sqrt(2*math.Pi) }

func tail(t float64) float64 { return math.Erfc(t/math.Sqrt2) / 2 }

// liftedMean returns ∫ f(t) over the density with which some branch has the cavity field t and is lifted
// to κ, when cavity fields are independent unit Gaussians. A branch of a tree is lifted unless it is the lowest.
func liftedMean(k int, kappa float64, f func(t float64) float64) float64 {
	const nodes, reach = 64, 9
	return quad.Fixed(func(t float64) float64 {
		if k == 1 {
			return gaussian(t) * f(t)
		}
		return 3 * gaussian(t) * (1 - tail(t)*tail(t)) * f(t)
	}, min(-reach, kappa-1), kappa, nodes, quad.Legendre{}, 0)
}

// SmoothAlpha returns the load at which the replica-symmetric theory has stability κ: 1/α = E d².
// For a perceptron this is Gardner's curve.
func SmoothAlpha(k int, kappa float64) float64 {
	return 1 / liftedMean(k, kappa, func(t float64) float64 { return (kappa - t) * (kappa - t) })
}

// Smooth returns the replica-symmetric theory at a load from 0.01 to 100. Past capacity its κ is negative.
func Smooth(k int, alpha float64) Theory {
	low, high := -4.0, 12.0
	for range 40 {
		if middle := (low + high) / 2; SmoothAlpha(k, middle) > alpha {
			low = middle
		} else {
			high = middle
		}
	}
	return Theory{K: k, Alpha: alpha, Kappa: (low + high) / 2}
}

// AlphaChi returns αχ: the load times the expected number of an example's branches that are lifted.
func (t Theory) AlphaChi() float64 {
	if t.W == 0 {
		return t.Alpha * liftedMean(t.K, t.Kappa, func(float64) float64 { return 1 })
	}
	return t.Alpha * float64(t.K) * t.Fields().AtKappa
}

// Instability returns α E (λ'(t) - 1)². The landscape is smooth only while this is below 1, which is the
// Almeida-Thouless condition. In a perceptron it is αχ. In a tree λ(t) has a gap, which makes it infinite.
func (t Theory) Instability() float64 {
	if t.K > 1 {
		return math.Inf(1)
	}
	return t.AlphaChi()
}
