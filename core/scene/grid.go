package scene

import (
	"math"
	"math/rand/v2"
)

// Grid places square cells, numbered row by row.
type Grid struct {
	Rect
	Cols, Rows int
	// Side is that of one cell.
	Side float64
}

// FitGrid returns the largest grid that fits, centred. Cells of a few pixels or more take a whole
// number of them, so that all are equal.
func FitGrid(r Rect, cols, rows int) Grid {
	side := min(r.W/float64(cols), r.H/float64(rows), 64)
	if side >= 3 {
		side = math.Floor(side)
	}
	w, h := side*float64(cols), side*float64(rows)
	return Grid{Rect{math.Round(r.X + (r.W-w)/2), math.Round(r.Y + (r.H-h)/2), w, h}, cols, rows, side}
}

// Cell returns the box of a cell.
func (g Grid) Cell(row, col int) Rect {
	return Rect{g.X + float64(col)*g.Side, g.Y + float64(row)*g.Side, g.Side, g.Side}
}

// Nth returns the box of the cell with a number.
func (g Grid) Nth(k int) Rect { return g.Cell(k/g.Cols, k%g.Cols) }

// At returns the cell nearest to a point.
func (g Grid) At(p Point) (row, col int) {
	return min(g.Rows-1, max(0, int((p.Y-g.Y)/g.Side))), min(g.Cols-1, max(0, int((p.X-g.X)/g.Side)))
}

// NthAt returns the number of the cell nearest to a point.
func (g Grid) NthAt(p Point) int {
	row, col := g.At(p)
	return row*g.Cols + col
}

// Cells paints a grid: as separate tiles when they are large, else as one image.
func (p *Panel) Cells(g Grid, cells []Ink) {
	if g.Side < 8 {
		p.Images = append(p.Images, Image{g.Rect, g.Cols, cells, g.Side < 2})
		return
	}
	gap := min(2, math.Floor(g.Side/16)+1)
	for k, ink := range cells {
		if ink != Clear {
			p.Box(g.Nth(k).Trim(0, 0, gap, gap), g.Side/8, ink)
		}
	}
}

// Highlight outlines a box, and enlarges one that would be too small to see.
func (p *Panel) Highlight(r Rect, ink Ink) {
	r = r.Trim(min(0, r.W/2-3), min(0, r.H/2-3), min(0, r.W/2-3), min(0, r.H/2-3))
	p.Outline(r, 2, 4, Paper)
	p.Outline(r, 2, 2, ink)
}

// Heat is a table of signed values, ready to paint. A large one is sampled.
type Heat struct {
	Cols, Rows int
	Value      func(row, col int) float64
	// Limit is the magnitude that has the strongest colour.
	Limit float64
	cols  int
	cells []Ink
}

// NewHeat colours a table with the sign palette. Its largest magnitude, or atLeast if that is more,
// gets the strongest colour.
func NewHeat(cols, rows int, atLeast float64, value func(row, col int) float64) *Heat {
	shownCols, shownRows := sample(cols), sample(rows)
	h := &Heat{Cols: cols, Rows: rows, Value: value, Limit: atLeast, cols: len(shownCols)}
	values := make([]float64, 0, len(shownCols)*len(shownRows))
	for _, row := range shownRows {
		for _, col := range shownCols {
			v := value(row, col)
			if values = append(values, v); math.Abs(v) > h.Limit {
				h.Limit = math.Abs(v)
			}
		}
	}
	h.cells = make([]Ink, len(values))
	for k, v := range values {
		h.cells[k] = Sign(v / max(h.Limit, math.SmallestNonzeroFloat64))
	}
	return h
}

// sample returns all of count places, or one from each of 256 equal stretches. Even intervals would
// hide stripes: at every eighth input, a Walsh function of the last three variables is constant.
func sample(count int) []int {
	places, rng := make([]int, min(count, 256)), rand.NewPCG(1, 1)
	for k := range places {
		from, to := k*count/len(places), (k+1)*count/len(places)
		places[k] = from + int(rng.Uint64()%uint64(to-from))
	}
	return places
}

// Sampled reports whether only some of the values are painted.
func (h *Heat) Sampled() bool { return len(h.cells) < h.Cols*h.Rows }

// Heat paints a table as large as fits, and returns where its cells are.
func (p *Panel) Heat(r Rect, h *Heat) Grid {
	g := FitGrid(r, h.Cols, h.Rows)
	if !h.Sampled() {
		p.Cells(g, h.cells)
	} else {
		p.Images = append(p.Images, Image{g.Rect, h.cols, h.cells, true})
	}
	return g
}
