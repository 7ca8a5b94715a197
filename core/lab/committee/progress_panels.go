package committee

import (
	"fmt"
	"math"
	"slices"

	"basins/core/cavity"
	"basins/core/scene"
)

func (s *setup) theoryKeys(own scene.Key) []scene.Key {
	if s.k == 1 {
		return []scene.Key{own, scene.LineKey(scene.Good, "Gardner")}
	}
	return []scene.Key{own, scene.LineKey(scene.Strong, "smooth"), scene.LineKey(scene.Good, "rough")}
}

// timeChart draws one measure of some records against their sweeps.
func timeChart(p *scene.Panel, x, y scene.Axis, records []record, measure func(record) float64) scene.Chart {
	chart := p.Chart(p.Area, x, y)
	points := make([]scene.Point, len(records))
	for k, past := range records {
		points[k] = chart.Within(past.sweeps, measure(past))
	}
	if len(points) == 0 {
		return chart
	}
	for k := range points[1:] {
		// A stretch that is wholly under the axis is left out, or it would look like a plateau.
		if max(measure(records[k]), measure(records[k+1])) >= y.Min {
			p.Line(1.8, scene.Accent, points[k], points[k+1])
		}
	}
	p.Disc(points[len(points)-1], 3.5, scene.Accent)
	p.OnHover(chart.Inset(-4), func(at scene.Point) scene.Hit {
		past := records[0]
		for k, point := range points {
			if point.X <= at.X {
				past = records[k]
			}
		}
		return scene.Hit{Tip: fmt.Sprintf("After %s: %s", scene.Counted(int(past.sweeps), "sweep"), scene.Number(measure(past)))}
	})
	return chart
}

func (r *run) sweepsAxis(from float64) scene.Axis {
	now := float64(r.main.Visits) / float64(r.p)
	if r.main.Phase == cavity.Annealing {
		now = cavity.AnnealingSweeps
	}
	return scene.Axis{Title: "sweeps", Min: from, Max: max(now, from+5), Whole: true}
}

func (r *run) drawKappa(p *scene.Panel) {
	p.Legend(r.theoryKeys(scene.LineKey(scene.Accent, "this run"))...)
	now := record{sweeps: float64(r.main.Visits) / float64(r.p), kappa: r.solution().Kappa}
	y := scene.Axis{Title: "κ", Min: min(r.rough.Kappa-1, now.kappa-0.1), Max: max(0, r.smooth.Kappa, now.kappa) + 0.15}
	y.Min = math.Floor(2*y.Min) / 2
	chart := timeChart(p, r.sweepsAxis(0), y, append(slices.Clip(r.history), now), func(past record) float64 { return past.kappa })
	level := func(kappa float64, ink scene.Ink) {
		p.Line(1.3, ink, chart.At(0, kappa), chart.At(chart.XAxis.Max, kappa))
	}
	if r.config.Annealed && r.main.Phase != cavity.Annealing {
		p.Text(chart.At(cavity.AnnealingSweeps, 0).X-4, chart.Bottom()-8, scene.End, scene.Muted, "AdaTron restarts →")
	}
	level(r.smooth.Kappa, scene.Strong)
	level(r.rough.Kappa, scene.Good)
}

func (r *run) drawResidual(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Accent, "root mean square"))
	records := slices.DeleteFunc(slices.Clone(r.history), func(past record) bool { return past.residual == 0 })
	var from float64
	if r.config.Annealed {
		from = cavity.AnnealingSweeps
	}
	chart := timeChart(p, r.sweepsAxis(from), scene.Axis{Title: "residual", Min: 3e-6, Max: 10, Log: true}, records, func(past record) float64 { return past.residual })
	if r.main.Phase == cavity.Annealing {
		p.Message(chart.Rect, "after annealing")
	}
}

func (r *run) drawTheory(p *scene.Panel) {
	p.Legend(r.theoryKeys(scene.DotKey(scene.Accent, "this run"))...)
	x := scene.Axis{Title: "load α", Max: max(1.5+float64(r.k), r.smooth.Alpha)}
	chart := p.Chart(p.Area, x, scene.Axis{Title: "κ", Min: min(-0.6, r.solution().Kappa-0.1), Max: max(2, r.smooth.Kappa+0.2)})
	from := max(leastAlpha, cavity.SmoothAlpha(r.k, chart.YAxis.Max))
	p.Line(1.3, scene.Strong, chart.Curve(from, x.Max, r.smoothCurve)...)
	p.Line(1.8, scene.Good, chart.Curve(from, x.Max, r.roughCurve)...)
	p.Disc(chart.Within(r.smooth.Alpha, r.solution().Kappa), 4, scene.Accent)
	p.OnHover(chart.Rect, func(at scene.Point) scene.Hit {
		alpha, _ := chart.Values(at)
		alpha = max(leastAlpha, alpha)
		tip := fmt.Sprintf("α = %s\nSmooth: κ = %s", scene.Fixed(alpha, 2), scene.Fixed(r.smoothCurve(alpha), 2))
		if r.k > 1 {
			tip += "\nRough: κ = " + scene.Fixed(r.roughCurve(alpha), 2)
		}
		return scene.Hit{Tip: tip}
	})
}

func (r *run) drawBranches(p *scene.Panel) {
	const lately = 20
	p.Legend(scene.Key{Ink: scene.Bad, Text: "this sweep"}, scene.Key{Ink: scene.Faint, Text: fmt.Sprintf("in the last %d", lately)})
	s, now := r.solution(), r.main.Visits
	// Once the choice has been frozen for good, show those that were still changing then.
	if phase := r.main.Phase; phase == cavity.Finishing || phase == cavity.Unsettled || phase == cavity.Unstored {
		now = int(slices.Max(s.SwitchedAt))
	}
	cols := int(math.Ceil(math.Sqrt(float64(r.p) * p.Area.W / p.Area.H)))
	g := scene.FitGrid(p.Area, cols, (r.p+cols-1)/cols)
	cells := make([]scene.Ink, g.Cols*g.Rows)
	for mu, at := range s.SwitchedAt {
		switch age := now - int(at); {
		case at > 0 && age < r.p:
			cells[mu] = scene.Bad
		case at > 0 && age < lately*r.p:
			cells[mu] = scene.Faint
		default:
			cells[mu] = scene.Hairline
		}
	}
	p.Cells(g, cells)
	p.Highlight(g.Nth(r.main.Last), scene.Accent)
	if p.Focus.Kind == exampleFocus && p.Focus.I < r.p {
		p.Highlight(g.Nth(p.Focus.I), scene.Strong)
	}
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		mu := min(r.p-1, g.NthAt(at))
		return scene.Hit{Tip: fmt.Sprintf("Example %d leaves out branch %d", mu+1, s.LeftOut[mu]+1), Focus: onExample(mu)}
	})
}
