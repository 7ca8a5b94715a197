package walsh

import (
	"cmp"
	"math"
	"slices"

	"basins/core/pace"
)

// Spectrum is the table of a function's coefficients, by mask.
type Spectrum struct{ Table }

// Transform returns the coefficients of f (eq. 6).
func Transform(f *Table, pause pace.Func) *Spectrum {
	s := &Spectrum{f.transformed(f.N, pause)}
	s.divisor *= float64(f.Len())
	s.noise *= float64(f.Len())
	return s
}

// Omega returns the coefficient of a mask, and exactly 0 if it is only rounding.
func (s *Spectrum) Omega(mask int) float64 {
	if held := s.held(mask); math.Abs(held) > s.noise {
		return held / s.divisor
	}
	return 0
}

// Pair returns the second-order coefficient of two different variables.
func (s *Spectrum) Pair(i, j int) float64 { return s.Omega(Mask(s.N, i) | Mask(s.N, j)) }

// Mask returns the mask of variable i alone.
func Mask(n, i int) int { return 1 << (n - 1 - i) }

// Rebuild returns the function made of the coefficients up to an order (eq. 7).
func (s *Spectrum) Rebuild(maxOrder int, pause pace.Func) *Table {
	f := s.transformed(maxOrder, pause)
	return &f
}

// Coefficient is one term of a spectrum.
type Coefficient struct {
	Mask  int
	Value float64
}

// KeptByOrder is the most coefficients of one order that a Summary lists.
const KeptByOrder = 20

// Summary describes a spectrum.
type Summary struct {
	// Count and Power give, for each order, the number of non-zero coefficients and the sum of their
	// squares. From order 1 on, Power is that order's part of the function's variance.
	Count []int
	Power []float64
	// MaxOrder is the highest order with a non-zero coefficient.
	MaxOrder int
	// Largest lists non-zero coefficients by falling magnitude, then by mask. ByOrder lists up to
	// KeptByOrder of them in the same way for each order.
	Largest []Coefficient
	ByOrder [][]Coefficient
	// Linked has, for each variable, the mask of those with which it shares a non-zero coefficient.
	Linked []int
}

// Summarise reads a spectrum once, and keeps up to the given number of its largest coefficients.
func (s *Spectrum) Summarise(keep int, pause pace.Func) Summary {
	sum := Summary{Count: make([]int, s.N+1), Power: make([]float64, s.N+1), Linked: make([]int, s.N)}
	// A mask is folded into one entry for each of its halves, which stands for all its variables.
	split := s.N / 2
	byLow, byHigh := make([]int, 1<<split), make([]int, 1<<(s.N-split))
	overall, byOrder := shortlist{keep: keep}, slices.Repeat([]shortlist{{keep: KeptByOrder}}, s.N+1)
	for mask := range s.Len() {
		if omega := s.Omega(mask); omega != 0 {
			order := Order(mask)
			sum.Count[order]++
			sum.Power[order] += float64(omega * omega)
			byLow[mask&(len(byLow)-1)] |= mask
			byHigh[mask>>split] |= mask
			if math.Abs(omega) > overall.floor {
				overall.add(Coefficient{mask, omega})
			}
			if math.Abs(omega) > byOrder[order].floor {
				byOrder[order].add(Coefficient{mask, omega})
			}
		}
		if mask&pauseMask == 0 {
			pause()
		}
	}
	sum.Largest = overall.sorted()
	for order, count := range sum.Count {
		sum.ByOrder = append(sum.ByOrder, byOrder[order].sorted())
		if count > 0 {
			sum.MaxOrder = order
		}
	}
	sum.link(byLow, 0)
	sum.link(byHigh, split)
	return sum
}

func (s *Summary) link(unions []int, shift int) {
	for half, union := range unions {
		for i := range s.Linked {
			if own := Mask(len(s.Linked), i); half<<shift&own != 0 {
				s.Linked[i] |= union &^ own
			}
		}
	}
}

// shortlist keeps the largest of the coefficients that it is given in order of mask. One that is
// not above floor need not be given.
type shortlist struct {
	keep  int
	floor float64
	list  []Coefficient
}

func (s *shortlist) add(c Coefficient) {
	if s.list = append(s.list, c); len(s.list) == 2*s.keep {
		s.list = s.sorted()
		s.floor = math.Abs(s.list[s.keep-1].Value)
	}
}

func (s *shortlist) sorted() []Coefficient {
	slices.SortFunc(s.list, func(a, b Coefficient) int {
		return cmp.Or(cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)), a.Mask-b.Mask)
	})
	return s.list[:min(s.keep, len(s.list))]
}

// Nonzero returns the number of non-zero coefficients, ω_0 included.
func (s *Summary) Nonzero() int {
	total := 0
	for _, count := range s.Count {
		total += count
	}
	return total
}

// Explained returns the share of the variance in orders 1 to maxOrder, which is the R² of the
// function rebuilt from them. It is 1 for a constant function.
func (s *Summary) Explained(maxOrder int) float64 {
	var kept, total float64
	for order := 1; order < len(s.Power); order++ {
		if total += s.Power[order]; order <= maxOrder {
			kept = total
		}
	}
	if total == 0 {
		return 1
	}
	return kept / total
}

// Share returns the share of the variance in one order, from 1 on.
func (s *Summary) Share(order int) float64 { return s.Explained(order) - s.Explained(order-1) }
