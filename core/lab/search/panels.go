package search

import (
	"fmt"
	"math"

	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/lab"
	"basins/core/lab/widget"
	"basins/core/link"
	"basins/core/picture"
	"basins/core/scene"
)

func (r *run) panels(shown int) []lab.Panel {
	shelf := r.shelf(shown)
	return []lab.Panel{
		{
			Name: "targets", Title: "Targets", Width: 4.6, Pen: true, Actions: shelf.Actions(),
			Help: "The function’s optima, which the learner never sees. Found: a probe has reached it. Stored: it is a fixed point of the model.",
			Draw: func(p *scene.Panel) {
				p.Legend(scene.LineKey(scene.Good, "found"), scene.LineKey(scene.Accent, "stored"), scene.LineKey(scene.Faint, "missing"), widget.ObjectorKey)
				shelf.Draw(p)
			},
		},
		{
			Name: "attractors", Title: "Attractors of the model", Width: 4.3, Lead: true, Draw: r.drawAttractors,
			Help: "Where the network settles from random starts, best first. Each is scored with its inverse twin, and the better is shown. An exhaustive search scores none, and lists them by energy.",
		},
		{Name: "sample", Title: "Sample", Width: 1.9, Draw: r.drawSample, Help: "The latest of all that the learner gets: a pattern and its fitness."},
		{
			Name: "biases", Title: "Biases", Width: 1.9, Draw: r.drawBiases,
			Help: "The first-order weights v (eq. 29), one a neuron, which hold what the targets share. The zero-order weight w₀ (eq. 28) is the mean score.",
		},
		{
			Name: "weights", Title: "Weights compared", Row: 1, Width: 5.6, Draw: r.drawWeights,
			Help: "A plain Hopfield network that was shown the targets (section 8.2), the HEDA’s weights, and the function’s exact second-order Walsh coefficients.",
		},
		{
			Name: "fit", Title: "Model against truth", Row: 1, Width: 3.3, Draw: r.drawFit,
			Help: "Fig. 8 of the paper. A second-order model fits typical patterns and can be far off near the targets; a search only needs its peaks in the right places. Up to n = 10 every input is plotted; beyond that, patterns at every distance from the targets.",
		},
		{Name: "progress", Title: "Progress", Row: 1, Width: 3.1, Draw: r.drawProgress, Help: "How many targets are stored and found, as evaluations are spent."},
	}
}

func (r *run) shelf(shown int) widget.Shelf {
	state := r.Model.Load(r.targets.Patterns[shown])
	return widget.Shelf{
		List: r.targets, Chosen: shown,
		Objects: func(i int) bool { return r.Rounds > 0 && state.Objects(i) },
		Choose:  func(number string) link.Edit { return link.Edit{"show": number} },
		Tip: func(i int) string {
			return widget.NeuronTip(state.Spins, i) + " in this target, with field " + scene.Signed(state.Field(i))
		},
		Judge: func(k int) (string, scene.Ink, string) {
			tip := "Target " + r.targets.Name(k) + "\n"
			switch {
			case r.found[k]:
				return "found", scene.Good, tip + lab.Choose(r.stored[k], "Stored, and found by a probe", "Found as the inverse twin of an attractor")
			case r.stored[k]:
				return "stored", scene.Accent, tip + "A fixed point, but no probe has reached it yet"
			default:
				return "missing", scene.Faint, tip + "Not a fixed point of the model"
			}
		},
	}
}

func (r *run) drawAttractors(p *scene.Panel) {
	// A fixed number of places keeps the pictures still as attractors come and go.
	places := min(max(18, len(r.targets.Patterns)*3/2), 2*r.Capacity()+24)
	keys := []scene.Key{scene.LineKey(scene.Good, "a target"), scene.LineKey(scene.Bad, "spurious")}
	if places < len(r.Attractors) {
		keys = append(keys, scene.Key{Text: fmt.Sprintf("and %d more", len(r.Attractors)-places)})
	}
	if p.Legend(keys...); len(r.Attractors) == 0 {
		p.Message(p.Area, "None yet")
	}
	widget.Thumbnails(p, p.Area, r.targets.N, places, -1, func(k int) widget.Thumbnail {
		if k >= len(r.Attractors) {
			return widget.Thumbnail{}
		}
		a := r.Attractors[k]
		nearest, isTarget := r.verdict(a)
		score := scene.Number(fitness.At(r.f, a.Pattern))
		t := widget.Thumbnail{Pattern: a.Pattern, Caption: "spurious", Verdict: scene.Bad}
		tip := fmt.Sprintf("Spurious: %s from target %s", scene.Counted(a.Pattern.Distance(r.targets.Patterns[nearest]), "flip"), r.targets.Name(nearest))
		if isTarget {
			t.Caption, t.Verdict, t.Lit = r.targets.Tag(nearest), scene.Good, p.Focus == widget.OnPattern(nearest)
			tip = "Target " + r.targets.Name(nearest)
		}
		tip += "\nFitness " + score + lab.Choose(a.Twin, "\nShown inverted: the twin scores higher", "")
		t.Hover = func() scene.Hit { return scene.Hit{Tip: tip, Focus: widget.OnPattern(nearest)} }
		return t
	})
}

