package spectrum

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"basins/core/fitness"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/spin"
	"basins/core/walsh"
)

// Functions of up to this many variables are drawn as bars, and larger ones as maps.
const mostForBars = 6

var optimumKeys = []scene.Key{{Symbol: scene.Hoop, Ink: scene.Good, Text: "optimum kept"}, {Symbol: scene.Times, Ink: scene.Bad, Text: "lost"}}

func (v view) markOptima(p *scene.Panel, at func(input int) scene.Point) {
	const most = 200
	for _, input := range v.optima[:min(most, len(v.optima))] {
		if p.Disc(at(input), 5.5, scene.Paper); contains(v.rebuiltOptima, input) {
			p.Ring(at(input), 4, 2, scene.Good)
		} else {
			p.Cross(at(input), 3.2, scene.Bad)
		}
	}
}

func (v view) inputHit(input int) scene.Hit {
	return scene.Hit{
		Tip:   fmt.Sprintf("f(%s) = %s\nRebuilt: %s", v.bits(input), scene.Number(v.f.At(input)), scene.Number(v.rebuilt(input))),
		Focus: scene.Focus{Kind: inputFocus, I: input},
	}
}

// editing returns the edit that sets one value, to two decimals, and keeps the view where it is.
func (v view) editing(input int, value float64) link.Edit {
	next, step := maps.Clone(v.edits), "end"
	next[v.bits(input)] = math.Round(100*value) / 100
	if !v.Progress().Done {
		step = strconv.Itoa(v.order)
	}
	return link.Edit{"edits": next.String(), "step": step, "show": v.bits(v.chosen)}
}

// inputChart draws the axes of one bar an input, and names as many inputs as fit.
func (v view) inputChart(p *scene.Panel, y scene.Axis) scene.Chart {
	x := scene.Slots("input c", v.f.Len())
	x.Bare = true
	chart, stride := p.Chart(p.Area, x, y), 1
	for stride < v.f.Len() && chart.W*float64(stride)/float64(v.f.Len()) < 1.1*scene.TextWidth(v.bits(0))+4 {
		stride *= 2
	}
	for input := 0; input < v.f.Len(); input += stride {
		p.Text(chart.At(float64(input), 0).X, chart.Bottom()+10, scene.Middle, scene.Muted, v.bits(input))
	}
	return chart
}

// onInput returns the input under the pointer in any panel.
func (v view) onInput(p *scene.Panel) (int, bool) {
	return p.Focus.I, p.Focus.Kind == inputFocus && p.Focus.I < v.f.Len()
}

func (v view) drawFunction(p *scene.Panel) {
	if v.n > mostForBars {
		v.drawFunctionMaps(p)
		return
	}
	p.Legend(append([]scene.Key{{Ink: scene.Faint, Text: "f"}, {Symbol: scene.Dot, Ink: scene.Accent, Text: "rebuilt"}}, optimumKeys...)...)
	low, high := min(0, v.f.At(v.worst)), max(1, v.f.At(v.best))
	y := scene.Axis{Title: "f(c) = 1 − (distance to the nearest target) / n", Min: low, Max: high}
	if len(v.edits) > 0 {
		y.Title = "f(c), with " + scene.Counted(len(v.edits), "edit")
	}
	for input := range v.f.Len() {
		y.Min, y.Max = min(y.Min, v.rebuilt(input)), max(y.Max, v.rebuilt(input))
	}
	y.Max += 0.12 * (y.Max - y.Min)
	chart := v.inputChart(p, y)
	for input := range v.f.Len() {
		p.Box(chart.Bar(float64(input), 0.74, v.f.At(input)), 2, scene.Faint)
		p.Disc(chart.At(float64(input), v.rebuilt(input)), min(4.5, 1+0.25*chart.W/float64(v.f.Len())), scene.Accent)
	}
	v.markOptima(p, func(input int) scene.Point {
		top := chart.At(float64(input), max(v.f.At(input), v.rebuilt(input)))
		return scene.Point{X: top.X, Y: top.Y - 12}
	})
	if input, on := v.onInput(p); on {
		p.Highlight(chart.Bar(float64(input), 0.74, v.f.At(input)), scene.Strong)
	}
	p.Regions = append(p.Regions, scene.Region{
		Rect: chart.Rect, Live: true,
		Hover: func(at scene.Point) scene.Hit { return v.inputHit(chart.Slot(at, v.f.Len())) },
		Drag: func(s scene.Stroke) link.Edit {
			_, value := chart.Values(s.Points[len(s.Points)-1])
			return v.editing(chart.Slot(s.Points[0], v.f.Len()), min(high, max(low, value)))
		},
	})
}

