package cavity

import "math/rand/v2"

// annealer is the annealed start, which is not in the paper. It keeps Σ J² = N, and nudges examples
// that are below a working κ at a rate that falls from 1 to 0.02. The working κ is steered so that a
// steady share of visits make a nudge.
//
// The branch to leave out is the lowest in λ - memory·x. That is a rough cavity field: it stops a branch
// from being kept merely because it has been nudged before, and adds about 0.04 to κ at middling loads.
type annealer struct {
	rng                 rand.PCG
	rate, kappa, memory float32
}

const (
	nudgedShare = 0.17
	// cooling to the power AnnealingSweeps is 0.02.
	cooling = 0.998697
)

func newAnnealer(e Examples, rng rand.PCG) annealer {
	// This is 1.3 exp(-2.2 α), fitted at N = 600, in arithmetic that is the same on every processor.
	decay := 1 / (1 + float32(22*e.Len())/float32(640*e.K*e.M))
	for range 6 {
		decay *= decay
	}
	return annealer{rng: rng, rate: 1, memory: 1.3 * decay}
}

// Nudge returns the rate and the working κ of annealing.
func (l *Learner) Nudge() (rate, kappa float64) {
	return float64(l.anneal.rate), float64(l.anneal.kappa)
}

func (l *Learner) nudge(mu int) {
	var all, ranked [3]float32
	fields, x, goal := all[:l.K], l.strengths[mu*l.K:(mu+1)*l.K], l.anneal.kappa
	// A majority above the working κ needs nothing, and often the first two make one.
	needed := (l.K + 1) / 2
	for a := range fields {
		if fields[a] = l.field(mu, a); fields[a] >= goal {
			if needed--; needed == 0 {
				return
			}
		}
		ranked[a] = fields[a] - float32(l.anneal.memory*x[a])
	}
	l.sweep.nudges++
	out := lowest(ranked[:l.K])
	l.leaveOut(mu, out)
	for a, field := range fields {
		if a != out && field < goal {
			l.setStrength(mu, a, x[a]+l.anneal.rate)
		}
	}
}

func (l *Learner) cool(tally sweepTally) {
	l.normalise()
	l.anneal.rate *= cooling
	gain := min(0.3, 0.03+float32(0.9*l.anneal.rate))
	share := float32(nudgedShare)
	if l.K == 1 {
		// A perceptron has no branches to find. Its annealing is there for the best κ near and past
		// capacity, where AdaTron is slow or diverges, so it narrows in on the worst examples.
		share *= l.anneal.rate
	}
	l.anneal.kappa += float32(gain * (share - float32(tally.nudges)/float32(tally.visits)))
	if l.Sweeps == AnnealingSweeps {
		l.leaveOutLowest()
		l.rebuild(make([]float32, len(l.strengths)))
		l.begin(Solving)
	}
}
