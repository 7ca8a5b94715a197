// Package hopfield is the Hopfield network of Swingler and Smith, whose equation numbers it uses.
//
// Neurons u_i are ±1. Weights are symmetric with a zero diagonal.
//
//	field    h_i = Σ_j w_ij u_j + v_i                       (eq. 12)
//	update   u_i ← +1 if h_i > 0, else -1                   (eq. 13)
//	energy   E = -1/2 Σ_ij w_ij u_i u_j - Σ_i v_i u_i       (eq. 14)
//
// Weights are held as whole multiples of one unit. So fields can be kept up to date through any
// number of flips without drift, and no result depends on the order of a sum.
package hopfield

import (
	"errors"
	"math"
	"slices"
	"sync"

	"basins/core/kernel"
)

// ErrOverflow reports weights that have grown past the range of float32.
var ErrOverflow = errors.New("the weights grew without bound")

// Network is a set of weights. It never changes, and goroutines may share it.
type Network struct {
	n, stride     int
	weights, bias []int32
	unit          float64
	// tie is the largest field, in units, that is zero but for rounding.
	tie int32
	// resting returns the fields and energy when every neuron is -1.
	resting func() *State
}

func newNetwork(n int, weights, bias []int32, unit float64, tie int32) *Network {
	net := &Network{n: n, stride: kernel.Pad(n), weights: weights, bias: bias, unit: unit, tie: tie}
	net.resting = sync.OnceValue(func() *State {
		s := &State{fields: slices.Clone(bias)}
		for j := range n {
			kernel.Axpy(s.fields, -1, net.row(j))
		}
		for i, field := range s.fields {
			s.energy += int64(field) + int64(bias[i])
		}
		s.energy /= 2
		return s
	})
	return net
}

// FromReals returns the network with scale times the given weights and biases, or ErrOverflow if
// one of them is not finite. Rows are kernel.Pad(n) long, and the network takes over both slices.
// Rounding keeps about 30 - log2(n) bits of the largest weight.
func FromReals(n int, weights, bias []float32, scale float64) (*Network, error) {
	const (
		fieldLimit    = 1 << 30
		float32Errors = 1 << 9
	)
	largestField := float64(float64(n)*float64(kernel.MaxAbs(weights))) + float64(kernel.MaxAbs(bias))
	if !(largestField < math.MaxFloat32) {
		return nil, ErrOverflow
	}
	units := float32(1)
	if largestField > 1e-20 {
		// A power of two scales without rounding.
		_, exponent := math.Frexp(largestField)
		units = float32(math.Ldexp(fieldLimit, -exponent))
	}
	return newNetwork(n, kernel.Quantise(weights, units), kernel.Quantise(bias, units),
		scale/float64(units), int32(n+float32Errors)), nil
}

// N returns the number of neurons.
func (net *Network) N() int { return net.n }

// Weight returns w_ij.
func (net *Network) Weight(i, j int) float64 { return float64(net.weights[i*net.stride+j]) * net.unit }

// Bias returns v_i.
func (net *Network) Bias(i int) float64 { return float64(net.bias[i]) * net.unit }

// TypicalField returns the root mean square of h_i over all neurons and all states.
func (net *Network) TypicalField() float64 {
	var sum float64
	for i := range net.n {
		// The squares of a row fit: its magnitudes add up to at most 2^30.
		squares := int64(net.bias[i]) * int64(net.bias[i])
		for _, w := range net.row(i)[:i] {
			squares += 2 * int64(w) * int64(w)
		}
		sum += float64(squares)
	}
	return math.Sqrt(sum/float64(net.n)) * net.unit
}

func (net *Network) row(i int) []int32 { return net.weights[i*net.stride : (i+1)*net.stride] }
