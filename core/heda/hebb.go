package heda

import (
	"slices"

	"basins/core/hopfield"
	"basins/core/kernel"
	"basins/core/pace"
	"basins/core/spin"
)

// hebbLearner serves the Hebb and log rules. It groups a batch by fitness, and within a group counts
// Σ u_i u_j for all samples at once, bit-sliced. It is fastest when the function has few values.
type hebbLearner struct {
	Learning
	n, side int
	// weighted and plain hold Σ g u_i u_j and Σ u_i u_j for j > i, so that the mean can be taken off
	// exactly at any time. Column n is a spin that is always -1, and so gives the first-order sums.
	weighted []float64
	plain    []int32
	total    float64
	samples  int
	// Clones share the buffers, which hold nothing between calls.
	*groupBuffers
}

type groupBuffers struct {
	groupOf        []int32
	sorted, planes []uint64
	counts         []int32
}

func newHebbLearner(n int, learning Learning) *hebbLearner {
	side := kernel.Pad(n + 1)
	return &hebbLearner{
		Learning: learning, n: n, side: side,
		weighted: make([]float64, n*side), plain: make([]int32, n*side),
		groupBuffers: &groupBuffers{counts: make([]int32, side)},
	}
}

func (l *hebbLearner) Clone() Learner {
	clone := *l
	clone.weighted, clone.plain = slices.Clone(l.weighted), slices.Clone(l.plain)
	return &clone
}

func (l *hebbLearner) Learn(batch spin.Batch, values []float64, pause pace.Func) {
	for _, group := range l.groupByFitness(batch, values) {
		l.learnGroup(group.samples, l.Strength(group.fitness, l.n), pause)
	}
}

func (l *hebbLearner) learnGroup(samples spin.Batch, g float64, pause pace.Func) {
	planes := samples.Slice(l.planes)
	l.planes = planes.Words
	for i := range l.n {
		from := (i + 1) / kernel.Lanes * kernel.Lanes
		counts := l.counts[from:]
		kernel.Correlate(counts, planes, i, from)
		kernel.Axpy(l.plain[i*l.side+from:(i+1)*l.side], 1, counts)
		kernel.AxpyReal(l.weighted[i*l.side+from:(i+1)*l.side], g, counts)
		if i%128 == 127 {
			pause()
		}
	}
	l.total += float64(g * float64(planes.Patterns))
	l.samples += planes.Patterns
}

type group struct {
	fitness float64
	size    int
	samples spin.Batch
}

// groupByFitness is a counting sort. Groups come in the order in which their values first appear.
func (b *groupBuffers) groupByFitness(batch spin.Batch, values []float64) []group {
	var groups []group
	b.groupOf = slices.Grow(b.groupOf[:0], len(values))[:len(values)]
	places := newValuePlaces()
	for k, value := range values {
		place, known := places.cached(value)
		if !known {
			if place = places.find(value); int(place) == len(groups) {
				groups = append(groups, group{fitness: value})
			}
		}
		groups[place].size++
		b.groupOf[k] = place
	}
	words := spin.WordsFor(batch.N)
	b.sorted = slices.Grow(b.sorted[:0], len(batch.Words))[:len(batch.Words)]
	next, start := make([]int, len(groups)), 0
	for place := range groups {
		end := start + groups[place].size*words
		groups[place].samples = spin.Batch{N: batch.N, Words: b.sorted[start:end]}
		next[place], start = start, end
	}
	for k, place := range b.groupOf {
		to := b.sorted[next[place]:][:words]
		//nolint:staticcheck // A call of copy costs more than moving these few words.
		for w, word := range batch.Words[k*words:][:words] {
			to[w] = word
		}
		next[place] += words
	}
	return groups
}

func (l *hebbLearner) Model() (Model, error) {
	samples := float64(max(1, l.samples))
	var mean float64
	if l.Centred {
		mean = l.total / samples
	}
	stride := kernel.Pad(l.n)
	weights, bias := make([]float32, l.n*stride), make([]float32, stride)
	for i := range l.n {
		weighted, plain := l.weighted[i*l.side:][:l.n+1], l.plain[i*l.side:][:l.n+1]
		for j := i + 1; j <= l.n; j++ {
			sum := weighted[j] - float64(mean*float64(plain[j]))
			// A sum that cancels leaves rounding, which must not pass for a weight.
			if sum*sum < 1e-24*samples*samples {
				continue
			}
			if j < l.n {
				weights[i*stride+j] = float32(sum)
			} else if l.Bias {
				bias[i] = float32(-sum)
			}
		}
	}
	kernel.Mirror(weights, l.n, stride)
	net, err := hopfield.FromReals(l.n, weights, bias, 1/samples)
	return Model{net, l.total / samples}, err
}
