package cavity

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Phase is a stage of learning. The last three are ways to end.
type Phase string

// The phases, in order.
const (
	// Annealing nudges the weights at a falling rate, to find a good choice of branches.
	Annealing Phase = "annealing"
	// Solving takes AdaTron steps with the choice frozen.
	Solving Phase = "solving"
	// Choosing takes AdaTron steps, and chooses the branch to leave out at every visit.
	Choosing Phase = "choosing"
	// Finishing is Solving again, for a choice that would not settle.
	Finishing Phase = "finishing"

	// Settled: no step and no choice changes anything.
	Settled Phase = "settled"
	// Unsettled: learning did not come to rest. The weights are the best seen, and store every example.
	Unsettled Phase = "unsettled"
	// Unstored: the weights are the best seen, and have κ ≤ 0.
	Unstored Phase = "unstored"
)

// The most sweeps of each phase. Choosing gets the longer time once the choice has stopped changing.
const (
	AnnealingSweeps = 3000
	choosingSweeps  = 400
	solvingSweeps   = 1500
	// MostSweeps bounds a whole run.
	MostSweeps = AnnealingSweeps + choosingSweeps + 3*solvingSweeps
)

// Config chooses a learner.
type Config struct {
	// Microscopic leaves out the branch with the lowest cavity field. Least Action, the alternative,
	// leaves out that with the lowest aligning field. A perceptron has no such choice.
	Microscopic bool
	// Annealed is the annealed start. The alternative is small Hebb weights.
	Annealed bool
}

// Learner seeks the weights of maximal stability, one example at a time. After annealing it works with
// a target field of 1, and an AdaTron step is x ← max(0, x + 1 - λ).
type Learner struct {
	Config
	Phase Phase
	// Visits counts from the start, and Sweeps within the phase. Last is the example visited last.
	Visits, Sweeps, Last int
	// Switches is the number of changes of branch in the last sweep that could make any.
	Switches int

	machine
	// switchedAt is the value of Visits when each example last changed branch, or 0.
	switchedAt []int32
	// support counts the x > 0 of each branch.
	support [3]int
	sweep   sweepTally
	anneal  annealer
	// frozen is set when Solving is not to be followed by Choosing.
	frozen    bool
	best      *machine
	bestKappa float64
}

type sweepTally struct {
	visits, nudges, switches int
	largestStep              float32
}

// NewLearner returns a learner at its start. Each rng gives another start.
func NewLearner(e Examples, config Config, rng rand.PCG) *Learner {
	l := newLearner(newMachine(e), config)
	// The Hebb strengths vary a little, so that restarts differ.
	for part := range l.strengths {
		l.setStrength(part/e.K, part%e.K, float32(10000+rng.Uint64()%10000)/1e6)
	}
	l.leaveOutLowest()
	if config.Annealed {
		l.anneal, l.nudged = newAnnealer(e, rng), true
		l.normalise()
		l.begin(Annealing)
	} else {
		l.beginLearning()
	}
	return l
}

func newLearner(m machine, config Config) *Learner {
	return &Learner{Config: config, machine: m, frozen: m.K == 1, switchedAt: make([]int32, m.Len())}
}

// With returns a learner that goes on from these weights with one more example, at the end of the set.
func (l *Learner) With(example Examples) *Learner {
	p := l.Len()
	next := newLearner(newMachine(l.Splice(p, p, example)), l.Config)
	next.rebuild(slices.Concat(l.strengths, make([]float32, l.K)))
	next.leaveOutLowest()
	copy(next.leftOut, l.leftOut)
	next.beginLearning()
	return next
}

// Without returns a learner that goes on from these weights without example μ. Its choice of branches
// is frozen, so that it stays in this valley.
func (l *Learner) Without(mu int) *Learner {
	next := newLearner(newMachine(l.Splice(mu, mu+1, Examples{})), l.Config)
	next.rebuild(slices.Concat(l.strengths[:mu*l.K], l.strengths[(mu+1)*l.K:]))
	next.leftOut, next.frozen = slices.Concat(l.leftOut[:mu], l.leftOut[mu+1:]), true
	next.beginLearning()
	return next
}

// Clone returns a learner that will go the same way.
func (l *Learner) Clone() *Learner {
	c := *l
	c.machine, c.switchedAt = l.clone(), slices.Clone(l.switchedAt)
	return &c
}

