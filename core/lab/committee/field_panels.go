package committee

import (
	"fmt"
	"math"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/scene"
)

func (s *setup) fieldAxis(title string) scene.Axis {
	return scene.Axis{Title: title, Min: -3.5, Max: max(3.5, s.smooth.Kappa+1.5)}
}

func (s *setup) partName(part int) string {
	return fmt.Sprintf("Example %d", part/s.k+1) + lab.Choose(s.k > 1, fmt.Sprintf(", branch %d", part%s.k+1), "")
}

func (s *setup) partTip(solution *cavity.Solution, part int) string {
	return fmt.Sprintf("%s\nλ = %s, x = %s, t = %s", s.partName(part),
		scene.Number(solution.Aligning[part]), scene.Number(solution.Strengths[part]), scene.Number(solution.Cavity(part)))
}

// drawLaw draws λ(t): flat at κ, and the diagonal, which a tree's left-out branch follows all the way down.
func (s *setup) drawLaw(p *scene.Panel, chart scene.Chart) {
	kappa, x := s.rough.Kappa, chart.XAxis
	from := kappa
	if s.k > 1 {
		from = x.Min
	}
	p.Line(1.5, scene.Good, chart.At(x.Min, kappa), chart.At(kappa, kappa))
	p.Line(1.5, scene.Good, chart.At(from, from), chart.At(x.Max, x.Max))
}

func (r *run) drawFields(p *scene.Panel) {
	p.Legend(scene.DotKey(scene.Accent, "lifted: x > 0"), scene.DotKey(scene.Muted, "x = 0"), scene.LineKey(scene.Good, "theory"))
	s, chart := r.solution(), p.Chart(p.Area, r.fieldAxis("cavity field t"), r.fieldAxis("aligning field λ"))
	response, radius := s.MomentResponse(), min(3, max(1.3, 25/math.Sqrt(float64(len(s.Aligning)))))
	var dots cloud
	for part := 0; part < len(s.Aligning); part += thinning(len(s.Aligning)) {
		ink := scene.Muted
		if s.Strengths[part] > 0 {
			ink = scene.Accent
		}
		dots.add(chart.Within(s.Aligning[part]-response*s.Strengths[part], s.Aligning[part]), part, ink, radius)
	}
	r.drawLaw(p, chart)
	dots.draw(p, chart, r.k, func(part int) string {
		return r.partTip(s, part) + "\nPlotted with the paper’s χ, at t = " + scene.Number(s.Aligning[part]-response*s.Strengths[part])
	})
}

// fieldHistogram returns the density of some fields in bins of 0.2, one of which is centred on κ.
func (r *run) fieldHistogram(title string, kappa float64, fields []float64) histogram {
	const width = 0.2
	axis := r.fieldAxis(title)
	bins := int((axis.Max - axis.Min) / width)
	axis.Min = kappa - width*(math.Round((kappa-axis.Min)/width)+0.5)
	axis.Max = axis.Min + width*float64(bins)
	return newHistogram(axis, bins, fields, 1/(width*float64(len(fields))))
}

func (r *run) drawCavityHistogram(p *scene.Panel) {
	keys, s := []scene.Key{scene.LineKey(scene.Strong, "Gaussian")}, r.solution()
	if r.k > 1 {
		keys = append(keys, scene.LineKey(scene.Good, "eq. 4"))
	}
	p.Legend(keys...)
	fields := make([]float64, len(s.Aligning))
	for part := range fields {
		fields[part] = s.Cavity(part)
	}
	chart := r.fieldHistogram("t", 0, fields).draw(p, "density", 0.6)
	if p.Line(1.3, scene.Strong, trace(chart, r.smoothFields.Field, r.smoothFields.Cavity)...); r.k > 1 {
		p.Line(2, scene.Good, trace(chart, r.fields.Field, r.fields.Cavity)...)
	}
}

func (r *run) drawAligningHistogram(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Good, "theory"), scene.DotKey(scene.Good, "with those at κ"))
	h := r.fieldHistogram("λ", r.rough.Kappa, r.solution().Aligning)
	// The bin at κ holds the lifted fields, and the density on each side of them.
	pile, spacing := r.fields.AtKappa, r.fields.Field[1]-r.fields.Field[0]
	for k, field := range r.fields.Field {
		if math.Abs(field-r.rough.Kappa) < h.width/2 {
			pile += spacing * r.fields.Aligning[k]
		}
	}
	chart := h.draw(p, "density", pile/h.width)
	p.Line(2, scene.Good, trace(chart, r.fields.Field, r.fields.Aligning)...)
	p.Disc(chart.At(r.rough.Kappa, pile/h.width), 3.5, scene.Good)
}

