package scene

import "math"

// Axis is a range of values.
type Axis struct {
	Title    string
	Min, Max float64
	// Log spaces powers of ten evenly. Whole puts ticks only at whole numbers. Bare has no ticks.
	Log, Whole, Bare bool
}

// Padded returns the axis with room at both ends, and with some even if it was a single value.
func (a Axis) Padded() Axis {
	room := 0.06 * (a.Max - a.Min)
	if room <= 1e-9*math.Abs(a.Max) {
		room = max(0.1*math.Abs(a.Max), 0.5)
	}
	a.Min, a.Max = a.Min-room, a.Max+room
	return a
}

func (a Axis) share(value float64) float64 {
	if a.Log {
		return math.Log(max(value, a.Min)/a.Min) / math.Log(a.Max/a.Min)
	}
	return (value - a.Min) / (a.Max - a.Min)
}

func (a Axis) value(share float64) float64 {
	if a.Log {
		return a.Min * math.Pow(a.Max/a.Min, share)
	}
	return a.Min + share*(a.Max-a.Min)
}

// ticks returns round values, at most about the given number.
func (a Axis) ticks(most float64) (ticks []float64) {
	most = max(3, most)
	if a.Bare {
		return nil
	}
	if a.Log {
		stride := math.Ceil(math.Log10(a.Max/a.Min) / most)
		for power := math.Ceil(math.Log10(a.Min)); math.Pow(10, power) <= a.Max; power += stride {
			ticks = append(ticks, math.Pow(10, power))
		}
		return ticks
	}
	least := (a.Max - a.Min) / most
	if a.Whole {
		least = max(1, least)
	}
	step := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if step*factor >= least {
			step *= factor
			break
		}
	}
	for k := math.Ceil(a.Min / step); k*step <= a.Max+1e-9*step; k++ {
		ticks = append(ticks, k*step)
	}
	return ticks
}

// label writes a tick. Three digits would not tell apart those of a narrow range far from zero.
func (a Axis) label(tick float64) string {
	if a.Max-a.Min < math.Abs(a.Max)/10 {
		return Number(tick)
	}
	return Short(tick)
}

// Chart maps values to positions within a plot.
type Chart struct {
	Rect
	XAxis, YAxis Axis
}

// At returns the position of a pair of values.
func (c Chart) At(x, y float64) Point {
	return Point{c.X + c.W*c.XAxis.share(x), c.Bottom() - c.H*c.YAxis.share(y)}
}

// Values is the inverse of At.
func (c Chart) Values(p Point) (x, y float64) {
	return c.XAxis.value((p.X - c.X) / c.W), c.YAxis.value((c.Bottom() - p.Y) / c.H)
}

// Bar returns the box from zero to y that is centred on x, with a width in the units of x.
func (c Chart) Bar(x, width, y float64) Rect {
	a, b := c.At(x-width/2, max(y, 0)), c.At(x+width/2, min(y, 0))
	return Rect{a.X, a.Y, max(1, b.X-a.X), max(1, b.Y-a.Y)}
}

// Curve returns the positions of a function at even intervals across the plot, kept within its height.
func (c Chart) Curve(from, to float64, f func(x float64) float64) []Point {
	const intervals = 80
	points := make([]Point, intervals+1)
	for k := range points {
		x := from + (to-from)*float64(k)/intervals
		points[k] = c.Within(x, f(x))
	}
	return points
}

// Within is At for values that may lie off the axes. They are drawn at the edge.
func (c Chart) Within(x, y float64) Point {
	return c.At(min(c.XAxis.Max, max(c.XAxis.Min, x)), min(c.YAxis.Max, max(c.YAxis.Min, y)))
}

// Slot returns the whole x nearest to a point, from 0 to count-1.
func (c Chart) Slot(p Point, count int) int {
	x, _ := c.Values(p)
	return min(count-1, max(0, int(math.Round(x))))
}

// Slots returns the axis of count bars, centred on 0, 1, 2 and so on.
func Slots(title string, count int) Axis {
	return Axis{Title: title, Min: -0.5, Max: float64(count) - 0.5, Whole: true}
}

// Chart draws axes in a box, and returns the plot between them. Each axis needs Min < Max.
// One line is kept free under the plot even when x is Bare.
func (p *Panel) Chart(r Rect, x, y Axis) Chart {
	plot := r.Trim(0, LineHeight+4, 8, LineHeight+2)
	if x.Title != "" {
		plot = plot.Trim(0, 0, 0, LineHeight-2)
	}
	yTicks, margin := y.ticks(plot.H/24), 12.0
	for _, tick := range yTicks {
		margin = max(margin, TextWidth(y.label(tick)))
	}
	c := Chart{plot.Trim(margin+6, 0, 0, 0), x, y}
	for _, tick := range yTicks {
		at, ink := math.Round(c.At(x.Min, tick).Y), Hairline
		if tick == 0 {
			ink = Faint
		}
		p.Box(Rect{c.X, at, c.W, 1}, 0, ink)
		p.Text(c.X-5, at, End, Muted, y.label(tick))
	}
	for _, tick := range x.ticks(c.W / (max(TextWidth(x.label(math.Round(x.Max))), 14) + 20)) {
		at := math.Round(c.At(tick, y.Min).X)
		p.Box(Rect{at, c.Bottom(), 1, 3}, 0, Faint)
		p.Text(at, c.Bottom()+10, Middle, Muted, x.label(tick))
	}
	p.Text(r.X, r.Y+LineHeight/2-1, Start, Muted, y.Title)
	p.Text(c.Centre().X, r.Bottom()-LineHeight/2+1, Middle, Muted, x.Title)
	return c
}
