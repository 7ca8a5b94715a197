package search

import (
	"slices"
	"sync"

	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/hopfield"
	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/lab/widget"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/scene"
	"basins/core/spin"
	"basins/core/walsh"
)

// experiment is all of a run that is the same at every step.
type experiment struct {
	targets *patterns.List
	f       fitness.Targets
	// plain is an ordinary network that was shown the targets, and pairs the second-order Walsh
	// coefficients of g, or nil if n is too large.
	plain, pairs *scene.Heat
	// tests returns the patterns on which the model is compared with the function.
	tests func() []spin.Pattern
}

// round is what is known after one round. It never changes, so it can be shown during the next.
type round struct {
	heda.Search
	stored, found []bool
	// history has a record of each round so far, from the first.
	history []record
	weights func() *scene.Heat
	fit     func() []fitPoint
}

type record struct{ evaluations, stored, found int }

type run struct {
	*experiment
	*round
	search *heda.Search
}

func configure(v link.Values) heda.Config {
	config := heda.Config{
		Learning: heda.Learning{Rule: heda.Rule(v.Text("rule")), Centred: v.Text("learn") == "centred", Bias: v.On("bias"), Beta: v.Real("beta")},
		Seed:     uint64(v.Int("seed")), Exhaustive: v.Text("sampler") == "exhaustive", Budget: v.Int("budget"), Probes: v.Int("probes"),
		Stop: heda.Stop(v.Text("stop")), Quality: v.Real("quality"), Patience: v.Int("patience"),
	}
	if v.Text("sampling") != "settle" {
		config.Sampling = hopfield.Schedule{Temperature: v.Real("temperature"), Sweeps: v.Int("sweeps"), Anneal: v.Text("sampling") == "anneal"}
	}
	return config
}

func start(v link.Values, pause pace.Func) (lab.Run, error) {
	config := configure(v)
	if n := patterns.Size(v, "targets"); config.Exhaustive && n > walsh.MaxVariables {
		return nil, link.Errorf("sampler", "sampler=exhaustive learns all 2ⁿ inputs, so n must be at most %d, not %d", walsh.MaxVariables, n)
	}
	targets, err := grammar.Load(v, "targets", config.Rule == heda.Storkey, pause)
	if err != nil {
		return nil, err
	}
	e := &experiment{targets: targets, f: fitness.NewTargets(targets.Patterns)}
	train := hopfield.Hebb
	if config.Rule == heda.Storkey {
		train = hopfield.Storkey
	}
	plain, err := train(targets.Patterns, pause)
	if err != nil {
		return nil, link.Errorf("rule", "rule %s cannot learn these targets: %v", config.Rule, err)
	}
	e.plain, e.pairs = widget.Weights(plain), e.secondOrder(config.Learning, pause)
	e.tests = sync.OnceValue(e.testPatterns)
	r := &run{experiment: e, search: heda.NewSearch(e.f, config)}
	r.observe(nil, pause)
	return r, nil
}

func (e *experiment) secondOrder(learning heda.Learning, pause pace.Func) *scene.Heat {
	n := e.targets.N
	if n > walsh.MaxVariables {
		return nil
	}
	g := e.f.Table(pause)
	if learning.Rule == heda.Log {
		f := g
		g = walsh.Reals(n, func(c int) float64 { return learning.Strength(f.At(c), n) }, pause)
	}
	spectrum, pairs := walsh.Transform(g, pause), make([]float64, n*n)
	for k := range pairs {
		if i, j := k/n, k%n; i != j {
			pairs[k] = spectrum.Pair(i, j)
		}
	}
	return scene.NewHeat(n, n, 0, func(i, j int) float64 { return pairs[i*n+j] })
}

