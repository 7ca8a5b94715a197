// Package fitness defines real-valued functions of bit strings.
package fitness

import (
	"math/bits"
	"slices"

	"basins/core/pace"
	"basins/core/spin"
	"basins/core/walsh"
)

// Function is all that a search method may know of its problem. Higher is better.
type Function interface {
	// N returns the number of variables.
	N() int
	// Evaluate sets values[k] to f of pattern k. Each pattern counts as one evaluation.
	Evaluate(batch spin.Batch, values []float64)
}

// At returns f(c).
func At(f Function, c spin.Pattern) float64 {
	var value [1]float64
	f.Evaluate(spin.Batch(c), value[:])
	return value[0]
}

// Targets is the function of eqs. 20 to 22: 1 - (Hamming distance to the nearest target) / n.
type Targets struct {
	targets spin.Batch
	// abreast has word w of four targets side by side, to be compared in one pass. The last is repeated.
	abreast [][4]uint64
}

// NewTargets returns the function of a non-empty list of patterns of one size.
func NewTargets(patterns []spin.Pattern) Targets {
	t := Targets{targets: spin.BatchOf(patterns)}
	for first := 0; first < len(patterns); first += 4 {
		for w := range patterns[0].Words {
			var four [4]uint64
			for k := range four {
				four[k] = patterns[min(first+k, len(patterns)-1)].Words[w]
			}
			t.abreast = append(t.abreast, four)
		}
	}
	return t
}

// N returns the number of variables.
func (t Targets) N() int { return t.targets.N }

// Evaluate implements Function.
func (t Targets) Evaluate(batch spin.Batch, values []float64) {
	n, size, abreast := t.N(), spin.WordsFor(t.N()), t.abreast
	for k := range values {
		sample, nearest := batch.Words[k*size:][:size], n
		// Up to 64 variables, the loop over words would cost more than its work.
		if size == 1 {
			word := sample[0]
			for at := range abreast {
				four := &abreast[at]
				nearest = min(nearest, bits.OnesCount64(word^four[0]), bits.OnesCount64(word^four[1]),
					bits.OnesCount64(word^four[2]), bits.OnesCount64(word^four[3]))
			}
			values[k] = float64(n-nearest) / float64(n)
			continue
		}
		for at := 0; at < len(abreast); {
			var a, b, c, d int
			for _, word := range sample {
				four := &abreast[at]
				a, b = a+bits.OnesCount64(word^four[0]), b+bits.OnesCount64(word^four[1])
				c, d = c+bits.OnesCount64(word^four[2]), d+bits.OnesCount64(word^four[3])
				at++
			}
			nearest = min(nearest, a, b, c, d)
		}
		values[k] = float64(n-nearest) / float64(n)
	}
}

// Table returns every value, for n up to walsh.MaxVariables. Its time hardly depends on the number
// of targets.
func (t Targets) Table(pause pace.Func) *walsh.Table {
	n := t.N()
	inputs := make([]int, t.targets.Len())
	for k := range inputs {
		inputs[k] = t.targets.At(k).Index()
	}
	slices.Sort(inputs)
	matches := make([]int32, 1<<n)
	var spread func(block []int32, first int, inputs []int)
	// Within a block, each half spreads its own targets, then offers them to the other at one match less.
	spread = func(block []int32, first int, inputs []int) {
		if len(inputs) == 0 {
			return
		}
		if len(block) == 1 {
			block[0] = int32(n)
			return
		}
		half := len(block) / 2
		low, high := block[:half], block[half:]
		cut, _ := slices.BinarySearch(inputs, first+half)
		spread(low, first, inputs[:cut])
		spread(high, first+half, inputs[cut:])
		for i, a := range low {
			low[i], high[i] = max(a, high[i]-1), max(high[i], a-1)
		}
		pause()
	}
	spread(matches, 0, inputs)
	return walsh.Fractions(matches, n)
}
