package committee

import (
	"fmt"
	"math"
	"slices"

	"basins/core/scene"
)

// exampleFocus has the example in I.
const exampleFocus = "example"

func onExample(mu int) scene.Focus { return scene.Focus{Kind: exampleFocus, I: mu} }

// thinning returns the stride that leaves few enough of some fields to draw. It is prime to 3, and so
// treats the branches alike.
func thinning(count int) int {
	stride := 1 + count/2000
	if stride%3 == 0 {
		stride++
	}
	return stride
}

// cloud is a scatter of fields, each of which lights up its example.
type cloud []dot

type dot struct {
	at     scene.Point
	part   int
	ink    scene.Ink
	radius float64
}

func (c *cloud) add(at scene.Point, part int, ink scene.Ink, radius float64) {
	*c = append(*c, dot{at, part, ink, radius})
}

func (c *cloud) draw(p *scene.Panel, chart scene.Chart, k int, tip func(part int) string) {
	dots := *c
	for _, d := range dots {
		p.Disc(d.at, d.radius, d.ink)
	}
	for _, d := range dots {
		if p.Focus == onExample(d.part/k) {
			p.Ring(d.at, 5, 2, scene.Strong)
		}
	}
	p.OnHover(chart.Inset(-4), func(at scene.Point) scene.Hit {
		nearest, part := 12.0, -1
		for _, d := range dots {
			if distance := at.Distance(d.at); distance < nearest {
				nearest, part = distance, d.part
			}
		}
		if part < 0 {
			return scene.Hit{}
		}
		return scene.Hit{Tip: tip(part), Focus: onExample(part / k)}
	})
}

func trace(chart scene.Chart, xs, ys []float64) (points []scene.Point) {
	for k, x := range xs {
		if x >= chart.XAxis.Min && x <= chart.XAxis.Max {
			points = append(points, chart.Within(x, ys[k]))
		}
	}
	return points
}

type histogram struct {
	axis    scene.Axis
	width   float64
	heights []float64
}

// newHistogram adds weight to a bin for each value. Values off the axis are left out.
func newHistogram(axis scene.Axis, bins int, values []float64, weight float64) histogram {
	h := histogram{axis, (axis.Max - axis.Min) / float64(bins), make([]float64, bins)}
	for _, v := range values {
		if bin := h.bin(v); bin >= 0 && bin < bins {
			h.heights[bin] += weight
		}
	}
	return h
}

func (h histogram) bin(value float64) int { return int(math.Floor((value - h.axis.Min) / h.width)) }

// draw makes the axis at least as high as atLeast.
func (h histogram) draw(p *scene.Panel, title string, atLeast float64) scene.Chart {
	chart := p.Chart(p.Area, h.axis, scene.Axis{Title: title, Max: 1.05 * max(atLeast, slices.Max(h.heights))})
	for bin, height := range h.heights {
		if height > 0 {
			p.Box(chart.Bar(h.axis.Min+(float64(bin)+0.5)*h.width, 0.88*h.width, height), 1, scene.Faint)
		}
	}
	p.OnHover(chart.Rect, func(at scene.Point) scene.Hit {
		x, _ := chart.Values(at)
		bin := min(len(h.heights)-1, max(0, h.bin(x)))
		from := h.axis.Min + float64(bin)*h.width
		return scene.Hit{Tip: fmt.Sprintf("From %s to %s\n%s: %s", scene.Fixed(from, 2), scene.Fixed(from+h.width, 2), title, scene.Number(h.heights[bin]))}
	})
	return chart
}
