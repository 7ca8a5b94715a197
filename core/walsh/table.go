// Package walsh is the exact Walsh analysis of functions of up to MaxVariables bits.
//
// An input or a mask is an index whose binary string is its pattern, so variable 0 is the highest
// bit, and bit 1 stands for +1. With ψ_j(c) = (-1)^popcount(j AND c),
//
//	ω_j = 2^-n Σ_c f(c) ψ_j(c)       (eq. 6)
//	f(c) = Σ_j ω_j ψ_j(c)            (eq. 7)
//
// and the order of ω_j is popcount(j).
package walsh

import (
	"math"
	"math/bits"
	"slices"

	"basins/core/kernel"
	"basins/core/pace"
)

// MaxVariables is the largest n that is analysed.
const MaxVariables = 22

// Loops over a table pause at indices that have all these bits set.
const pauseMask = 1<<16 - 1

// Psi returns ψ_mask(input).
func Psi(mask, input int) int { return 1 - 2*(Order(mask&input)&1) }

// Order returns the number of variables in a mask.
func Order(mask int) int { return bits.OnesCount(uint(mask)) }

// Table is 2^N numbers: the values of a function, or its coefficients.
//
// It holds whole numbers over one divisor while it can, because their transform is exact and four
// fit in a vector. Otherwise it holds float64.
type Table struct {
	N       int
	whole   []int32
	reals   []float64
	divisor float64
	// noise is the largest difference between held numbers that can be rounding.
	noise float64
}

// Fractions returns the table of numerators / divisor. It takes over the slice.
func Fractions(numerators []int32, divisor int) Table {
	return Table{N: bits.Len(uint(len(numerators))) - 1, whole: numerators, divisor: float64(divisor)}
}

// Reals returns the table of values. It takes over the slice.
func Reals(values []float64) Table {
	var largest float64
	for _, v := range values {
		if v = math.Abs(v); v > largest {
			largest = v
		}
	}
	return Table{N: bits.Len(uint(len(values))) - 1, reals: values, divisor: 1, noise: 1e-13 * largest}
}

// Len returns 2^N.
func (t *Table) Len() int { return 1 << t.N }

// At returns the number at an index.
func (t *Table) At(index int) float64 { return t.held(index) / t.divisor }

func (t *Table) held(index int) float64 {
	if t.reals != nil {
		return t.reals[index]
	}
	return float64(t.whole[index])
}

// Values returns a copy of all the numbers.
func (t *Table) Values() []float64 {
	values := make([]float64, t.Len())
	for i := range values {
		values[i] = t.At(i)
	}
	return values
}

// Map returns the table of a function of each number.
func (t *Table) Map(apply func(float64) float64, pause pace.Func) *Table {
	values := t.Values()
	for i, v := range values {
		if values[i] = apply(v); i&pauseMask == pauseMask {
			pause()
		}
	}
	mapped := Reals(values)
	return &mapped
}

// transformed returns the Walsh transform of a copy of t from which indices of more than maxOrder
// bits have been cleared.
func (t *Table) transformed(maxOrder int, pause pace.Func) Table {
	out := *t
	out.whole, out.reals = slices.Clone(t.whole), slices.Clone(t.reals)
	pause()
	if t.reals == nil && truncate(out.whole, maxOrder, pause) <= math.MaxInt32 {
		kernel.Walsh(out.whole)
		return out
	}
	if t.reals == nil {
		// Sums of whole numbers stay exact in float64.
		out.reals = make([]float64, t.Len())
		for i, v := range out.whole {
			out.reals[i] = float64(v)
		}
		out.whole = nil
	}
	truncate(out.reals, maxOrder, pause)
	transformReals(out.reals, pause)
	return out
}

// truncate clears the indices of more than maxOrder bits, and returns the sum of the magnitudes
// left, which bounds their transform.
func truncate[T int32 | float64](x []T, maxOrder int, pause pace.Func) (bound float64) {
	for i, v := range x {
		if Order(i) > maxOrder {
			x[i] = 0
		} else {
			bound += math.Abs(float64(v))
		}
		if i&pauseMask == pauseMask {
			pause()
		}
	}
	return bound
}

// transformReals splits the work into pieces that stay in cache and leave room to pause.
func transformReals(x []float64, pause pace.Func) {
	if len(x) <= pauseMask {
		kernel.WalshReal(x)
		return
	}
	low, high := x[:len(x)/2], x[len(x)/2:]
	transformReals(low, pause)
	transformReals(high, pause)
	for i, a := range low {
		low[i], high[i] = a+high[i], a-high[i]
	}
	pause()
}
