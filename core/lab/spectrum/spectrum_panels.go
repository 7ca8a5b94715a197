package spectrum

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"basins/core/lab/widget"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/walsh"
)

const psiColour = 0.7

var psiKeys = []scene.Key{{Ink: scene.Sign(psiColour), Text: "+1"}, {Ink: scene.Sign(-psiColour), Text: "−1"}}

// barMasks returns the masks of each order that get a bar: all if they fit, else the largest.
func (v view) barMasks(room int) [][]int {
	if v.f.Len()+v.n <= room {
		groups := make([][]int, v.n+1)
		for mask := range v.f.Len() {
			groups[walsh.Order(mask)] = append(groups[walsh.Order(mask)], mask)
		}
		return groups
	}
	groups := make([][]int, v.summary.MaxOrder+1)
	each := max(1, room/len(groups)-1)
	for order := range groups {
		for _, c := range v.summary.ByOrder[order][:min(each, len(v.summary.ByOrder[order]))] {
			groups[order] = append(groups[order], c.Mask)
		}
	}
	return groups
}

func (v view) drawCoefficients(p *scene.Panel) {
	p.Legend(scene.Key{Ink: scene.Sign(0.85), Text: "ω > 0"}, scene.Key{Ink: scene.Sign(-0.85), Text: "ω < 0"},
		scene.Key{Ink: scene.Sign(0.3), Text: "pale: not yet added"})
	groups, mean := v.barMasks(int(p.Area.W/4)), v.spectrum.Omega(0)
	// A slot of -1 is a gap.
	var slots []int
	var largest float64
	for _, group := range groups {
		for _, mask := range group {
			if mask != 0 {
				largest = max(largest, math.Abs(v.spectrum.Omega(mask)))
			}
		}
		slots = append(append(slots, group...), slices.Repeat([]int{-1}, max(1, 3*min(1, len(groups)/6)-len(group)))...)
	}
	slots = slots[:len(slots)-1]
	y := scene.Axis{Title: "ω", Min: -largest, Max: largest}
	if len(slots) < v.f.Len() {
		y.Title = "ω, the largest of each order"
	}
	// The mean is cut short when it would dwarf the rest.
	if math.Abs(mean) <= 3.5*largest || largest == 0 {
		y.Min, y.Max = min(y.Min, mean), max(y.Max, mean)
	}
	x := scene.Slots("order", len(slots))
	x.Bare, y = true, y.Padded().Padded()
	named := p.Area.W/float64(len(slots)) >= 1.2*scene.TextWidth(v.bits(0))+4
	area := p.Area
	if named {
		x.Title, area = "", area.Trim(0, 0, 0, scene.LineHeight)
	}
	chart := p.Chart(area, x, y)
	v.drawBars(p, chart, slots, named)
	right := math.Inf(-1)
	for order, group := range groups {
		if len(group) == 0 {
			continue
		}
		at := chart.At(float64(slices.Index(slots, group[0]))+float64(len(group)-1)/2, y.Min)
		if text := strconv.Itoa(order); named {
			p.Text(at.X, at.Y+10+scene.LineHeight, scene.Middle, scene.Strong, "order "+text)
		} else if at.X-scene.TextWidth(text)/2 > right+4 {
			p.Text(at.X, at.Y+10, scene.Middle, scene.Muted, text)
			right = at.X + scene.TextWidth(text)/2
		}
	}
	p.OnHover(chart.Trim(0, 0, 0, -scene.LineHeight), func(at scene.Point) scene.Hit {
		if mask := slots[chart.Slot(at, len(slots))]; mask >= 0 {
			return v.maskHit(mask)
		}
		return scene.Hit{}
	})
}

func (v view) drawBars(p *scene.Panel, chart scene.Chart, slots []int, named bool) {
	for slot, mask := range slots {
		if mask < 0 {
			continue
		}
		omega, strength := v.spectrum.Omega(mask), 0.85
		if walsh.Order(mask) > v.order {
			strength = 0.3
		}
		shown := min(chart.YAxis.Max, max(chart.YAxis.Min, omega))
		bar, ink := chart.Bar(float64(slot), 0.78, shown), scene.Sign(math.Copysign(strength, omega))
		if omega == 0 {
			bar, ink = bar.Trim(0, -0.5, 0, -0.5), scene.Muted
		}
		p.Box(bar, 2, ink)
		tip := chart.At(float64(slot), shown)
		if shown != omega {
			p.Box(scene.Rect{X: bar.X - 1, Y: tip.Y + math.Copysign(9, omega), W: bar.W + 2, H: 3}, 0, scene.Paper)
			p.Text(bar.Right()+3, tip.Y+math.Copysign(2, omega), scene.Start, scene.Strong, "mean "+scene.Number(omega))
		} else if named {
			text := scene.Number(omega)
			if scene.TextWidth(strings.TrimPrefix(text, "−")) > chart.W/float64(len(slots)) {
				text = scene.Number(math.Round(100*omega) / 100)
			}
			p.Text(tip.X, tip.Y-math.Copysign(9, omega), scene.Middle, scene.Strong, text)
		}
		if named {
			p.Text(tip.X, chart.Bottom()+10, scene.Middle, scene.Muted, v.bits(mask))
		}
		if mask == v.mask(p) {
			p.Outline(bar.Inset(-1.5), 3, 2, scene.Accent)
		}
	}
}

