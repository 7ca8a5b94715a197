package committee

import (
	"math"
	"slices"
	"strconv"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/spin"
)

// setup is all of a run that is the same at every step.
type setup struct {
	k, n, p  int
	seed     uint64
	config   cavity.Config
	examples cavity.Examples
	theories
	experiment experiment
}

// run is the main learner, and then one more for each retraining of the experiment.
type run struct {
	*setup
	main    *cavity.Learner
	history []record
	// retraining is the latest of the experiment's learners, and retrained has the solutions of those that have ended.
	retraining *cavity.Learner
	retrained  []*cavity.Solution
	step       int
	// shown is the main learner's solution, or nil if it has not been needed since the last visit.
	shown *cavity.Solution
}

// record is the main learner after some sweeps. The residual is 0 during annealing.
type record struct{ sweeps, kappa, residual float64 }

func start(v link.Values, pause pace.Func) (lab.Run, error) {
	s := &setup{
		k: v.Int("k"), n: v.Int("n"), p: int(math.Round(v.Real("alpha") * v.Real("n"))), seed: uint64(v.Int("seed")),
		config: cavity.Config{Microscopic: v.Text("learner") == "microscopic", Annealed: v.Text("start") == "annealed"},
	}
	if s.n%s.k != 0 {
		return nil, link.Errorf("n", "n must be a multiple of 3 for a tree of 3 branches, such as %d, not %d", s.n-s.n%s.k, s.n)
	}
	if s.p < 2 {
		return nil, link.Errorf("alpha", "alpha times n must make at least 2 examples, not %d", s.p)
	}
	s.examples = cavity.RandomExamples(s.k, s.n/s.k, s.p, spin.Stream(s.seed, "examples"))
	var err error
	if s.experiment, err = newExperiment(s, v); err != nil {
		return nil, err
	}
	s.theories = predict(s.k, v.Real("alpha"), pause)
	pause()
	r := &run{setup: s, main: s.newLearner(0)}
	pause()
	r.remember()
	return r, nil
}

func (s *setup) newLearner(attempt int) *cavity.Learner {
	return cavity.NewLearner(s.examples, s.config, *spin.Stream(s.seed, "start "+strconv.Itoa(attempt)))
}

func (r *run) solution() *cavity.Solution {
	if r.shown == nil {
		r.shown = r.main.Solution()
	}
	return r.shown
}

func (r *run) remember() {
	past := record{sweeps: float64(r.main.Visits / r.p), kappa: r.solution().Kappa}
	if r.main.Phase != cavity.Annealing && r.main.Sweeps > 0 || r.main.Done() {
		past.residual = r.solution().Residual()
	}
	r.history = append(r.history, past)
}

func (r *run) Progress() lab.Progress {
	at := lab.Progress{Step: r.step, Last: r.step, Done: r.main.Done() && len(r.retrained) == r.retrainings()}
	working := r.main
	if r.retraining != nil {
		working = r.retraining
	}
	// Annealing takes a few seconds to watch. AdaTron starts slowly and speeds up, as its steps shrink.
	at.Rate = float64(r.p * max(3, 2*working.Sweeps))
	if working.Phase == cavity.Annealing {
		at.Rate = float64(r.p * min(cavity.AnnealingSweeps/4, 20+4*working.Sweeps))
	}
	if !at.Done {
		at.Last = r.p * r.mostSweeps() * (1 + r.experiment.retrainings())
	}
	return at
}

func (s *setup) mostSweeps() int {
	// A learner with one more example has longer sweeps.
	sweeps := cavity.MostSweeps * (s.p + 1) / s.p
	if !s.config.Annealed {
		sweeps -= cavity.AnnealingSweeps
	}
	return sweeps + 1
}

func (r *run) Advance(limit int, _ pace.Func) {
	// This many visits take a millisecond or so.
	visits := min(limit-r.step, 1+4_000_000/r.n)
	learner := r.main
	if learner.Done() {
		if r.retraining == nil || r.retraining.Done() {
			r.retraining = r.experiment.begin(r.main, len(r.retrained))
		}
		learner = r.retraining
	}
	before := learner.Visits
	sweepEnded := learner.Advance(before + visits)
	r.step += learner.Visits - before
	if learner != r.main {
		if learner.Done() {
			r.retrained = append(r.retrained, learner.Solution())
		}
		return
	}
	if r.shown = nil; sweepEnded && worthRecording(learner.Sweeps) {
		r.remember()
	}
}

// worthRecording picks the sweeps of a phase that are charted: all at first, when much changes.
func worthRecording(sweeps int) bool {
	return sweeps < 20 || sweeps < 100 && sweeps%5 == 0 || sweeps%40 == 0
}

// retrainings is none once the main run has failed, since cavity fields mean nothing without a solution.
func (r *run) retrainings() int {
	if r.main.Phase == cavity.Unstored {
		return 0
	}
	return r.experiment.retrainings()
}

func (r *run) Clone() lab.Run {
	clone := *r
	clone.main, clone.history, clone.retrained = r.main.Clone(), slices.Clip(r.history), slices.Clip(r.retrained)
	if r.retraining != nil {
		clone.retraining = r.retraining.Clone()
	}
	return &clone
}

func (r *run) Size() int { return 64*r.k*r.p + 24*len(r.history) }

func (r *run) Report() lab.Report {
	s := r.solution()
	weights := lab.NumberedTable(s.M)
	for a := range r.k {
		row := make([]any, s.M)
		for j := range row {
			row[j] = s.Weight(a, j)
		}
		weights.Add(row...)
	}
	report := lab.Report{
		Values: map[string]any{
			"n": r.n, "examples": r.p, "kappa": s.Kappa, "chi": s.Chi(), "phase": string(r.main.Phase), "sweeps": r.main.Visits / r.p,
			"kappa_smooth": fourPlaces(r.smooth.Kappa), "kappa_rough": fourPlaces(r.rough.Kappa), "regime": r.regime(),
			"chi_smooth": fourPlaces(r.smooth.AlphaChi() / r.smooth.Alpha), "chi_rough": fourPlaces(r.roughAlphaChi / r.smooth.Alpha),
		},
		Tables: map[string]lab.Table{"weights": weights},
	}
	if r.k > 1 {
		report.Values["q0"], report.Values["w"] = fourPlaces(r.rough.Q0), math.Round(100*r.rough.W)/100
	}
	if r.n <= 200 {
		report.Tables["examples"] = r.exampleTable()
	}
	if len(r.retrained) > 0 {
		r.experiment.report(s, r.retrained, report)
	}
	return report
}

// fourPlaces is the accuracy of the theory's quadratures.
func fourPlaces(v float64) float64 { return math.Round(1e4*v)/1e4 + 0 }

func (s *setup) exampleTable() lab.Table {
	table := lab.NumberedTable(s.n)
	for mu := range s.p {
		row := make([]any, s.n)
		for j := range row {
			row[j] = s.examples.Part(mu, j/s.examples.M).Sign(j % s.examples.M)
		}
		table.Add(row...)
	}
	return table
}

// Fingerprint leaves out the theory, whose last digits depend on the processor.
func (r *run) Fingerprint() []any {
	s := r.solution()
	items := []any{r.k, r.n, r.p, r.main.Phase, s.Kappa, s.Chi(), s.LeftOut}
	for j := range s.M {
		items = append(items, s.Weight(j%r.k, j))
	}
	for _, other := range r.retrained {
		items = append(items, other.Kappa)
	}
	return items
}
