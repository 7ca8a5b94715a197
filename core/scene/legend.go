package scene

// Symbol is the form of a legend's sample.
type Symbol int

// The symbols.
const (
	Square Symbol = iota
	Dot
	Hoop
	Dash
	Times
)

// Key is one entry of a legend.
type Key struct {
	Symbol Symbol
	Ink    Ink
	Text   string
}

// LineKey returns the key of a line.
func LineKey(ink Ink, text string) Key { return Key{Dash, ink, text} }

// DotKey returns the key of a dot.
func DotKey(ink Ink, text string) Key { return Key{Dot, ink, text} }

// Legend takes as many lines as the keys need from the bottom of the panel's area.
func (p *Panel) Legend(keys ...Key) {
	const sample, gap = 14, 9
	var lines [][]Key
	var widths []float64
	for _, key := range keys {
		width := sample + TextWidth(key.Text) + gap
		if last := len(lines) - 1; last >= 0 && widths[last]+width-gap <= p.Area.W {
			lines[last], widths[last] = append(lines[last], key), widths[last]+width
		} else {
			lines, widths = append(lines, []Key{key}), append(widths, width)
		}
	}
	top := p.takeLines(len(lines))
	for k, line := range lines {
		at := Point{p.Area.Centre().X - (widths[k]-gap)/2 + 5, top + float64(k)*LineHeight}
		for _, key := range line {
			p.symbol(at, key)
			p.Text(at.X+9, at.Y, Start, Muted, key.Text)
			at.X += sample + TextWidth(key.Text) + gap
		}
	}
}

// takeLines shortens the area, and returns the y of the first line that it frees.
func (p *Panel) takeLines(count int) float64 {
	p.Area = p.Area.Trim(0, 0, 0, float64(count)*LineHeight+3)
	return p.Area.Bottom() + 3 + LineHeight/2
}

func (p *Panel) symbol(at Point, key Key) {
	switch key.Symbol {
	case Square:
		p.Box(Around(at, 4.5), 2, key.Ink)
	case Dot:
		p.Disc(at, 3, key.Ink)
	case Hoop:
		p.Ring(at, 4, 1.8, key.Ink)
	case Dash:
		p.Line(2, key.Ink, Point{at.X - 4, at.Y}, Point{at.X + 4, at.Y})
	case Times:
		p.Cross(at, 3.2, key.Ink)
	}
}

// Ramp takes a line from the bottom of the area for a colour bar. ink takes 0 to 1, left to right.
func (p *Panel) Ramp(left, right string, ink func(float64) Ink) {
	y, room := p.takeLines(1), p.Area.W-TextWidth(left)-TextWidth(right)-12
	width := max(12, min(90, room))
	x := p.Area.X + (room-width)/2 + TextWidth(left) + 6
	cells := make([]Ink, 33)
	for k := range cells {
		cells[k] = ink(float64(k) / 32)
	}
	p.Images = append(p.Images, Image{Rect{x, y - 4, width, 8}, len(cells), cells, true})
	p.Text(x-5, y, End, Muted, left)
	p.Text(x+width+5, y, Start, Muted, right)
}

// SignRamp is the Ramp of the sign palette from -limit to limit.
func (p *Panel) SignRamp(limit float64) {
	p.Ramp(Number(-limit), Signed(limit), SignAt)
}
