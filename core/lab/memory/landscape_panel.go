package memory

import (
	"fmt"
	"math"

	"basins/core/lab/widget"
	"basins/core/scene"
)

func (r *run) drawLandscape(p *scene.Panel) {
	l := r.landscape
	p.Legend(scene.Key{Symbol: scene.Hoop, Ink: scene.Accent, Text: "cue"}, scene.DotKey(scene.Accent, "now"),
		scene.DotKey(scene.Strong, "memory"), scene.Key{Symbol: scene.Hoop, Ink: scene.Strong, Text: "inverse"})
	p.Ramp("E = "+scene.Short(l.high), scene.Short(l.low), scene.Shade)
	if total := len(r.memories.Patterns); total > len(l.axes) {
		p.Text(p.Area.X, p.Area.Y+6, scene.Start, scene.Muted, "some of "+scene.Count(total))
	}
	centre, radius := p.Area.Centre(), max(8, min(p.Area.W/2-54, p.Area.H/2-scene.LineHeight-4))
	onPanel := func(places ...scene.Point) []scene.Point {
		points := make([]scene.Point, len(places))
		for k, at := range places {
			points[k] = scene.Point{X: centre.X + radius*at.X, Y: centre.Y + radius*at.Y}
		}
		return points
	}
	p.Images = append(p.Images, scene.Image{Rect: scene.Around(centre, radius), Cols: landscapePixels, Cells: l.shading, Smooth: true})
	p.OnHover(scene.Around(centre, radius), func(at scene.Point) scene.Hit {
		if energy, reach := l.height(scene.Point{X: (at.X - centre.X) / radius, Y: (at.Y - centre.Y) / radius}); reach <= 1 {
			return scene.Hit{Tip: "Mean energy here: " + scene.Number(energy)}
		}
		return scene.Hit{}
	})
	for _, line := range l.contourLines {
		p.Line(0.6, scene.Faint, onPanel(line...)...)
	}
	var outline []scene.Point
	for k := range 2*len(l.axes) + 1 {
		outline = append(outline, l.corner(k))
	}
	outline = onPanel(outline...)
	p.Line(2.5, scene.Faint, outline...)
	for k, at := range outline[1:] {
		r.drawCorner(p, at, centre, (k+1)%len(l.axes), (k+1)/len(l.axes) == 1)
	}
	path := append(onPanel(l.path[:r.trace.before(r.walk.Visits)]...), onPanel(l.place(r.walk.Spins))...)
	now := path[len(path)-1]
	p.Line(2, scene.Accent, path...)
	p.Ring(path[0], 4, 2, scene.Accent)
	p.Disc(now, 6.5, scene.Paper)
	p.Disc(now, 5, scene.Accent)
}

func (r *run) drawCorner(p *scene.Panel, at, centre scene.Point, axis int, inverse bool) {
	memory, energy := r.landscape.memories[axis], r.landscape.form.At(axis, axis)
	if memory == fillerAxis {
		return
	}
	tag, name, ink := "spurious", "the spurious state", scene.Bad
	if memory != spuriousAxis {
		tag, name, ink = r.memories.Tag(memory), "memory "+r.memories.Name(memory), scene.Strong
	}
	if p.Disc(at, 4.5, ink); inverse {
		tag, name = "−"+tag, "the inverse of "+name
		p.Disc(at, 2.8, scene.Paper)
	}
	if p.Focus == widget.OnPattern(memory) {
		p.Ring(at, 8, 2, scene.Strong)
	}
	dx, dy := at.X-centre.X, at.Y-centre.Y
	switch {
	case math.Abs(dx) < 1:
		p.Text(at.X, at.Y+math.Copysign(13, dy), scene.Middle, ink, tag)
	case dx > 0:
		p.Text(at.X+9, at.Y+dy/20, scene.Start, ink, tag)
	default:
		p.Text(at.X-9, at.Y+dy/20, scene.End, ink, tag)
	}
	p.OnHover(scene.Around(at, 10), func(scene.Point) scene.Hit {
		return scene.Hit{Tip: fmt.Sprintf("The energy of %s is %s", name, scene.Number(energy)), Focus: widget.OnPattern(memory)}
	})
}
