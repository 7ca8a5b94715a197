package cavity

import (
	"math"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/integrate/quad"
	"gonum.org/v1/gonum/mat"

	"basins/core/pace"
)

// valley gives, for one branch, the cavity field of a local minimum: √q0 y + √(1-q0) z, where y is that
// of the global minimum and z is a unit Gaussian. Eq. 4 weights it by exp(-w (κ-t)²/2) if it is lifted.
type valley struct {
	kappa, q0, w float64
	globals
}

// globals is a Gauss-Hermite rule for y. Its weights add up to 1.
type globals struct{ ys, weights []float64 }

// The coarse rule gives κ to four places and q0 to two. A density needs the fine one, or it ripples.
var coarse, fine = hermite(36), hermite(56)

func hermite(nodes int) (g globals) {
	ys, weights := make([]float64, nodes), make([]float64, nodes)
	quad.Hermite{}.FixedLocations(ys, weights, math.Inf(-1), math.Inf(1))
	for k, weight := range weights {
		if weight > 1e-8 {
			g.ys, g.weights = append(g.ys, ys[k]*math.Sqrt2), append(g.weights, weight/math.SqrtPi)
		}
	}
	return g
}

func (v valley) density(y, t float64) float64 {
	spread := math.Sqrt(1 - v.q0)
	return gaussian((t-math.Sqrt(v.q0)*y)/spread) / spread
}

// above returns F(t), the weight of this branch's being above t and kept. Below κ the integrand is a
// product of two Gaussians, and so is a Gaussian.
func (v valley) above(y, t float64) float64 {
	mean, variance := math.Sqrt(v.q0)*y, 1-v.q0
	free := tail((max(t, v.kappa) - mean) / math.Sqrt(variance))
	if t >= v.kappa {
		return free
	}
	narrowing := 1 + v.w*variance
	centre, spread := (mean+v.w*variance*v.kappa)/narrowing, math.Sqrt(variance/narrowing)
	height := math.Exp(-v.w*(v.kappa-mean)*(v.kappa-mean)/(2*narrowing)) / math.Sqrt(narrowing)
	return free + height*(tail((t-centre)/spread)-tail((v.kappa-centre)/spread))
}

// tabulate returns f(y, t) with a row for each node y and a column for each t.
func (v valley) tabulate(ts []float64, f func(y, t float64) float64) *mat.Dense {
	table := mat.NewDense(len(v.ys), len(ts), nil)
	table.Apply(func(row, col int, _ float64) float64 { return f(v.ys[row], ts[col]) }, table)
	return table
}

// partitions returns E_z exp(-w d²/2) as a function of the three branches' nodes. It is the sum, over the
// branch that is lowest, of ∫ p_a F_b F_c dt. Above κ nothing is lifted, and the sum is a product of tails.
func (v valley) partitions() func(a, b, c int) float64 {
	const nodes, deepest = 64, -7.0
	ts, weights := make([]float64, nodes), make([]float64, nodes)
	quad.Legendre{}.FixedLocations(ts, weights, deepest, v.kappa)
	count, density, above := len(v.ys), v.tabulate(ts, v.density), v.tabulate(ts, v.above)
	pairs, free := mat.NewDense(count*(count+1)/2, nodes, nil), make([]float64, count)
	for b, y := range v.ys {
		free[b] = v.above(y, v.kappa)
		for c := range b + 1 {
			row, first, second := pairs.RawRowView(b*(b+1)/2+c), above.RawRowView(b), above.RawRowView(c)
			for k := range row {
				row[k] = weights[k] * first[k] * second[k]
			}
		}
	}
	var lowest mat.Dense
	lowest.Mul(pairs, density.T())
	with := func(a, b, c int) float64 { return lowest.At(max(b, c)*(max(b, c)+1)/2+min(b, c), a) }
	return func(a, b, c int) float64 {
		return max(1e-300, with(a, b, c)+with(b, a, c)+with(c, a, b)+free[a]*free[b]*free[c])
	}
}

// alpha is eq. 6 worked out. The rough theory's load at κ is its least value over q0 and w.
func (v valley) alpha() float64 {
	partition := v.partitions()
	var meanLog float64
	for a, wa := range v.weights {
		for b, wb := range v.weights[:a+1] {
			for c, wc := range v.weights[:b+1] {
				orders := 6.0
				if a == c {
					orders = 1
				} else if a == b || b == c {
					orders = 3
				}
				meanLog += orders * wa * wb * wc * math.Log(partition(a, b, c))
			}
		}
	}
	narrowing := 1 + v.w*(1-v.q0)
	return (math.Log(narrowing) + v.q0*v.w/narrowing) / (-2 * meanLog)
}

// Rough returns the theory of the tree with one step of replica symmetry breaking, at a load from 0.1 to 5.
//
// Each turn takes a Newton step towards the least α in (logit q0, ln w), and one in κ towards the given α.
func Rough(alpha float64, pause pace.Func) Theory {
	// Past this logit of q0, the valleys are narrower than the quadrature can resolve.
	const h, narrowest = 0.02, 2.6
	kappa := Smooth(3, alpha).Kappa - 0.1*alpha/(1+0.7*alpha)
	x := mat.NewVecDense(2, []float64{0.62 + 0.25/(alpha+0.08), math.Log(1.5 + 6.5*alpha)})
	at := func(x []float64) valley { return valley{kappa, 1 / (1 + math.Exp(-x[0])), math.Exp(x[1]), coarse} }
	logAlpha := func(x []float64) float64 {
		pause()
		return math.Log(at(x).alpha())
	}
	for range 12 {
		point := x.RawVector().Data
		here := logAlpha(point)
		central := &fd.Settings{Formula: fd.Central, Step: h, OriginKnown: true, OriginValue: here}
		var curvature mat.SymDense
		fd.Hessian(&curvature, logAlpha, point, central)
		step := descent(&curvature, mat.NewVecDense(2, fd.Gradient(nil, logAlpha, point, central)))
		// The minimum is very flat at light loads, so a step is shortened until it goes downhill.
		moved := 0.0
		for share := min(1, 0.5/mat.Norm(step, 2)); share*mat.Norm(step, 2) > 0.003 && moved == 0; share /= 3 {
			var next mat.VecDense
			next.AddScaledVec(x, -share, step)
			if there := logAlpha(next.RawVector().Data); there < here && next.AtVec(0) < narrowest {
				x, here, moved = &next, there, share*mat.Norm(step, 2)
			}
		}
		kappa += h
		shift := h * (math.Log(alpha) - here) / (logAlpha(x.RawVector().Data) - here)
		if kappa += shift - h; moved < 0.02 && math.Abs(shift) < 1e-3 {
			break
		}
	}
	v := at(x.RawVector().Data)
	return Theory{K: 3, Alpha: alpha, Kappa: kappa, Q0: v.q0, W: v.w}
}

// descent returns the Newton step, with the curvature raised until it is that of a minimum.
func descent(curvature *mat.SymDense, gradient *mat.VecDense) *mat.VecDense {
	var factors mat.Cholesky
	for lift := 1e-5; !factors.Factorize(curvature) && lift < 1e9; lift *= 3 {
		curvature.SetSym(0, 0, curvature.At(0, 0)+lift)
		curvature.SetSym(1, 1, curvature.At(1, 1)+lift)
	}
	var step mat.VecDense
	// A poorly conditioned step is still a direction, and its length is capped.
	_ = factors.SolveVecTo(&step, gradient)
	return &step
}