func (r *run) drawSample(p *scene.Panel) {
	p.Legend(widget.SpinKeys()...)
	if r.Samples == 0 {
		p.Message(p.Area, "None yet")
		return
	}
	g := widget.Pattern(p, aroundPicture(p.Area), r.Latest.Pattern)
	p.Text(g.Centre().X, g.Y-10, scene.Middle, scene.Muted, "no. "+scene.Count(r.Samples))
	p.Text(g.Centre().X, g.Bottom()+10, scene.Middle, scene.Strong, "f(c) = "+scene.Number(r.Latest.Fitness))
	p.Text(g.Centre().X, g.Bottom()+10+scene.LineHeight, scene.Middle, scene.Muted, "best "+scene.Number(r.Best.Fitness))
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		i := min(g.NthAt(at), r.targets.N-1)
		return scene.Hit{Tip: widget.NeuronTip(r.Latest.Pattern, i), Focus: widget.Pair(i, i)}
	})
}

func (r *run) drawBiases(p *scene.Panel) {
	n, cols := r.targets.N, picture.Width(r.targets.N)
	heat := scene.NewHeat(cols, picture.Height(n, cols), 0, func(row, col int) float64 {
		if i := row*cols + col; i < n {
			return r.Model.Bias(i)
		}
		return 0
	})
	p.Ramp("−", "+", scene.SignAt)
	g := p.Heat(aroundPicture(p.Area), heat)
	p.Text(g.Centre().X, g.Y-10, scene.Middle, scene.Muted, lab.Choose(r.Bias, "±"+scene.Number(heat.Limit), "switched off"))
	p.Text(g.Centre().X, g.Bottom()+10, scene.Middle, scene.Strong, "w₀ = "+scene.Number(r.Model.Constant))
	widget.LightNeurons(p, g, n)
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		i := min(g.NthAt(at), n-1)
		return scene.Hit{Tip: fmt.Sprintf("Neuron %d has bias %s", i, scene.Signed(r.Model.Bias(i))), Focus: widget.Pair(i, i)}
	})
}

// aroundPicture leaves room for a line above and two below.
func aroundPicture(area scene.Rect) scene.Rect {
	return area.Trim(0, scene.LineHeight+4, 0, 2*scene.LineHeight+4)
}

func (r *run) drawWeights(p *scene.Panel) {
	p.Ramp("−", "+ (each on its own scale)", scene.SignAt)
	tip := func(i, j int) string {
		text := fmt.Sprintf("Neurons %d and %d\nHEDA weight %s", i, j, scene.Signed(r.Model.Weight(i, j)))
		if r.pairs != nil {
			text += "\nWalsh coefficient " + scene.Signed(r.pairs.Value(i, j))
		}
		return text + "\nPlain network " + scene.Signed(r.plain.Value(i, j))
	}
	heats := []*scene.Heat{r.plain, r.weights(), r.pairs}
	titles := []string{"plain Hopfield ±" + scene.Number(r.plain.Limit), "HEDA ±" + scene.Number(r.weights().Limit), r.pairsTitle()}
	for k, column := range p.Area.Trim(0, scene.LineHeight, 0, 0).Columns(3, 4) {
		if heats[k] == nil {
			p.Message(column, "Walsh coefficients need n\u00a0≤\u00a022, as in “Weights are Walsh”.")
			continue
		}
		g := widget.Matrix(p, column, heats[k], tip)
		p.Text(g.Centre().X, g.Y-8, scene.Middle, scene.Strong, titles[k])
	}
}

// pairsTitle says how far the weights are from the Walsh coefficients.
func (r *run) pairsTitle() string {
	if r.pairs == nil || r.Rule == heda.Storkey {
		return "Walsh, order 2"
	}
	var gap float64
	for i := range r.targets.N {
		for j := range i {
			gap = max(gap, math.Abs(r.Model.Weight(i, j)-r.pairs.Value(i, j)))
		}
	}
	// Weights have seven digits.
	return lab.Choose(gap < 1e-7, "Walsh: equal", "Walsh: off by "+scene.Number(gap))
}

func (r *run) drawProgress(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Accent, "stored"), scene.DotKey(scene.Good, "found"))
	total := float64(len(r.targets.Patterns))
	x := scene.Axis{Title: "evaluations", Min: float64(r.targets.N), Max: float64(max(10*r.targets.N, r.Budget)), Log: true}
	chart := p.Chart(p.Area, x, scene.Axis{Title: fmt.Sprintf("targets, of %v", total), Max: total, Whole: true})
	var stored []scene.Point
	for _, past := range r.history {
		stored = append(stored, chart.At(float64(past.evaluations), float64(past.stored)))
	}
	p.Line(1.5, scene.Accent, stored...)
	for _, past := range r.history {
		p.Disc(chart.At(float64(past.evaluations), float64(past.found)), 2, scene.Good)
	}
	p.OnHover(chart.Inset(-4), func(at scene.Point) (hit scene.Hit) {
		for k, past := range r.history {
			if k == 0 || stored[k].X <= at.X {
				hit.Tip = fmt.Sprintf("After %s: %d stored, %d found", scene.Counted(past.evaluations, "evaluation"), past.stored, past.found)
			}
		}
		return hit
	})
}
