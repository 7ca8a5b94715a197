package hopfield

import (
	"math"

	"basins/core/kernel"
	"basins/core/pace"
	"basins/core/spin"
)

// Rule is a way to store patterns.
type Rule struct {
	Name, Title string
	// Train returns the network that has learned a non-empty list of patterns of one size, in order.
	Train func(patterns []spin.Pattern, pause pace.Func) (*Network, error)
	// Signal is roughly the field that one stored pattern gives its own n neurons.
	// Temperatures are quoted as multiples of it, so a lone memory melts near 1.
	Signal func(n int) float64
}

// Rules lists the learning rules.
var Rules = []Rule{
	{"hebb", "Hebb", Hebb, func(n int) float64 { return float64(n) }},
	{"storkey", "Storkey", Storkey, func(int) float64 { return 1 }},
}

// Hebb learns by w_ij += u_i u_j (eq. 10). Its weights are exact.
func Hebb(patterns []spin.Pattern, pause pace.Func) (*Network, error) {
	n := patterns[0].N
	stride := kernel.Pad(n)
	net := newNetwork(n, make([]int32, n*stride), make([]int32, stride), 1, 0)
	planes := spin.BatchOf(patterns).Slice(nil)
	for i := range n {
		row := net.row(i)
		kernel.Correlate(row, planes, i, 0)
		row[i] = 0
		clear(row[n:])
		if i%64 == 63 {
			pause()
		}
	}
	return net, nil
}

// Storkey learns by w_ij += (u_i u_j - u_i h_ji - u_j h_ij) / n, where h_ij = Σ_{k≠i,j} w_ik u_k
// comes from the weights before the update (eqs. 16 and 17). It fails with ErrOverflow when a small
// network learns one pattern hundreds of times, since each time stretches all the others by 1 + 2/n.
func Storkey(patterns []spin.Pattern, pause pace.Func) (*Network, error) {
	learner := NewStorkeyLearner(patterns[0].N, 1)
	for _, p := range patterns {
		learner.Learn(p, 1)
		pause()
	}
	return learner.finish(make([]float32, learner.side), 1)
}

// HebbCapacity is the classical estimate n / (2 ln n) of how many random patterns Hebb's rule stores.
func HebbCapacity(n int) float64 { return float64(n) / (2 * math.Log(float64(n))) }

// StorkeyCapacity is the estimate n / √(2 ln n) for Storkey's rule.
func StorkeyCapacity(n int) float64 { return float64(n) / math.Sqrt(2*math.Log(float64(n))) }