func (r *run) drawTree(p *scene.Panel) {
	p.Legend(scene.Key{Ink: scene.Sign(0.8), Text: "helps"}, scene.Key{Ink: scene.Sign(-0.8), Text: "hinders"}, scene.LineKey(scene.Good, "κ"))
	area := p.Area
	s, mu := r.featured()
	if p.Focus.Kind == exampleFocus && p.Focus.I < r.p {
		s, mu = r.solution(), p.Focus.I
	}
	top := scene.Point{X: area.Centre().X, Y: area.Y + 2*scene.LineHeight + 2}
	p.Text(top.X, area.Y+scene.LineHeight/2, scene.Middle, scene.Strong,
		fmt.Sprintf("example %d: stability %s", mu+1, scene.Fixed(s.Stability(mu), 2)))
	for a, column := range area.Trim(0, 0.27*area.H, 0, 0).Columns(r.k, 8) {
		part := mu*r.k + a
		field, ink := s.Aligning[part], scene.Sign(math.Copysign(0.8, s.Aligning[part]))
		gauge := scene.Chart{
			Rect:  scene.Rect{X: column.Centre().X - 8, Y: column.Y, W: 16, H: 0.36 * column.H},
			XAxis: scene.Slots("", 1), YAxis: scene.Axis{Min: -3, Max: 3},
		}
		p.Line(2, ink, top, scene.Point{X: gauge.Centre().X, Y: gauge.Y - 3})
		p.Box(gauge.Rect, 3, scene.Hairline)
		p.Box(gauge.Bar(0, 1, min(3, max(-3, field))), 2, ink)
		p.Box(scene.Rect{X: gauge.X - 4, Y: gauge.Within(0, s.Kappa).Y - 1, W: gauge.W + 8, H: 2}, 0, scene.Good)
		role := lab.Choose(s.Strengths[part] > 0, "lifted", lab.Choose(int(s.LeftOut[mu]) == a && field < s.Kappa, "left out", "as it was"))
		if r.main.Phase == cavity.Annealing {
			role = ""
		}
		p.Text(gauge.Centre().X, gauge.Bottom()+9, scene.Middle, scene.Strong, "λ = "+scene.Fixed(field, 2))
		p.Text(gauge.Centre().X, gauge.Bottom()+9+scene.LineHeight-2, scene.Middle, scene.Muted, role)
		p.OnHover(column, func(scene.Point) scene.Hit { return scene.Hit{Tip: r.partTip(s, part), Focus: onExample(mu)} })
		drawInputs(p, column.Trim(0, gauge.H+2*scene.LineHeight+3, 0, 0), s, mu, a)
	}
	p.Disc(top, 8, scene.Sign(math.Copysign(0.8, s.Stability(mu))))
	p.Text(top.X+13, top.Y-5, scene.Start, scene.Muted, lab.Choose(s.Stability(mu) > 0, "correct", "wrong"))
}

// drawInputs shows J_j ξ_j for each input of a branch. Their sum over √M is its field.
func drawInputs(p *scene.Panel, box scene.Rect, s *cavity.Solution, mu, a int) {
	cols := min(s.M, int(math.Ceil(math.Sqrt(float64(s.M)*box.W/box.H))))
	g, xi := scene.FitGrid(box, cols, (s.M+cols-1)/cols), s.Part(mu, a)
	cells := make([]scene.Ink, g.Cols*g.Rows)
	for j := range s.M {
		cells[j] = scene.Sign(s.Weight(a, j) * float64(xi.Sign(j)) / 2)
	}
	p.Cells(g, cells)
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		j := min(s.M-1, g.NthAt(at))
		return scene.Hit{Tip: fmt.Sprintf("Input %d: J = %s, ξ = %s", a*s.M+j, scene.Number(s.Weight(a, j)), scene.Signed(float64(xi.Sign(j)))), Focus: onExample(mu)}
	})
}
