package hopfield

import (
	"slices"

	"basins/core/kernel"
	"basins/core/spin"
)

// StorkeyLearner learns patterns one at a time, each with a strength g (eqs. 18 and 19):
//
//	w_ij += g (u_i u_j - β u_i h_ji - β u_j h_ij) / n
//
// Since h_ij = h_i - w_ij u_j, that is W ← (1 + 2βg/n) W + u aᵀ + a uᵀ off the diagonal, with
// a = g (u/2 - β h) / n, which takes n² operations. With β = 0 it is Hebb's rule divided by n.
type StorkeyLearner struct {
	n, side int
	beta    float32
	// weights holds the upper triangle.
	weights []float32
	// pending is the last pattern's update. It waits for the pass that finds the next one's fields.
	pending       kernel.Outer
	probe, fields []float32
}

// NewStorkeyLearner returns a learner of n neurons with zero weights.
func NewStorkeyLearner(n int, beta float64) *StorkeyLearner {
	side := kernel.Pad(n)
	vector := func() []float32 { return make([]float32, side) }
	return &StorkeyLearner{
		n: n, side: side, beta: float32(beta), weights: make([]float32, side*side),
		pending: kernel.Outer{Keep: 1, U: vector(), A: vector()}, probe: vector(), fields: vector(),
	}
}

// Clone returns a copy that shares nothing.
func (l *StorkeyLearner) Clone() *StorkeyLearner {
	clone := *l
	for _, s := range []*[]float32{&clone.weights, &clone.pending.U, &clone.pending.A, &clone.probe, &clone.fields} {
		*s = slices.Clone(*s)
	}
	return &clone
}

// Learn adds one pattern with strength g.
func (l *StorkeyLearner) Learn(p spin.Pattern, g float64) {
	p.Signs(l.probe)
	kernel.UpdateAndApply(l.weights, l.n, l.pending, l.probe, l.fields)
	l.pending.U, l.probe = l.probe, l.pending.U
	rate := float32(g / float64(l.n))
	damping := float32(l.beta * rate)
	l.pending.Keep = 1 + float32(2*damping)
	kernel.Combine(l.pending.A, rate/2, l.pending.U, -damping, l.fields)
}

// Network returns scale times the weights so far with the given biases (kernel.Pad(n) of them,
// which it takes over), or ErrOverflow.
func (l *StorkeyLearner) Network(bias []float32, scale float64) (*Network, error) {
	return l.Clone().finish(bias, scale)
}

// finish is Network without the copy. It leaves the learner unusable.
func (l *StorkeyLearner) finish(bias []float32, scale float64) (*Network, error) {
	kernel.UpdateAndApply(l.weights, l.n, l.pending, l.probe, l.fields)
	kernel.Mirror(l.weights, l.n, l.side)
	return FromReals(l.n, l.weights, bias, scale)
}