// observe compares the search with the targets, and makes that the round to show.
func (r *run) observe(history []record, pause pace.Func) {
	next := &round{Search: *r.search}
	for _, target := range r.targets.Patterns {
		next.stored = append(next.stored, next.Rounds > 0 && next.Model.Load(target).Objectors() == 0)
		next.found = append(next.found, slices.ContainsFunc(next.Attractors, func(a heda.Attractor) bool { return a.Pattern.Equal(target) }))
		pause()
	}
	if next.Rounds > 0 {
		next.history = append(slices.Clip(history), record{next.Evaluations, count(next.stored), count(next.found)})
	}
	e := r.experiment
	next.weights = sync.OnceValue(func() *scene.Heat { return widget.Weights(next.Model.Network) })
	next.fit = sync.OnceValue(func() []fitPoint { return e.measureFit(next) })
	r.round = next
}

// allStoredAt returns the evaluations after which every target was first stored at once.
func (r *round) allStoredAt() (evaluations int, ever bool) {
	for _, past := range r.history {
		if past.stored == len(r.stored) {
			return past.evaluations, true
		}
	}
	return 0, false
}

func count(flags []bool) (total int) {
	for _, flag := range flags {
		if flag {
			total++
		}
	}
	return total
}

func (r *run) Progress() lab.Progress {
	at := lab.Progress{Step: r.Rounds, Last: r.MostRounds(), Done: r.Ended != "", Rate: 6}
	if at.Done {
		at.Last = at.Step
	}
	return at
}

func (r *run) Advance(_ int, pause pace.Func) {
	r.search.Round(pause)
	r.observe(r.history, pause)
}

func (r *run) Clone() lab.Run { return &run{r.experiment, r.round, r.search.Clone()} }

// Size counts the learner, the one that the round keeps alive, and the model.
func (r *run) Size() int { return 28*r.targets.N*r.targets.N + 1<<17 }

// verdict names an attractor: it is a target, or spurious.
func (e *experiment) verdict(a heda.Attractor) (target int, isTarget bool) {
	target = a.Pattern.Nearest(e.targets.Patterns)
	return target, a.Pattern.Equal(e.targets.Patterns[target])
}

func (r *run) Report() lab.Report {
	targets, attractors := lab.NewTable("pattern", "stored", "found"), lab.NewTable("pattern", "fitness", "twin", "target")
	for k, target := range r.targets.Patterns {
		targets.Add(target.String(), r.stored[k], r.found[k])
	}
	for _, a := range r.Attractors {
		_, isTarget := r.verdict(a)
		attractors.Add(a.Pattern.String(), fitness.At(r.f, a.Pattern), a.Twin, isTarget)
	}
	bias := lab.NewTable("neuron", "value")
	for i := range r.targets.N {
		bias.Add(i, lab.Rounded(r.Model.Bias(i)))
	}
	report := lab.Report{
		Values: map[string]any{
			"n": r.targets.N, "evaluations": r.Evaluations, "samples": r.Samples, "targets": len(r.targets.Patterns),
			"stored": count(r.stored), "found": count(r.found), "best": nil, "solution": nil, "all_stored_at": nil,
			"w0": lab.Rounded(r.Model.Constant), "ended": string(r.Ended),
		},
		Tables: map[string]lab.Table{"targets": targets, "attractors": attractors, "bias": bias},
	}
	if r.Evaluations > 0 {
		report.Values["best"], report.Values["solution"] = r.Best.Fitness, r.Best.Pattern.String()
	}
	if evaluations, ever := r.allStoredAt(); ever {
		report.Values["all_stored_at"] = evaluations
	}
	report.AddWeights(r.Model.Network)
	return report
}

func (r *run) Fingerprint() []any {
	items := []any{r.Evaluations, r.Samples, r.Best.Pattern, r.Best.Fitness, r.Model.Constant, r.stored}
	for _, target := range r.targets.Patterns {
		items = append(items, target.Words)
	}
	for _, a := range r.Attractors {
		items = append(items, a.Pattern.Words, a.Energy)
	}
	return items
}
