//go:build js

package main

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"basins/core/scene"
)

// imagePainter keeps a texture for each image of the last scene, and uploads only those that change.
type imagePainter struct {
	textures []texture
	palette  scene.Palette
	pixels   []byte
}

type texture struct {
	*ebiten.Image
	cells []scene.Ink
}

func (p *imagePainter) paint(screen ebiten.FinalScreen, marks *scene.Marks, scale float64) {
	recoloured := p.palette != marks.Palette
	p.palette = marks.Palette
	for k, m := range marks.Images {
		if k == len(p.textures) {
			p.textures = append(p.textures, texture{Image: ebiten.NewImage(m.Cols, m.Rows())})
		}
		t := &p.textures[k]
		if t.Bounds().Size() != image.Pt(m.Cols, m.Rows()) {
			t.Deallocate()
			*t = texture{Image: ebiten.NewImage(m.Cols, m.Rows())}
		}
		if recoloured || !bytes.Equal(t.cells, m.Cells) {
			t.WritePixels(p.colour(m.Cells))
		}
		t.cells = m.Cells
	}
	for _, unused := range p.textures[len(marks.Images):] {
		unused.Deallocate()
	}
	p.textures = p.textures[:len(marks.Images)]
	for k, m := range marks.Images {
		var options ebiten.DrawImageOptions
		if m.Smooth {
			options.Filter = ebiten.FilterLinear
		}
		options.GeoM.Scale(m.W/float64(m.Cols), m.H/float64(m.Rows()))
		options.GeoM.Translate(m.X, m.Y)
		options.GeoM.Scale(scale, scale)
		screen.DrawImage(p.textures[k].Image, &options)
	}
}

func (p *imagePainter) colour(cells []scene.Ink) []byte {
	p.pixels = p.pixels[:0]
	for _, ink := range cells {
		c := p.palette[ink]
		p.pixels = append(p.pixels, c.R, c.G, c.B, c.A)
	}
	return p.pixels
}
