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
	beta    float64
	// weights holds the upper triangle of n·W, which for β = 0 is exact.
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
		n: n, side: side, beta: beta, weights: make([]float32, side*side),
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
	damping := l.beta * g / float64(l.n)
	l.pending.Keep = float32(1 + 2*damping)
	kernel.Combine(l.pending.A, float32(g/2), l.pending.U, float32(-damping), l.fields)
}

// Network returns scale times the weights so far, or ErrOverflow. It takes over bias, which has
// kernel.Pad(n) elements and is divided by n like the weights.
func (l *StorkeyLearner) Network(bias []float32, scale float64) (*Network, error) {
	return l.Clone().finish(bias, scale)
}

// finish is Network without the copy. It leaves the learner unusable.
func (l *StorkeyLearner) finish(bias []float32, scale float64) (*Network, error) {
	kernel.UpdateAndApply(l.weights, l.n, l.pending, l.probe, l.fields)
	kernel.Mirror(l.weights, l.n, l.side)
	return FromReals(l.n, l.weights, bias, scale/float64(l.n))
}
