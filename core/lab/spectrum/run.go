package spectrum

import (
	"slices"
	"sync"

	"basins/core/fitness"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/scene"
	"basins/core/spin"
	"basins/core/walsh"
)

const mostCoefficients = 4096

// analysis is all of a run that is the same at every step.
type analysis struct {
	n           int
	targets     fitness.Targets
	edits       edits
	f           *walsh.Table
	spectrum    *walsh.Spectrum
	summary     walsh.Summary
	optima      []int
	worst, best int
	heat        func() *scene.Heat
}

// run has the function rebuilt from the orders up to its step.
type run struct {
	*analysis
	order         int
	rebuilt       func(input int) float64
	rebuiltOptima []int
	rebuiltHeat   func() *scene.Heat
}

func start(v link.Values, pause pace.Func) (lab.Run, error) {
	list, err := grammar.Load(v, "targets", false, pause)
	if err != nil {
		return nil, err
	}
	a := &analysis{n: list.N, targets: fitness.NewTargets(list.Patterns)}
	if a.edits, err = parseEdits(v.Text("edits")); err != nil {
		return nil, err
	}
	if a.f, err = a.edits.applyTo(a.targets.Table(pause), pause); err != nil {
		return nil, err
	}
	a.spectrum = walsh.Transform(a.f, pause)
	a.summary = a.spectrum.Summarise(mostCoefficients, pause)
	a.optima = a.f.Optima(pause)
	a.worst, a.best = a.f.Extremes(pause)
	a.heat = a.heatOf(a.f.At)
	r := &run{analysis: a}
	r.rebuild(0, pause)
	return r, nil
}

// heatOf lays out a function with the first variables choosing the row. Its colour is the distance
// from the mean, on the scale of f.
func (a *analysis) heatOf(value func(int) float64) func() *scene.Heat {
	return sync.OnceValue(func() *scene.Heat {
		mean := a.spectrum.Omega(0)
		return a.square(max(a.f.At(a.best)-mean, mean-a.f.At(a.worst)), func(c int) float64 { return value(c) - mean })
	})
}

func (a *analysis) square(limit float64, value func(int) float64) *scene.Heat {
	cols := 1 << ((a.n + 1) / 2)
	return scene.NewHeat(cols, a.f.Len()/cols, limit, func(row, col int) float64 { return min(limit, max(-limit, value(row*cols+col))) })
}

func (r *run) rebuild(order int, pause pace.Func) {
	next := run{analysis: r.analysis, order: order}
	switch order {
	case r.summary.MaxOrder:
		next.rebuilt, next.rebuiltOptima = r.f.At, r.optima
	case 0:
		mean := r.spectrum.Omega(0)
		next.rebuilt = func(int) float64 { return mean }
	default:
		table := r.spectrum.Rebuild(order, pause)
		next.rebuilt, next.rebuiltOptima = table.At, table.Optima(pause)
	}
	next.rebuiltHeat = r.heatOf(next.rebuilt)
	*r = next
}

func (r *run) Progress() lab.Progress {
	last := r.summary.MaxOrder
	return lab.Progress{Step: r.order, Last: last, Done: r.order == last, Rate: max(0.7, float64(last)/10)}
}

func (r *run) Advance(limit int, pause pace.Func) { r.rebuild(min(limit, r.summary.MaxOrder), pause) }

func (r *run) Clone() lab.Run {
	clone := *r
	return &clone
}

func (r *run) Size() int { return 8 * r.f.Len() }

// bits writes an input or a mask.
func (a *analysis) bits(index int) string { return spin.FromIndex(a.n, index).String() }

func contains(sorted []int, input int) bool {
	_, found := slices.BinarySearch(sorted, input)
	return found
}

func (r *run) surviving() (count int) {
	for _, input := range r.optima {
		if contains(r.rebuiltOptima, input) {
			count++
		}
	}
	return count
}

func (r *run) Report() lab.Report {
	coefficients, orders := lab.NewTable("mask", "order", "value"), lab.NewTable("order", "nonzero", "variance")
	for _, c := range r.summary.Largest {
		coefficients.Add(r.bits(c.Mask), walsh.Order(c.Mask), c.Value)
	}
	for order := 1; order <= r.n; order++ {
		orders.Add(order, r.summary.Count[order], r.summary.Power[order])
	}
	return lab.Report{
		Values: map[string]any{
			"n": r.n, "max_order": r.summary.MaxOrder, "nonzero": r.summary.Nonzero(), "r2": r.summary.Explained(2),
			"optima": len(r.optima), "best": r.f.At(r.best), "solution": r.bits(r.best),
			"order": r.order, "surviving": r.surviving(), "rebuilt_optima": len(r.rebuiltOptima),
		},
		Tables: map[string]lab.Table{"coefficients": coefficients, "orders": orders},
	}
}

func (r *run) Fingerprint() []any {
	items := []any{r.n, r.best, r.f.At(r.best), r.summary.Count, len(r.optima), len(r.rebuiltOptima), r.surviving()}
	for _, c := range r.summary.Largest {
		items = append(items, c.Mask, c.Value)
	}
	return items
}