// Done reports whether learning has ended.
func (l *Learner) Done() bool {
	return l.Phase == Settled || l.Phase == Unsettled || l.Phase == Unstored
}

// Advance visits examples until Visits reaches the given number, a sweep ends, or learning does. It
// reports whether a sweep ended. Annealing picks examples at random, and the rest take them in order.
func (l *Learner) Advance(visits int) (sweepEnded bool) {
	p := len(l.leftOut)
	for count := min(visits-l.Visits, p-l.sweep.visits); count > 0 && !l.Done(); count-- {
		if l.Visits++; l.Phase == Annealing {
			l.Last = int(l.anneal.rng.Uint64() >> 32 * uint64(p) >> 32)
			l.nudge(l.Last)
		} else {
			l.Last = l.sweep.visits
			l.visit(l.Last)
		}
		l.sweep.visits++
	}
	if l.sweep.visits < p {
		return false
	}
	l.endSweep()
	return true
}

func (l *Learner) visit(mu int) {
	var fields [3]float32
	x, out, choosing := l.strengths[mu*l.K:(mu+1)*l.K], int(l.leftOut[mu]), l.Phase == Choosing
	for a := range x {
		if a != out || choosing {
			fields[a] = l.field(mu, a)
		}
	}
	if choosing {
		ranked := fields
		for a := 0; a < len(x) && l.Microscopic; a++ {
			ranked[a] -= float32(l.response(a) * x[a])
		}
		out = lowest(ranked[:])
		l.leaveOut(mu, out)
	}
	for a, old := range x {
		var next float32
		if lifted := old + 1 - fields[a]; a != out && lifted > 0 {
			next = lifted
		}
		if next == old {
			continue
		}
		if old == 0 {
			l.support[a]++
		} else if next == 0 {
			l.support[a]--
		}
		if step := next - old; step*step > l.sweep.largestStep*l.sweep.largestStep {
			l.sweep.largestStep = step
		}
		l.setStrength(mu, a, next)
	}
}

// response is 1 - αχ for a branch, where αχ is its count of x > 0 over M.
func (l *Learner) response(a int) float32 { return float32(max(0, l.M-l.support[a])) / float32(l.M) }

func (l *Learner) leaveOut(mu, branch int) {
	if int(l.leftOut[mu]) != branch {
		l.leftOut[mu], l.switchedAt[mu] = int8(branch), int32(l.Visits)
		l.sweep.switches++
	}
}

func (l *Learner) beginLearning() {
	if l.frozen {
		l.begin(Solving)
	} else {
		l.begin(Choosing)
	}
}

func (l *Learner) begin(phase Phase) {
	l.Phase, l.Sweeps, l.support = phase, 0, [3]int{}
	for part, x := range l.strengths {
		if x > 0 {
			l.support[part%l.K]++
		}
	}
	l.keepIfBest()
}

func (l *Learner) keepIfBest() {
	if kappa := l.kappa(); l.best == nil || kappa > l.bestKappa {
		best := l.clone()
		l.best, l.bestKappa = &best, kappa
	}
}

func (l *Learner) endSweep() {
	const tolerance, sweepsPerLook = 1e-4, 25
	tally := l.sweep
	if l.sweep = (sweepTally{}); l.Phase == Annealing || l.Phase == Choosing {
		l.Switches = tally.switches
	}
	l.Sweeps++
	hopeless := false
	if l.Sweeps%sweepsPerLook == 0 {
		l.keepIfBest()
		hopeless = l.Phase != Annealing && l.kappaBound() < 0.005
	}
	quiet := math.Abs(float64(tally.largestStep)) < tolerance
	over := quiet || hopeless || l.Sweeps >= solvingSweeps
	switch {
	case l.Phase == Annealing:
		l.cool(tally)
	case quiet && (l.Phase == Choosing || l.frozen):
		l.begin(Settled)
	case l.Phase == Choosing:
		if over || tally.switches > 0 && l.Sweeps >= choosingSweeps {
			l.begin(Finishing)
		}
	case over && l.Phase == Solving && !l.frozen:
		l.begin(Choosing)
	case over:
		l.endAtBest()
	}
}

func (l *Learner) endAtBest() {
	l.keepIfBest()
	if l.machine = l.best.clone(); l.bestKappa > 0 {
		l.begin(Unsettled)
	} else {
		l.begin(Unstored)
	}
}
