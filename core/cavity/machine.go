// Package cavity is the perceptron and the committee tree of K. Y. M. Wong, "Microscopic Equations in
// Rough Energy Landscape for Neural Networks", whose equation numbers it uses: learners, and theory.
//
// N inputs feed K branches of M = N/K each, and K = 1 is the perceptron. ξ is an example's input times
// its output. With weights scaled so that Σ J² = N,
//
//	aligning field   λ_a = J_a·ξ_a / √M
//	weights          J_a = Σ_μ x_aμ ξ_aμ / √M, with embedding strengths x ≥ 0
//	cavity field     t = λ - (1 - αχ) x                               (eqs. 3 and 5)
//
// An example's stability is the median of its K fields, and κ is the least stability of any example.
package cavity

import (
	"math"
	"math/rand/v2"
	"slices"

	"basins/core/kernel"
	"basins/core/spin"
)

// Examples is a training set. It never changes.
type Examples struct {
	// K is 1 or 3, and M the inputs to a branch.
	K, M int
	// parts has branch a of example μ as pattern μK + a, which is that part's number everywhere.
	parts spin.Batch
}

// NewExamples returns the set in which branch a of example μ is pattern μk + a.
func NewExamples(k int, parts spin.Batch) Examples { return Examples{k, parts.N, parts} }

// RandomExamples returns p random examples for k branches of m inputs.
func RandomExamples(k, m, p int, rng *rand.PCG) Examples {
	e := NewExamples(k, spin.NewBatch(m, k*p))
	e.parts.Randomise(rng)
	return e
}

// Len returns the number of examples.
func (e Examples) Len() int { return e.parts.Len() / e.K }

// Part returns ξ for branch a of example μ.
func (e Examples) Part(mu, a int) spin.Pattern { return e.parts.At(mu*e.K + a) }

// Splice returns the set with the examples from one place up to another replaced by others.
func (e Examples) Splice(from, to int, others Examples) Examples {
	size := e.K * spin.WordsFor(e.M)
	e.parts.Words = slices.Concat(e.parts.Words[:from*size], others.parts.Words, e.parts.Words[to*size:])
	return e
}

// One returns the set of example μ alone.
func (e Examples) One(mu int) Examples {
	size := e.K * spin.WordsFor(e.M)
	e.parts.Words = e.parts.Words[mu*size : (mu+1)*size]
	return e
}

// machine is weights at any scale, with the strengths that make them.
type machine struct {
	Examples
	side, words int
	// unit is 1/√M.
	unit      float32
	weights   []float32
	strengths []float32
	// leftOut has the branch that each example does without. It is noBranch in a perceptron.
	leftOut []int8
	// nudged marks strengths that come from annealing, nearly all of which are positive.
	nudged bool
}

const noBranch = -1

func newMachine(e Examples) machine {
	side := kernel.Pad(e.M)
	return machine{
		Examples: e, side: side, words: spin.WordsFor(e.M), unit: float32(1 / math.Sqrt(float64(e.M))),
		weights: make([]float32, e.K*side), strengths: make([]float32, e.K*e.Len()), leftOut: slices.Repeat([]int8{noBranch}, e.Len()),
	}
}

func (m *machine) clone() machine {
	c := *m
	c.weights, c.strengths, c.leftOut = slices.Clone(m.weights), slices.Clone(m.strengths), slices.Clone(m.leftOut)
	return c
}

func (m *machine) field(mu, a int) float32 {
	return float32(m.unit * kernel.DotSigns(m.weights[a*m.side:(a+1)*m.side], m.parts.Words[(mu*m.K+a)*m.words:]))
}

// setStrength changes x_aμ and the weights with it. λ_aμ changes by just as much.
func (m *machine) setStrength(mu, a int, x float32) {
	part := mu*m.K + a
	if change := x - m.strengths[part]; change != 0 {
		m.strengths[part] = x
		kernel.AddSigns(m.weights[a*m.side:(a+1)*m.side], change*m.unit, m.parts.Words[part*m.words:], m.M)
	}
}

// rebuild makes the weights from the given strengths, which clears any rounding that they had gathered.
func (m *machine) rebuild(strengths []float32) {
	m.strengths, m.nudged = make([]float32, len(strengths)), false
	clear(m.weights)
	for part, x := range strengths {
		m.setStrength(part/m.K, part%m.K, x)
	}
}

// scale returns the factor that makes Σ J² = N, or 1 if the weights are all zero.
func (m *machine) scale() float64 {
	var squares float64
	for _, w := range m.weights {
		squares += float64(float64(w) * float64(w))
	}
	if squares == 0 {
		return 1
	}
	return math.Sqrt(float64(m.K*m.M) / squares)
}

// kappa returns κ, or -Inf for weights that are all zero.
func (m *machine) kappa() float64 {
	if isZero(m.weights) {
		return math.Inf(-1)
	}
	least := float32(math.Inf(1))
	var fields [3]float32
	for mu := range m.leftOut {
		if s := Stability(m.fields(mu, &fields)); s < least {
			least = s
		}
	}
	return float64(least) * m.scale()
}

// lowest returns the branch with the least value, or noBranch in a perceptron.
func lowest[T float32 | float64](values []T) int {
	switch {
	case len(values) == 1:
		return noBranch
	case values[0] <= values[1] && values[0] <= values[2]:
		return 0
	case values[1] <= values[2]:
		return 1
	default:
		return 2
	}
}

func isZero(weights []float32) bool { return kernel.MaxAbs(weights) == 0 }

// Stability returns the median of one or three fields.
func Stability[T float32 | float64](fields []T) T {
	if len(fields) == 1 {
		return fields[0]
	}
	out := lowest(fields)
	return min(fields[(out+1)%3], fields[(out+2)%3])
}

func (m *machine) normalise() {
	scale := float32(m.scale())
	for _, values := range [][]float32{m.weights, m.strengths} {
		for i := range values {
			values[i] *= scale
		}
	}
}

func (m *machine) leaveOutLowest() {
	for mu := range m.leftOut {
		m.leftOut[mu] = int8(lowest(m.fields(mu, new([3]float32))))
	}
}

func (m *machine) fields(mu int, buffer *[3]float32) []float32 {
	for a := range m.K {
		buffer[a] = m.field(mu, a)
	}
	return buffer[:m.K]
}

// kappaBound is the most κ that any weights can have with the branches that these strengths use. For
// such weights J*, κ Σx ≤ J·J* ≤ |J| √N.
func (m *machine) kappaBound() float64 {
	var total float64
	for _, x := range m.strengths {
		total += float64(x)
	}
	return float64(m.K*m.M) / (m.scale() * total)
}
