// Package heda is the Hopfield estimation of distribution algorithm of Swingler and Smith, whose
// equation numbers it uses. It learns a network whose attractors are the optima of a function that
// it can only evaluate.
//
// Each sample c is learned with a strength g, which is f(c), or ln f(c) for the log rule (eq. 31):
//
//	w_0  += g            (eq. 28)
//	v_i  += g u_i        (eq. 29)
//	w_ij += g u_i u_j    (eq. 15), or eqs. 18 and 19 for the Storkey rule
//
// Centred learning first takes the mean off g. Models divide all three by the number of samples.
package heda

import (
	"math"

	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

// Rule is a weight update rule.
type Rule string

// The rules of the paper.
const (
	Hebb    Rule = "hebb"
	Storkey Rule = "storkey"
	Log     Rule = "log"
)

// Learning says how samples become weights.
type Learning struct {
	Rule Rule
	// Centred takes the mean off g: the mean of all samples, or for Storkey's rule of those so far.
	Centred bool
	// Bias includes the first-order weights in the model.
	Bias bool
	// Beta damps Storkey's rule (eq. 19).
	Beta float64
}

// Strength returns g, before centring, for a fitness of a function of n variables. Where the
// logarithm is undefined it takes half the least fitness that a target function has above zero.
func (l Learning) Strength(fitness float64, n int) float64 {
	switch {
	case l.Rule != Log:
		return fitness
	case fitness <= 0:
		return math.Log(0.5 / float64(n))
	default:
		return math.Log(fitness)
	}
}

// Model is what has been learned: g(c) ≈ w_0 + Σ v_i u_i + Σ_{i<j} w_ij u_i u_j (eq. 27), which is
// Constant minus the energy. Storkey's weights have the right attractors but not this scale.
type Model struct {
	*hopfield.Network
	Constant float64
}

// Learner accumulates samples. It is given their fitness and nothing else about the function.
type Learner interface {
	// Learn adds a non-empty batch, in which pattern k has fitness values[k].
	Learn(batch spin.Batch, values []float64, pause pace.Func)
	// Model returns the model of the samples so far, or hopfield.ErrOverflow.
	Model() (Model, error)
	// Clone returns a learner that shares nothing that changes.
	Clone() Learner
}

// NewLearner returns a learner of n variables with zero weights.
func NewLearner(n int, learning Learning) Learner {
	if learning.Rule == Storkey {
		return newStorkeyLearner(n, learning)
	}
	return newHebbLearner(n, learning)
}
