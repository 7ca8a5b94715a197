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

	"basins/core/kernel"
	"basins/core/pace"
)

// MaxVariables is the largest n that is analysed.
const MaxVariables = 22

// Loops over a table pause at indices that have none of these bits set.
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
func Fractions(numerators []int32, divisor int) *Table {
	return &Table{N: bits.Len(uint(len(numerators))) - 1, whole: numerators, divisor: float64(divisor)}
}

// Reals returns the table of 2^n values.
func Reals(n int, value func(index int) float64, pause pace.Func) *Table {
	t := &Table{N: n, reals: make([]float64, 1<<n), divisor: 1}
	for i := range t.reals {
		t.Set(i, value(i))
		if i&pauseMask == 0 {
			pause()
		}
	}
	return t
}

// Set changes one number of a table that Reals made.
func (t *Table) Set(index int, value float64) {
	if t.reals[index] = value; 1e-13*math.Abs(value) > t.noise {
		t.noise = 1e-13 * math.Abs(value)
	}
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

// transformed returns the Walsh transform of t without its indices of more than maxOrder bits.
func (t *Table) transformed(maxOrder int, pause pace.Func) Table {
	out := Table{N: t.N, divisor: t.divisor, noise: t.noise}
	if t.reals != nil {
		out.reals, _ = truncated[float64](t.reals, maxOrder, pause)
	} else if whole, bound := truncated[int32](t.whole, maxOrder, pause); bound <= math.MaxInt32 {
		kernel.Walsh(whole)
		out.whole = whole
		return out
	} else {
		// Sums of whole numbers stay exact in float64.
		out.reals, _ = truncated[float64](whole, maxOrder, pause)
	}
	transformReals(out.reals, pause)
	return out
}

// truncated returns a copy that is zero at indices of more than maxOrder bits, and the sum of its
// magnitudes, which bounds its transform.
func truncated[To, From int32 | float64](x []From, maxOrder int, pause pace.Func) (kept []To, bound float64) {
	kept = make([]To, len(x))
	for i, v := range x {
		if bits.OnesCount(uint(i)) <= maxOrder {
			kept[i] = To(v)
			bound += math.Abs(float64(v))
		}
		if i&pauseMask == 0 {
			pause()
		}
	}
	return kept, bound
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
		if low[i], high[i] = a+high[i], a-high[i]; i&pauseMask == 0 {
			pause()
		}
	}
}
