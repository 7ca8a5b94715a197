package scene

import (
	"encoding/binary"
	"image/color"
	"math"
)

// Marks is what the stage paints: the images and shapes of all panels, in the stage's coordinates.
type Marks struct {
	Palette Palette
	Images  []Image
	Shapes  []Shape
}

// Pack returns the marks of some panels as bytes for Unpack. The format is private to one build.
func Pack(palette *Palette, panels []*Panel) []byte {
	w := make(writer, 0, 1<<16)
	for _, c := range palette {
		w = append(w, c.R, c.G, c.B, c.A)
	}
	for _, p := range panels {
		dx, dy := p.Frame.X, p.Frame.Y
		w.numbers(float64(len(p.Images)), float64(len(p.Shapes)))
		for _, m := range p.Images {
			smooth := 0.0
			if m.Smooth {
				smooth = 1
			}
			w.numbers(m.X+dx, m.Y+dy, m.W, m.H, float64(m.Cols), float64(len(m.Cells)), smooth)
			w = append(w, m.Cells...)
		}
		for _, s := range p.Shapes {
			w.numbers(s.X+dx, s.Y+dy, s.W, s.H, s.Radius, s.Width, float64(s.Ink), float64(len(s.Points)))
			for _, at := range s.Points {
				w.numbers(at.X+dx, at.Y+dy)
			}
		}
	}
	return w
}

// Unpack replaces the marks by those that Pack wrote. Their images share the memory of data.
func (m *Marks) Unpack(data []byte) {
	r := reader(data)
	for k := range m.Palette {
		c := r.bytes(4)
		m.Palette[k] = color.RGBA{c[0], c[1], c[2], c[3]}
	}
	m.Images, m.Shapes = m.Images[:0], m.Shapes[:0]
	for len(r) > 0 {
		images, shapes := r.count(), r.count()
		for range images {
			rect, cols, cells, smooth := r.rect(), r.count(), r.count(), r.count() == 1
			m.Images = append(m.Images, Image{rect, cols, r.bytes(cells), smooth})
		}
		for range shapes {
			s := Shape{Rect: r.rect(), Radius: r.number(), Width: r.number(), Ink: Ink(r.count())}
			for range r.count() {
				s.Points = append(s.Points, Point{r.number(), r.number()})
			}
			m.Shapes = append(m.Shapes, s)
		}
	}
}

type writer []byte

func (w *writer) numbers(values ...float64) {
	for _, v := range values {
		*w = binary.LittleEndian.AppendUint32(*w, math.Float32bits(float32(v)))
	}
}

type reader []byte

func (r *reader) bytes(count int) []byte {
	head := (*r)[:count]
	*r = (*r)[count:]
	return head
}

func (r *reader) number() float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(r.bytes(4))))
}

func (r *reader) count() int { return int(r.number()) }

func (r *reader) rect() Rect { return Rect{r.number(), r.number(), r.number(), r.number()} }
