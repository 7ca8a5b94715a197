package memory

import (
	"math"
	"slices"

	"basins/core/hopfield"
	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/lab/widget"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/scene"
	"basins/core/spin"
)

// setup is all of a run that is the same at every step.
type setup struct {
	values   link.Values
	memories *patterns.List
	rule     hopfield.Rule
	net      *hopfield.Network
	// energies and objectors are those of each memory. cuedState is the cued one, loaded.
	energies  []float64
	objectors []int
	cued      int
	cuedState *hopfield.State
	trace     trace
	weights   *scene.Heat
	landscape *landscape
}

type run struct {
	*setup
	walk *hopfield.Walk
}

func start(v link.Values, pause pace.Func) (lab.Run, error) {
	memories, err := grammar.Load(v, "patterns", false, pause)
	if err != nil {
		return nil, err
	}
	s := &setup{values: v, memories: memories}
	cue, err := s.makeCue()
	if err != nil {
		return nil, err
	}
	s.rule = hopfield.Rules[slices.IndexFunc(hopfield.Rules, func(r hopfield.Rule) bool { return r.Name == v.Text("rule") })]
	if s.net, err = s.rule.Train(memories.Patterns, pause); err != nil {
		return nil, link.Errorf("rule", "rule %s cannot learn these patterns: %v", s.rule.Name, err)
	}
	for k, p := range memories.Patterns {
		state := s.net.Load(p)
		s.energies, s.objectors = append(s.energies, state.Energy()), append(s.objectors, state.Objectors())
		if k == s.cued {
			s.cuedState = state
		}
		pause()
	}
	schedule := hopfield.Schedule{
		Temperature: v.Real("temperature") * s.rule.Signal(memories.N), Sweeps: v.Int("sweeps"), Anneal: v.On("anneal"),
	}
	walk := hopfield.NewWalk(s.net.Load(cue), schedule, *spin.Stream(uint64(v.Int("seed")), "order"))
	s.trace = record(walk.Clone(), pause)
	s.weights = widget.Weights(s.net)
	pause()
	s.landscape = newLandscape(s, pause)
	return &run{s, walk}, nil
}

func (s *setup) makeCue() (cue spin.Pattern, err error) {
	v, n := s.values, s.memories.N
	if v.Text("cue") != "" {
		if cue, err = s.memories.One(v, "cue"); err == nil {
			s.cued = cue.Nearest(s.memories.Patterns)
		}
		return cue, err
	}
	if s.cued, err = s.memories.Chosen(v, "recall"); err != nil {
		return cue, err
	}
	part := func(name string) int { return int(math.Round(v.Real(name) * float64(n))) }
	cue = s.memories.Patterns[s.cued].Noisy(part("noise"), spin.Stream(uint64(v.Int("seed")), "noise"))
	for i := n - part("occlude"); i < n; i++ {
		cue.Set(i, false)
	}
	return cue, nil
}

func (r *run) Progress() lab.Progress {
	// A sweep takes a few seconds to watch, and a long run no more than a quarter of a minute.
	last := r.trace.end().visits
	rate := max(1.5, float64(r.memories.N)/3, float64(last)/15)
	return lab.Progress{Step: r.walk.Visits, Last: last, Done: r.walk.Done, Rate: rate}
}

func (r *run) Advance(limit int, _ pace.Func) {
	r.walk.Advance(min(limit, r.walk.Visits+512), pace.None)
}

func (r *run) Clone() lab.Run { return &run{r.setup, r.walk.Clone()} }

func (r *run) Size() int { return 8 * r.memories.N }

func (s *setup) stable() (count int) {
	for _, objectors := range s.objectors {
		if objectors == 0 {
			count++
		}
	}
	return count
}

func (r *run) Report() lab.Report {
	table := lab.NewTable("pattern", "stable", "energy")
	for k, p := range r.memories.Patterns {
		table.Add(p.String(), r.objectors[k] == 0, lab.Rounded(r.energies[k]))
	}
	report := lab.Report{
		Values: map[string]any{
			"n": r.memories.N, "patterns": len(r.memories.Patterns), "stable": r.stable(), "state": r.walk.Spins.String(),
			"energy": lab.Rounded(r.walk.Energy()), "overlap": r.walk.Spins.Overlap(r.memories.Patterns[r.cued]),
			"flips": r.walk.Flips, "outcome": r.outcome().kind, "steps": r.walk.Visits,
		},
		Tables: map[string]lab.Table{"patterns": table},
	}
	report.AddWeights(r.net)
	return report
}

func (r *run) Fingerprint() []any {
	items := []any{r.walk.Spins, r.walk.Energy(), r.walk.Flips, r.cued}
	for k, p := range r.memories.Patterns {
		items = append(items, p.Words, r.objectors[k], r.energies[k])
	}
	return items
}
