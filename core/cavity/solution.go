package cavity

import (
	"math"
	"slices"
)

// Solution is a learner's state at one moment, scaled so that Σ J² = N. It never changes.
type Solution struct {
	Examples
	// Kappa is the least stability of any example under these very weights.
	Kappa float64
	// Aligning and Strengths have λ and x of branch a of example μ at μK + a.
	Aligning, Strengths []float64
	// LeftOut has the branch that each example does without, or -1 in a perceptron.
	LeftOut []int8
	// SwitchedAt has the visit at which each example last changed branch, or 0.
	SwitchedAt []int32
	// Response has 1 - αχ for each branch, with αχ its count of x > 0 over M. Annealing makes
	// nearly every x positive, so then it has MomentResponse.
	Response []float64

	machine machine
	scale   float64
}

// Solution returns the state now. Its weights are never zero: at the one moment when the learner's
// are, between annealing and solving, it has the best so far.
func (l *Learner) Solution() *Solution {
	m := l.clone()
	if isZero(m.weights) {
		m = *l.best
	}
	s := &Solution{Examples: m.Examples, machine: m, scale: m.scale(), LeftOut: m.leftOut, SwitchedAt: slices.Clone(l.switchedAt), Kappa: math.Inf(1)}
	s.Aligning, s.Strengths = s.FieldsOf(m.Examples), make([]float64, len(m.strengths))
	for part, x := range m.strengths {
		s.Strengths[part] = float64(x) * s.scale
	}
	for mu := range m.leftOut {
		if stable := s.Stability(mu); stable < s.Kappa {
			s.Kappa = stable
		}
	}
	for a := range m.K {
		s.Response = append(s.Response, float64(l.response(a)))
		if m.nudged {
			s.Response[a] = min(1, max(0, s.MomentResponse()))
		}
	}
	return s
}

// FieldsOf returns the aligning fields that these weights give to any examples.
func (s *Solution) FieldsOf(e Examples) []float64 {
	m := s.machine
	m.Examples = e
	fields := make([]float64, e.K*e.Len())
	for mu := range e.Len() {
		for a := range e.K {
			fields[mu*e.K+a] = float64(m.field(mu, a)) * s.scale
		}
	}
	return fields
}

// Weight returns J for input j of branch a.
func (s *Solution) Weight(a, j int) float64 {
	return float64(s.machine.weights[a*s.machine.side+j]) * s.scale
}

// Overlap returns J·J' / N.
func (s *Solution) Overlap(other *Solution) float64 {
	var sum float64
	for i, w := range s.machine.weights {
		sum += float64(float64(w) * float64(other.machine.weights[i]))
	}
	return sum * s.scale * other.scale / float64(s.K*s.M)
}

// Stability returns the median of an example's fields.
func (s *Solution) Stability(mu int) float64 { return Stability(s.Aligning[mu*s.K : (mu+1)*s.K]) }

// Chi returns the nonlocal susceptibility χ, from the mean response of the branches.
func (s *Solution) Chi() float64 {
	var sum float64
	for _, response := range s.Response {
		sum += 1 - response
	}
	return sum * float64(s.M) / float64(s.Len())
}

// Cavity returns the estimate t = λ - (1 - αχ) x for one part.
func (s *Solution) Cavity(part int) float64 {
	return s.Aligning[part] - s.Response[part%s.K]*s.Strengths[part]
}

// MomentResponse returns the paper's estimate of 1 - αχ, which makes the mean of t zero.
func (s *Solution) MomentResponse() float64 {
	var fields, strengths float64
	for part, x := range s.Strengths {
		fields, strengths = fields+s.Aligning[part], strengths+x
	}
	if strengths == 0 {
		return 0
	}
	return fields / strengths
}

// Lift sets fields to λ(t): the nearest point at which an example has stability κ. All but the lowest
// cavity field of a tree are raised to κ if they are below it. It returns the squared distance.
func Lift(fields []float64, kappa float64) (squares float64) {
	out := lowest(fields)
	for a, t := range fields {
		if a != out && t < kappa {
			fields[a], squares = kappa, squares+(kappa-t)*(kappa-t)
		}
	}
	return squares
}

// Residual returns the root mean square of t_μ - Σ_{ν≠μ} (λ(t_ν) - t_ν) Q_νμ - αχ λ(t_μ), which eq. 2
// makes zero. Its κ is the learner's target field, so it has no meaning during annealing.
func (s *Solution) Residual() float64 {
	lifted := make([]float64, len(s.Aligning))
	for part := range lifted {
		lifted[part] = s.Cavity(part)
	}
	shifts := make([]float32, len(lifted))
	for mu := range s.Len() {
		Lift(lifted[mu*s.K:(mu+1)*s.K], s.scale)
	}
	for part := range shifts {
		shifts[part] = float32(lifted[part] - s.Cavity(part))
	}
	// The fields of weights that are made of the shifts are the sums over Q, with the term ν = μ.
	m := newMachine(s.Examples)
	m.rebuild(shifts)
	var squares float64
	for part, shift := range shifts {
		a := part % s.K
		miss := s.Cavity(part) - float64(m.field(part/s.K, a)-shift) - (1-s.Response[a])*lifted[part]
		squares += miss * miss
	}
	return math.Sqrt(squares / float64(len(shifts)))
}

// Slice is the great circle of weights through two solutions, at position 0 and 1.
type Slice struct {
	k        int
	from, to []float64
	overlap  float64
}

// NewSlice returns the slice through two solutions, for some examples.
func NewSlice(from, to *Solution, e Examples) Slice {
	return Slice{e.K, from.FieldsOf(e), to.FieldsOf(e), from.Overlap(to)}
}

// Energy returns half the squared distance, summed over the examples, by which their fields fall
// short of stability κ at the weights (1 - position) J + position J', scaled to Σ J² = N.
func (s Slice) Energy(position, kappa float64) (energy float64) {
	a, b := 1-position, position
	length := math.Sqrt(max(1e-12, a*a+b*b+2*a*b*s.overlap))
	fields := make([]float64, s.k)
	for first := 0; first < len(s.from); first += s.k {
		for branch := range fields {
			fields[branch] = (a*s.from[first+branch] + b*s.to[first+branch]) / length
		}
		energy += Lift(fields, kappa) / 2
	}
	return energy
}