func (v view) drawFunctionMaps(p *scene.Panel) {
	p.Legend(optimumKeys...)
	limit := v.heat().Limit
	p.Ramp("mean − "+scene.Number(limit), "mean + "+scene.Number(limit), scene.SignAt)
	axes := fmt.Sprintf("rows: first %d bits of c; columns: the rest", v.n/2)
	if v.heat().Sampled() {
		axes += " (a sample)"
	}
	p.Legend(scene.Key{Text: axes})
	halves := p.Area.Trim(0, scene.LineHeight, 0, 0).Columns(2, 10)
	titles := []string{"f(c)", fmt.Sprintf("orders up to %d", v.order)}
	for k, heat := range []*scene.Heat{v.heat(), v.rebuiltHeat()} {
		g := p.Heat(halves[k], heat)
		p.Text(g.Centre().X, g.Y-8, scene.Middle, scene.Muted, titles[k])
		if input, on := v.onInput(p); on {
			p.Highlight(g.Nth(input), scene.Strong)
		}
		p.OnHover(g.Rect, func(at scene.Point) scene.Hit { return v.inputHit(g.NthAt(at)) })
		if k == 1 {
			v.markOptima(p, func(input int) scene.Point { return g.Nth(input).Centre() })
			continue
		}
		region := &p.Regions[len(p.Regions)-1]
		region.Live, region.Drag = true, func(s scene.Stroke) link.Edit {
			const pixelsPerUnit = 150
			input, rise := g.NthAt(s.Points[0]), s.Points[0].Y-s.Points[len(s.Points)-1].Y
			if rise == 0 {
				return nil
			}
			return v.editing(input, fitness.At(v.targets, spin.FromIndex(v.n, input))+rise/pixelsPerUnit)
		}
	}
}

func (v view) drawChosen(p *scene.Panel) {
	mask := v.mask(p)
	p.Legend(psiKeys...)
	title := "ψ for mask " + v.bits(mask)
	psi := func(input int) float64 { return float64(walsh.Psi(mask, input)) }
	var box func(input int) scene.Rect
	var inputAt func(scene.Point) int
	if v.n > mostForBars {
		p.Text(p.Area.Centre().X, p.Area.Y+6, scene.Middle, scene.Muted, title)
		g := p.Heat(p.Area.Trim(0, scene.LineHeight, 0, 0), v.square(1, func(input int) float64 { return psiColour * psi(input) }))
		box, inputAt = g.Nth, g.NthAt
	} else {
		chart := v.inputChart(p, scene.Axis{Title: title, Min: -1, Max: 1, Whole: true})
		box = func(input int) scene.Rect { return chart.Bar(float64(input), 0.74, psi(input)) }
		inputAt = func(at scene.Point) int { return chart.Slot(at, v.f.Len()) }
		for input := range v.f.Len() {
			p.Box(box(input), 2, scene.Sign(psiColour*psi(input)))
		}
	}
	if input, on := v.onInput(p); on {
		p.Highlight(box(input), scene.Strong)
	}
	p.OnHover(p.Area, func(at scene.Point) scene.Hit {
		hit := v.inputHit(inputAt(at))
		hit.Tip = fmt.Sprintf("ψ(%s) = %s\n%s", v.bits(hit.Focus.I), scene.Signed(psi(hit.Focus.I)), hit.Tip)
		return hit
	})
}

func (v view) drawOptima(p *scene.Panel) {
	p.Legend(optimumKeys[0], optimumKeys[1], scene.DotKey(scene.Muted, "not one of f’s"))
	const line = scene.LineHeight + 3
	room, total := max(2, int(p.Area.H/line)), len(v.optima)+len(v.rebuiltOptima)-v.surviving()
	listed := slices.Clone(v.optima[:min(room, len(v.optima))])
	for _, input := range v.rebuiltOptima {
		if len(listed) < room && !contains(v.optima, input) {
			listed = append(listed, input)
		}
	}
	if total > room {
		listed = listed[:room-1]
		p.Text(p.Area.X+20, p.Area.Y+line*(float64(room)-0.5), scene.Start, scene.Muted, "and "+scene.Count(total-len(listed))+" more")
	}
	if total == 0 {
		p.Message(p.Area, "No strict optimum")
	}
	for k, input := range listed {
		row := scene.Rect{X: p.Area.X, Y: p.Area.Y + line*float64(k), W: p.Area.W, H: line}
		at := scene.Point{X: row.X + 9, Y: row.Centre().Y}
		switch {
		case !contains(v.optima, input):
			p.Disc(at, 3, scene.Muted)
		case contains(v.rebuiltOptima, input):
			p.Ring(at, 4, 2, scene.Good)
		default:
			p.Cross(at, 3.2, scene.Bad)
		}
		if p.Text(row.X+20, at.Y, scene.Start, scene.Strong, v.bits(input)); row.W > 1.1*scene.TextWidth(v.bits(input))+80 {
			p.Text(row.Right()-4, at.Y, scene.End, scene.Muted, "f = "+scene.Number(v.f.At(input)))
		}
		if focused, on := v.onInput(p); on && focused == input {
			p.Outline(row, 3, 1.5, scene.Strong)
		}
		p.OnHover(row, func(scene.Point) scene.Hit { return v.inputHit(input) })
	}
}
