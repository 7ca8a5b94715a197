package hopfield

import (
	"math/rand/v2"
	"slices"

	"basins/core/pace"
	"basins/core/spin"
)

// FillToCapacity adds random patterns to a network until any of them is not stored, and returns
// those before the last (section 7.3). beta is 0 for Hebb's rule and 1 for Storkey's.
//
// A network of a few neurons can draw the same patterns many times without failing, so the list
// stops at 2n, which is Gardner's bound for any rule.
func FillToCapacity(n int, beta float64, rng *rand.PCG, pause pace.Func) []spin.Pattern {
	learner := NewStorkeyLearner(n, beta)
	var patterns []spin.Pattern
	var fields [][]float32
	for len(patterns) < 2*n {
		p := spin.Random(n, rng)
		learner.Learn(p, 1)
		patterns, fields = append(patterns, p), append(fields, slices.Clone(learner.fields[:n]))
		for k, stored := range patterns {
			if !learner.staysStable(stored, fields[k]) {
				return patterns[:len(patterns)-1]
			}
		}
		pause()
	}
	return patterns
}

// staysStable carries the fields of p through the pending update, in time proportional to n, and
// reports whether p is then a fixed point.
func (l *StorkeyLearner) staysStable(p spin.Pattern, fields []float32) bool {
	// Fields are about n. This is far above their rounding, and below Hebb's least field, which is 1.
	tie := 2e-6 * float32(l.n)
	u, a := l.pending.U, l.pending.A
	var uDot, aDot float32
	for i := range fields {
		sign := float32(p.Sign(i))
		uDot, aDot = uDot+float32(sign*u[i]), aDot+float32(sign*a[i])
	}
	for i, old := range fields {
		diagonal := float32(2 * u[i] * a[i] * float32(p.Sign(i)))
		fields[i] = float32(l.pending.Keep*old) + float32(u[i]*aDot) + float32(a[i]*uDot) - diagonal
		if (fields[i] > tie) != p.On(i) {
			return false
		}
	}
	return true
}
