// Package scene is the display list that labs draw and that two painters show: Ebitengine live,
// and SVG for everything else.
//
// Lengths are CSS pixels from the top left of a panel. A panel's images are painted first, then its
// shapes, then its labels, each in the order in which they were added.
package scene

import "strings"

// Point is a position.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Image is a grid of cells, row by row, stretched over a rectangle.
type Image struct {
	Rect
	Cols  int
	Cells []Ink
	// Smooth blends neighbouring cells. Otherwise their edges are sharp.
	Smooth bool
}

// Rows returns the number of rows.
func (m Image) Rows() int { return len(m.Cells) / m.Cols }

// Shape is a line through Points with round ends, or without them a box with round corners.
type Shape struct {
	Rect
	Points []Point
	Radius float64
	// Width is that of the line or of the box's outline. A box of width 0 is filled.
	Width float64
	Ink   Ink
}

// Anchor is the part of a label that stands at its position.
type Anchor string

// The anchors. A label is always centred vertically.
const (
	Start  Anchor = "start"
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// Label is one line of plain text.
type Label struct {
	At     Point
	Text   string
	Anchor Anchor
	Ink    Ink
}

// FontSize is the size of every label.
const FontSize = 11

// Focus names what the pointer is on, so that every panel can light up its own view of it.
type Focus struct {
	Kind string
	I, J int
}

// Hit describes the mark under the pointer.
type Hit struct {
	Tip   string
	Focus Focus
	// Click, if not nil, is the change of parameters that a click makes.
	Click map[string]string
}

// Stroke is the path of a pressed pointer. A click is a stroke of one point.
type Stroke struct {
	Points []Point `json:"points"`
	Erase  bool    `json:"erase"`
	Fine   bool    `json:"fine"`
}

// Region is a part of a panel that answers the pointer. Later regions lie over earlier ones.
type Region struct {
	Rect
	Hover func(Point) Hit
	// Drag, if not nil, turns a stroke that starts here into a change of parameters. It is called
	// when the pointer lifts, and also as it moves if Live is set.
	Drag func(Stroke) map[string]string
	Live bool
}

// Panel is one picture.
type Panel struct {
	// Frame is the panel's place on the stage.
	Frame Rect
	// Area is the room that is left to draw in. Legends take theirs from it.
	Area Rect
	// Focus is the same in all panels. Stroke has points only in the panel that is being drawn on.
	Focus  Focus
	Stroke Stroke

	Images  []Image
	Shapes  []Shape
	Labels  []Label
	Regions []Region
}

// NewPanel returns an empty panel.
func NewPanel(frame Rect) *Panel {
	return &Panel{Frame: frame, Area: Rect{W: frame.W, H: frame.H}.Inset(4)}
}

// Box adds a filled box.
func (p *Panel) Box(r Rect, radius float64, ink Ink) { p.Outline(r, radius, 0, ink) }

// Outline adds the outline of a box, centred on its edge.
func (p *Panel) Outline(r Rect, radius, width float64, ink Ink) {
	if r.W > 0 && r.H > 0 {
		p.Shapes = append(p.Shapes, Shape{Rect: r, Radius: min(radius, r.W/2, r.H/2), Width: width, Ink: ink})
	}
}

// Disc adds a filled circle.
func (p *Panel) Disc(at Point, radius float64, ink Ink) { p.Box(Around(at, radius), radius, ink) }

// Ring adds the outline of a circle.
func (p *Panel) Ring(at Point, radius, width float64, ink Ink) {
	p.Outline(Around(at, radius), radius, width, ink)
}

// Line adds a line through two or more points.
func (p *Panel) Line(width float64, ink Ink, points ...Point) {
	if len(points) > 1 {
		p.Shapes = append(p.Shapes, Shape{Points: points, Width: width, Ink: ink})
	}
}

// Cross adds an ×.
func (p *Panel) Cross(at Point, reach float64, ink Ink) {
	width := min(2, max(1, reach/2))
	p.Line(width, ink, Point{at.X - reach, at.Y - reach}, Point{at.X + reach, at.Y + reach})
	p.Line(width, ink, Point{at.X - reach, at.Y + reach}, Point{at.X + reach, at.Y - reach})
}

// Text adds a label.
func (p *Panel) Text(x, y float64, anchor Anchor, ink Ink, text string) {
	p.Labels = append(p.Labels, Label{Point{x, y}, text, anchor, ink})
}

// Message fills a box with centred text, which it wraps.
func (p *Panel) Message(r Rect, text string) {
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && TextWidth(lines[last]+" "+word) <= r.W {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	centre := r.Centre()
	for k, line := range lines {
		p.Text(centre.X, centre.Y+LineHeight*(float64(k)-float64(len(lines)-1)/2), Middle, Muted, line)
	}
}

// OnHover adds a region that answers the pointer.
func (p *Panel) OnHover(r Rect, hover func(Point) Hit) {
	p.Regions = append(p.Regions, Region{Rect: r, Hover: hover})
}

// RegionAt returns the top region under a point, or nil.
func (p *Panel) RegionAt(at Point) *Region {
	for k := len(p.Regions) - 1; k >= 0; k-- {
		if p.Regions[k].Contains(at) {
			return &p.Regions[k]
		}
	}
	return nil
}