func (v view) drawBasis(p *scene.Panel) {
	p.Legend(psiKeys...)
	size, mask := min(32, v.f.Len()), v.mask(p)
	first := v.chosen &^ (size - 1)
	cells := make([]scene.Ink, size*size)
	for k := range cells {
		cells[k] = scene.Sign(psiColour * float64(walsh.Psi(first+k/size, k%size)))
	}
	g := scene.FitGrid(p.Area.Trim(40, scene.LineHeight, 14, 0), size, size)
	p.Cells(g, cells)
	across := "input c"
	if size < v.f.Len() {
		across = "first 32 inputs"
	}
	p.Text(g.Centre().X, g.Y-8, scene.Middle, scene.Muted, across)
	if p.Text(g.X-4, g.Y-8, scene.End, scene.Muted, "mask"); g.Side >= 11 {
		for row := range size {
			p.Text(g.X-4, g.Cell(row, 0).Centre().Y, scene.End, scene.Muted, v.bits(first+row))
		}
	}
	if row := mask - first; row >= 0 && row < size {
		p.Highlight(widget.Row(g, row), scene.Accent)
	}
	if input, on := v.onInput(p); on && input < size {
		p.Highlight(scene.Rect{X: g.Cell(0, input).X, Y: g.Y, W: g.Side, H: g.H}, scene.Strong)
	}
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		row, input := g.At(at)
		hit := v.maskHit(first + row)
		hit.Tip += fmt.Sprintf("\nψ(%s) = %s", v.bits(input), scene.Signed(float64(walsh.Psi(first+row, input))))
		return hit
	})
}

func (v view) drawVariance(p *scene.Panel) {
	p.Legend(scene.Key{Ink: scene.Accent, Text: "added"}, scene.Key{Ink: scene.Faint, Text: "not yet"})
	share := func(order int) float64 { return v.summary.Share(order) * 100 }
	x := scene.Axis{Title: fmt.Sprintf("order (highest: %d)", v.summary.MaxOrder), Min: 0.5, Max: float64(v.n) + 0.5, Whole: true}
	y := scene.Axis{Title: "% of variance", Max: 10}
	for order := 1; order <= v.n; order++ {
		y.Max = max(y.Max, 10*math.Ceil(share(order)/10))
	}
	chart := p.Chart(p.Area, x, y)
	for order := 1; order <= v.summary.MaxOrder; order++ {
		bar, ink := chart.Bar(float64(order), 0.7, share(order)), scene.Accent
		if order > v.order {
			ink = scene.Faint
		}
		if p.Box(bar, 2, ink); p.Focus.Kind == maskFocus && walsh.Order(p.Focus.I) == order {
			p.Highlight(bar, scene.Strong)
		}
	}
	p.OnHover(chart.Rect, func(at scene.Point) scene.Hit {
		order := max(1, chart.Slot(at, v.n+1))
		return scene.Hit{
			Tip: fmt.Sprintf("Order %d: %s%% of the variance, in %s\nClick to rebuild up to here",
				order, scene.Number(share(order)), scene.Counted(v.summary.Count[order], "coefficient")),
			Click: link.Edit{"step": strconv.Itoa(min(order, v.summary.MaxOrder))},
		}
	})
}

func (v view) drawLinkage(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Sign(0.8), "agree"), scene.LineKey(scene.Sign(-0.8), "differ"),
		scene.LineKey(scene.Faint, "order 3+"))
	var edges []scene.Edge
	for i := range v.n {
		for j := range i {
			if v.summary.Linked[i]&walsh.Mask(v.n, j) == 0 {
				continue
			}
			edge := scene.Edge{I: j, J: i, Width: 0.6, Ink: scene.Faint}
			if omega := v.spectrum.Pair(i, j); omega != 0 {
				size := omega / math.Abs(v.summary.ByOrder[2][0].Value)
				edge.Width, edge.Ink = 0.7+min(2.5, 16/float64(v.n))*math.Abs(size), scene.Sign(math.Copysign(0.25, size)+0.55*size)
			}
			edges = append(edges, edge)
		}
	}
	graph := p.Graph(p.Area, slices.Repeat([]scene.Ink{scene.Hairline}, v.n), edges, func(i, j int) scene.Hit {
		return v.maskHit(walsh.Mask(v.n, i) | walsh.Mask(v.n, j))
	})
	if len(edges) == 0 {
		p.Message(p.Area, "no links")
	}
	for i := range v.n {
		if v.mask(p)&walsh.Mask(v.n, i) != 0 {
			p.Circle(graph, i, scene.Accent)
		}
	}
}
