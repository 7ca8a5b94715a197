// Package widget draws what several labs show: patterns, shelves of them, and weight matrices.
package widget

import (
	"fmt"
	"slices"

	"basins/core/link"
	"basins/core/picture"
	"basins/core/scene"
	"basins/core/spin"
)

// The kinds of focus that link panels. A neuron alone is a pair with itself.
const (
	PairFocus    = "pair"
	PatternFocus = "pattern"
)

// Pair returns the focus on neurons i and j.
func Pair(i, j int) scene.Focus { return scene.Focus{Kind: PairFocus, I: i, J: j} }

// FocusedPair returns the neurons in focus, if they are among n. The focus can be left over from another run.
func FocusedPair(p *scene.Panel, n int) (i, j int, on bool) {
	return p.Focus.I, p.Focus.J, p.Focus.Kind == PairFocus && max(p.Focus.I, p.Focus.J) < n
}

// OnPattern returns the focus on pattern k of the lab's list.
func OnPattern(k int) scene.Focus { return scene.Focus{Kind: PatternFocus, I: k} }

// SpinKeys returns the legend of a pattern, and then any other keys.
func SpinKeys(more ...scene.Key) []scene.Key {
	return append([]scene.Key{{Ink: scene.Spin(true), Text: "+1"}, {Ink: scene.Spin(false), Text: "−1"}}, more...)
}

func layout(r scene.Rect, n int) scene.Grid {
	cols := picture.Width(n)
	return scene.FitGrid(r, cols, picture.Height(n, cols))
}

func inks(g scene.Grid, pattern spin.Pattern) []scene.Ink {
	cells, ink := make([]scene.Ink, g.Cols*g.Rows), [2]scene.Ink{scene.Spin(false), scene.Spin(true)}
	for i := range pattern.N {
		cells[i] = ink[pattern.Bit(i)]
	}
	return cells
}

// Pattern paints a pattern as large as fits, and lights up the neurons in focus.
func Pattern(p *scene.Panel, r scene.Rect, pattern spin.Pattern) scene.Grid {
	g := layout(r, pattern.N)
	p.Cells(g, inks(g, pattern))
	LightNeurons(p, g, pattern.N)
	return g
}

// LightNeurons outlines the neurons in focus on a grid of n.
func LightNeurons(p *scene.Panel, g scene.Grid, n int) {
	if i, j, on := FocusedPair(p, n); on {
		p.Highlight(g.Nth(i), scene.Strong)
		p.Highlight(g.Nth(j), scene.Strong)
	}
}

// NeuronTip starts the tip of a neuron.
func NeuronTip(pattern spin.Pattern, i int) string {
	return fmt.Sprintf("Neuron %d is %s", i, scene.Signed(float64(pattern.Sign(i))))
}

// Canvas is a pattern that can be drawn on.
type Canvas struct {
	Pattern spin.Pattern
	// Tip describes a neuron.
	Tip func(i int) string
	// Marked, if not nil, picks the neurons that get a Mark.
	Marked func(i int) bool
	Mark   func(p *scene.Panel, cell scene.Rect)
	// Commit turns the pattern after a stroke into a change of parameters.
	Commit func(spin.Pattern) link.Edit
}

// Draw paints the pattern as it would be after the stroke in progress.
func (c Canvas) Draw(p *scene.Panel, r scene.Rect) scene.Grid {
	g, shown := layout(r, c.Pattern.N), c.Pattern
	drawing := len(p.Stroke.Points) > 0 && g.Contains(p.Stroke.Points[0])
	if drawing {
		shown = stroked(c.Pattern, g, p.Stroke)
	}
	Pattern(p, r, shown)
	for i := 0; i < shown.N && c.Marked != nil && !drawing; i++ {
		if c.Marked(i) {
			c.Mark(p, g.Nth(i))
		}
	}
	p.Regions = append(p.Regions, scene.Region{
		Rect: g.Rect,
		Hover: func(at scene.Point) scene.Hit {
			if i := g.NthAt(at); i < shown.N {
				return scene.Hit{Tip: c.Tip(i), Focus: Pair(i, i)}
			}
			return scene.Hit{}
		},
		Drag: func(s scene.Stroke) link.Edit { return c.Commit(stroked(c.Pattern, g, s)) },
	})
	return g
}

// stroked returns a pattern after a stroke. One that never leaves its first cell flips that cell.
func stroked(pattern spin.Pattern, g scene.Grid, s scene.Stroke) spin.Pattern {
	out, first := pattern.Clone(), g.NthAt(s.Points[0])
	if !slices.ContainsFunc(s.Points, func(at scene.Point) bool { return g.NthAt(at) != first }) {
		if first < out.N {
			out.Set(first, !s.Erase && !out.On(first))
		}
		return out
	}
	reach := 0.55 * g.Side
	if !s.Fine && g.Cols > 8 {
		reach = g.W / 13
	}
	for k, to := range s.Points[1:] {
		from := s.Points[k]
		top, left := g.At(scene.Point{X: min(from.X, to.X) - reach, Y: min(from.Y, to.Y) - reach})
		bottom, right := g.At(scene.Point{X: max(from.X, to.X) + reach, Y: max(from.Y, to.Y) + reach})
		for row := top; row <= bottom; row++ {
			for col := left; col <= right; col++ {
				if i := row*g.Cols + col; i < out.N && g.Cell(row, col).Centre().DistanceToSegment(from, to) <= reach {
					out.Set(i, !s.Erase)
				}
			}
		}
	}
	return out
}
