//go:build js

package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"basins/core/scene"
)

// Every shape is a box with round corners: a disc is all corners, and a piece of a line is a long
// turned one. So one shader antialiases them all by their distance, in a single batch. Ebitengine's
// vector paths are too slow for thousands of shapes.
const roundBoxShader = `//kage:unit pixels
package main

// at is measured from the box's centre. box is its half sides, radius, and half its outline's width.
func Fragment(dst vec4, at vec2, ink vec4, box vec4) vec4 {
	corner := abs(at) - box.xy + box.z
	outside := length(max(corner, 0)) + min(max(corner.x, corner.y), 0) - box.z
	if box.w > 0 {
		outside = abs(outside) - box.w
	}
	return ink * clamp(0.5-outside, 0, 1)
}
`

type shapePainter struct {
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
}

func newShapePainter() shapePainter {
	shader, err := ebiten.NewShader([]byte(roundBoxShader))
	if err != nil {
		panic(err)
	}
	return shapePainter{shader: shader}
}

// roundBox is in the scene's pixels. along is the unit vector of its width.
type roundBox struct {
	centre, along                    scene.Point
	halfW, halfH, radius, halfStroke float64
}

func (p *shapePainter) paint(screen ebiten.FinalScreen, marks *scene.Marks, scale float64) {
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	for _, s := range marks.Shapes {
		ink, half := marks.Palette[s.Ink], s.Width/2
		if s.Points == nil {
			p.add(roundBox{s.Centre(), scene.Point{X: 1}, s.W / 2, s.H / 2, s.Radius, half}, ink, scale)
			continue
		}
		for k, to := range s.Points[1:] {
			from := s.Points[k]
			if length := from.Distance(to); length > 0 {
				centre := scene.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
				along := scene.Point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
				p.add(roundBox{centre, along, length/2 + half, half, half, 0}, ink, scale)
			}
		}
	}
	screen.DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
}

func (p *shapePainter) add(b roundBox, ink color.RGBA, scale float64) {
	first := uint32(len(p.vertices))
	p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	v := ebiten.Vertex{
		ColorR: float32(ink.R) / 0xff, ColorG: float32(ink.G) / 0xff, ColorB: float32(ink.B) / 0xff, ColorA: float32(ink.A) / 0xff,
		Custom0: float32(b.halfW * scale), Custom1: float32(b.halfH * scale),
		Custom2: float32(b.radius * scale), Custom3: float32(b.halfStroke * scale),
	}
	// One more pixel on each side holds the soft edge.
	w, h := (b.halfW+b.halfStroke)*scale+1, (b.halfH+b.halfStroke)*scale+1
	for _, corner := range [4]scene.Point{{X: -w, Y: -h}, {X: w, Y: -h}, {X: -w, Y: h}, {X: w, Y: h}} {
		v.SrcX, v.SrcY = float32(corner.X), float32(corner.Y)
		v.DstX = float32(b.centre.X*scale + corner.X*b.along.X - corner.Y*b.along.Y)
		v.DstY = float32(b.centre.Y*scale + corner.X*b.along.Y + corner.Y*b.along.X)
		p.vertices = append(p.vertices, v)
	}
}
