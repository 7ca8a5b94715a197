package hopfield

import (
	"math/bits"
	"slices"

	"basins/core/kernel"
	"basins/core/spin"
)

// State is a pattern loaded into a network (eq. 11), with its fields and energy kept up to date.
type State struct {
	// Spins is read-only: Flip changes it.
	Spins  spin.Pattern
	net    *Network
	fields []int32
	energy int64
}

// Load returns the state of the network with a copy of p in its neurons.
func (net *Network) Load(p spin.Pattern) *State {
	s := &State{Spins: spin.New(net.n), net: net, fields: make([]int32, net.stride)}
	s.load(p)
	return s
}

func (s *State) load(p spin.Pattern) {
	net, resting := s.net, s.net.resting()
	copy(s.Spins.Words, p.Words)
	copy(s.fields, resting.fields)
	for w, word := range p.Words {
		kernel.AddRows(s.fields, 2, net.weights[64*w*net.stride:], word)
	}
	// With r the resting fields, E = E(all -1) - Σ (h_i + r_i) over the neurons that are on.
	s.energy = resting.energy
	for w, word := range p.Words {
		for ; word != 0; word &= word - 1 {
			i := 64*w + bits.TrailingZeros64(word)
			s.energy -= int64(s.fields[i]) + int64(resting.fields[i])
		}
	}
}

// Clone returns a copy that shares only the network.
func (s *State) Clone() *State {
	return &State{Spins: s.Spins.Clone(), net: s.net, fields: slices.Clone(s.fields), energy: s.energy}
}

// Flip reverses neuron i, in time proportional to the number of neurons.
func (s *State) Flip(i int) {
	was := s.Spins.Sign(i)
	s.energy += 2 * int64(was) * int64(s.fields[i])
	s.Spins.Flip(i)
	kernel.Axpy(s.fields, int32(-2*was), s.net.row(i))
}

// Field returns h_i.
func (s *State) Field(i int) float64 {
	if h := s.fields[i]; h > s.net.tie || h < -s.net.tie {
		return float64(h) * s.net.unit
	}
	return 0
}

// Energy returns E.
func (s *State) Energy() float64 { return float64(s.energy) * s.net.unit }

// Objects reports whether an update at zero temperature would flip neuron i.
func (s *State) Objects(i int) bool { return (s.fields[i] > s.net.tie) != s.Spins.On(i) }

// Objectors returns how many neurons object. A pattern is stored, or stable, when none does.
func (s *State) Objectors() int {
	count := 0
	for i := range s.net.n {
		if s.Objects(i) {
			count++
		}
	}
	return count
}
