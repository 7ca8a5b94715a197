package widget

import (
	"strconv"

	"basins/core/hopfield"
	"basins/core/scene"
)

// Weights returns the heat map of a network's weights.
func Weights(net *hopfield.Network) *scene.Heat {
	return scene.NewHeat(net.N(), net.N(), 0, net.Weight)
}

// Matrix paints one value for each pair of neurons, with its axes, and marks the pair in focus.
func Matrix(p *scene.Panel, r scene.Rect, heat *scene.Heat, tip func(i, j int) string) scene.Grid {
	last := strconv.Itoa(heat.Cols - 1)
	g := p.Heat(r.Trim(scene.TextWidth(last)+4, 0, 2, scene.LineHeight), heat)
	inset := max(5, g.Side/2)
	p.Text(g.X-3, g.Y+inset, scene.End, scene.Muted, "0")
	p.Text(g.X-3, g.Bottom()-inset, scene.End, scene.Muted, last)
	p.Text(g.X-4, g.Centre().Y, scene.End, scene.Muted, "i")
	under := g.Bottom() + scene.LineHeight/2
	p.Text(g.X+inset, under, scene.Middle, scene.Muted, "0")
	p.Text(g.Right()-max(inset, scene.TextWidth(last)/2), under, scene.Middle, scene.Muted, last)
	p.Text(g.Centre().X, under, scene.Middle, scene.Muted, "j")
	if i, j, on := FocusedPair(p, heat.Cols); on && i == j {
		p.Highlight(Row(g, i), scene.Strong)
	} else if on {
		p.Highlight(g.Cell(i, j), scene.Strong)
	}
	p.OnHover(g.Rect, func(at scene.Point) scene.Hit {
		i, j := g.At(at)
		return scene.Hit{Tip: tip(i, j), Focus: Pair(i, j)}
	})
	return g
}

// Row returns the box of one row of a grid.
func Row(g scene.Grid, row int) scene.Rect {
	box := g.Cell(row, 0)
	box.W = g.W
	return box
}
