package scene

import "math"

// Rect is a rectangle.
type Rect struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

// Around returns the square that reaches as far as radius from a point.
func Around(at Point, radius float64) Rect {
	return Rect{at.X - radius, at.Y - radius, 2 * radius, 2 * radius}
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether a point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset moves all four edges inwards.
func (r Rect) Inset(by float64) Rect { return r.Trim(by, by, by, by) }

// Trim moves each edge inwards. Like all that follow, it never returns an empty rectangle.
func (r Rect) Trim(left, top, right, bottom float64) Rect {
	return Rect{r.X + left, r.Y + top, max(1, r.W-left-right), max(1, r.H-top-bottom)}
}

// SplitX cuts the rectangle at a distance from its left, and leaves a gap after the cut.
func (r Rect) SplitX(at, gap float64) (left, right Rect) {
	return r.Trim(0, 0, r.W-at, 0), r.Trim(at+gap, 0, 0, 0)
}

// Columns cuts the rectangle into equal parts side by side.
func (r Rect) Columns(count int, gap float64) []Rect {
	columns, width := make([]Rect, count), max(1, (r.W+gap)/float64(count)-gap)
	for k := range columns {
		columns[k] = Rect{r.X + float64(k)*(width+gap), r.Y, width, r.H}
	}
	return columns
}

// Polar returns the point at an angle clockwise from straight up.
func (p Point) Polar(radius, angle float64) Point {
	return Point{p.X + radius*math.Sin(angle), p.Y - radius*math.Cos(angle)}
}

// Distance returns the distance to another point.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// DistanceToSegment returns the distance to the nearest point between a and b.
func (p Point) DistanceToSegment(a, b Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := min(1, max(0, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/max(1e-9, dx*dx+dy*dy)))
	return p.Distance(Point{a.X + along*dx, a.Y + along*dy})
}
