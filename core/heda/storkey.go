package heda

import (
	"slices"

	"basins/core/hopfield"
	"basins/core/kernel"
	"basins/core/pace"
	"basins/core/spin"
)

// storkeyLearner takes samples one at a time, since each update depends on the weights so far.
// Its first-order weights share the rule's factor of 1/n.
type storkeyLearner struct {
	Learning
	weights *hopfield.StorkeyLearner
	bias    []float64
	total   float64
	samples int
}

func newStorkeyLearner(n int, learning Learning) *storkeyLearner {
	return &storkeyLearner{Learning: learning, weights: hopfield.NewStorkeyLearner(n, learning.Beta), bias: make([]float64, n)}
}

func (l *storkeyLearner) Clone() Learner {
	clone := *l
	clone.weights, clone.bias = l.weights.Clone(), slices.Clone(l.bias)
	return &clone
}

func (l *storkeyLearner) Learn(batch spin.Batch, values []float64, pause pace.Func) {
	samplesPerPause := 1 + (1<<20)/(batch.N*batch.N+1000)
	for k, g := range values {
		l.total += g
		l.samples++
		if l.Centred {
			g -= l.total / float64(l.samples)
		}
		c := batch.At(k)
		l.weights.Learn(c, g)
		if l.Bias {
			for i := range l.bias {
				l.bias[i] += float64(g * float64(c.Sign(i)))
			}
		}
		if k%samplesPerPause == 0 {
			pause()
		}
	}
}

func (l *storkeyLearner) Model() (Model, error) {
	n, samples := len(l.bias), float64(max(1, l.samples))
	bias := make([]float32, kernel.Pad(n))
	for i, sum := range l.bias {
		bias[i] = float32(sum)
	}
	net, err := l.weights.Network(bias, 1/samples)
	return Model{net, l.total / samples}, err
}
