package search

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"

	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/lab"
	"basins/core/lab/widget"
	"basins/core/scene"
	"basins/core/spin"
)

// Up to this size, every input is compared.
const largestCompared = 10

// fitPoint is one pattern's true g and the model's. target is its place among the targets, or -1.
type fitPoint struct {
	truth, model float64
	target       int
	spurious     bool
}

// testPatterns returns every input, or if they are too many, patterns at every distance from the
// targets: uniform ones would all have much the same fitness.
func (e *experiment) testPatterns() (tests []spin.Pattern) {
	n, targets := e.targets.N, e.targets.Patterns
	if n <= largestCompared {
		for c := range 1 << n {
			tests = append(tests, spin.FromIndex(n, c))
		}
		return tests
	}
	rng, total := spin.Stream(0, "fit"), min(240, 60000/n)
	for k := range total {
		tests = append(tests, targets[k%len(targets)].Noisy(1+k*(n/2)/total, rng))
	}
	return tests
}

func (e *experiment) measureFit(r *round) (points []fitPoint) {
	add := func(p spin.Pattern, target int, spurious bool) {
		truth := r.Strength(fitness.At(e.f, p), p.N)
		points = append(points, fitPoint{truth, r.offset() - r.Model.Load(p).Energy(), target, spurious})
	}
	for _, p := range e.tests() {
		add(p, -1, false)
	}
	const most = 40
	for _, a := range r.Attractors[:min(most, len(r.Attractors))] {
		if _, isTarget := e.verdict(a); !isTarget {
			add(a.FixedPoint(), -1, true)
		}
	}
	for k, target := range e.targets.Patterns[:min(most, len(e.targets.Patterns))] {
		add(target, k, false)
	}
	return points
}

// offset is w_0, except for Storkey's rule, whose energy is not on the scale of the function.
func (r *round) offset() float64 {
	if r.Rule == heda.Storkey {
		return 0
	}
	return r.Model.Constant
}

func (r *run) drawFit(p *scene.Panel) {
	keys := []scene.Key{{Symbol: scene.Dot, Ink: scene.Good, Text: "target"}, {Symbol: scene.Times, Ink: scene.Bad, Text: "spurious"}}
	if r.Rule != heda.Storkey {
		keys = append(keys, scene.LineKey(scene.Muted, "perfect fit"))
	}
	p.Legend(keys...)
	points := r.fit()
	truths, models := make([]float64, len(points)), make([]float64, len(points))
	for k, point := range points {
		truths[k], models[k] = point.truth, point.model
	}
	x := scene.Axis{Title: lab.Choose(r.Rule == heda.Log, "true ln f", "true f"), Min: slices.Min(truths), Max: slices.Max(truths)}
	y := scene.Axis{Title: "model: −energy", Min: slices.Min(models), Max: slices.Max(models)}
	if r.Rule != heda.Storkey {
		y = scene.Axis{Title: "model: w₀ − energy", Min: min(x.Min, y.Min), Max: max(x.Max, y.Max)}
	}
	chart := p.Chart(p.Area, x.Padded(), y.Padded())
	if r.Rule != heda.Storkey {
		p.Line(1, scene.Muted, chart.At(x.Min, x.Min), chart.At(x.Max, x.Max))
	}
	varies := func(values []float64) bool { return slices.Min(values) < slices.Max(values) }
	if tests := len(r.tests()); varies(truths[:tests]) && varies(models[:tests]) {
		c := stat.Correlation(truths[:tests], models[:tests], nil)
		p.Text(p.Area.Right(), p.Area.Y+scene.LineHeight/2-1, scene.End, scene.Strong, fmt.Sprintf("r² = %.2f", c*c))
	}
	for _, point := range points {
		switch at := chart.At(point.truth, point.model); {
		case point.spurious:
			p.Cross(at, 2.8, scene.Bad)
		case point.target < 0:
			p.Disc(at, 1.6, scene.Faint)
		default:
			if p.Disc(at, 3.5, scene.Good); p.Focus == widget.OnPattern(point.target) {
				p.Ring(at, 6, 2, scene.Strong)
			}
		}
	}
	p.OnHover(chart.Inset(-4), func(at scene.Point) (hit scene.Hit) {
		nearest := 10.0
		for _, point := range points {
			if distance := at.Distance(chart.At(point.truth, point.model)); distance <= nearest {
				nearest, hit = distance, scene.Hit{Tip: fmt.Sprintf("True %s, model %s", scene.Number(point.truth), scene.Number(point.model))}
				if point.target >= 0 {
					hit.Tip, hit.Focus = "Target "+r.targets.Name(point.target)+"\n"+hit.Tip, widget.OnPattern(point.target)
				}
			}
		}
		return hit
	})
}
