package walsh

import "basins/core/pace"

// IsOptimum reports whether an input is strictly better than all its one-bit neighbours.
func (t *Table) IsOptimum(input int) bool {
	bar := t.held(input) - t.noise
	for bit := 1; bit < t.Len(); bit *= 2 {
		if t.held(input^bit) >= bar {
			return false
		}
	}
	return true
}

// Optima returns the strict local optima in order of input.
func (t *Table) Optima(pause pace.Func) []int {
	var optima []int
	for input := 0; input < t.Len(); input += 2 {
		// Only the better of two neighbours can be an optimum.
		better := input
		if t.held(input+1) > t.held(input) {
			better++
		}
		if t.IsOptimum(better) {
			optima = append(optima, better)
		}
		if input&pauseMask == 0 {
			pause()
		}
	}
	return optima
}

// Extremes returns the first inputs with the lowest and the highest value.
func (t *Table) Extremes(pause pace.Func) (worst, best int) {
	low, high := t.held(0), t.held(0)
	for input := range t.Len() {
		if v := t.held(input); v < low {
			worst, low = input, v
		} else if v > high {
			best, high = input, v
		}
		if input&pauseMask == 0 {
			pause()
		}
	}
	return worst, best
}
