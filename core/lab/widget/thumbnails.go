package widget

import (
	"fmt"
	"math"

	"basins/core/picture"
	"basins/core/scene"
	"basins/core/spin"
)

// Thumbnail is a small pattern with a verdict.
type Thumbnail struct {
	Pattern spin.Pattern
	Caption string
	// Verdict colours the bar under the pattern and the caption.
	Verdict scene.Ink
	Hover   func() scene.Hit
	// Lit outlines it as the one in focus.
	Lit bool
}

// Thumbnails lays out count patterns of n neurons as large as they fit. When they do not all fit,
// it shows the page that holds the chosen one, which is outlined. chosen may be -1. An empty
// Thumbnail ends the list.
func Thumbnails(p *scene.Panel, r scene.Rect, n, count, chosen int, thumbnail func(k int) Thumbnail) {
	const largest, smallest, captioned = 84.0, 24.0, 44.0
	aspect := float64(picture.Height(n, picture.Width(n))) / float64(picture.Width(n))
	var width, height, below float64
	var cols, rows int
	fit := func() {
		if below = 8; width >= captioned {
			below += scene.LineHeight - 2
		}
		height = (width-6)*aspect + 3 + below
		cols, rows = max(1, int(r.W/width)), max(1, int(r.H/height))
	}
	for width = largest; ; width-- {
		if fit(); cols*rows >= count && height <= r.H || width == smallest {
			break
		}
	}
	first, last := 0, count
	if cols*rows < count {
		r = r.Trim(0, 0, 0, scene.LineHeight)
		fit()
		first = max(0, chosen) / (cols * rows) * (cols * rows)
		last = min(count, first+cols*rows)
		p.Text(r.Centre().X, r.Bottom()+scene.LineHeight/2, scene.Middle, scene.Muted, fmt.Sprintf("%d–%d of %d", first+1, last, count))
	}
	left := r.X + (r.W-width*float64(min(cols, count)))/2
	for k := first; k < last; k++ {
		t, place := thumbnail(k), k-first
		if t.Pattern.N == 0 {
			break
		}
		slot := scene.Rect{X: left + width*float64(place%cols), Y: r.Y + height*float64(place/cols), W: width, H: height}
		g := layout(slot, n)
		g.Rect = slot.Trim(3, 3, 3, below)
		g.X, g.Y, g.W, g.H = math.Round(g.X), math.Round(g.Y), math.Round(g.W), math.Round(g.H)
		p.Images = append(p.Images, scene.Image{Rect: g.Rect, Cols: g.Cols, Cells: inks(g, t.Pattern), Smooth: g.W < float64(g.Cols)})
		p.Box(scene.Rect{X: g.X, Y: g.Bottom() + 2, W: g.W, H: 3}, 1, t.Verdict)
		if width >= captioned {
			p.Text(g.Centre().X, g.Bottom()+12, scene.Middle, captionInk(t.Verdict), t.Caption)
		}
		if t.Lit {
			p.Outline(g.Inset(-1), 2, 2.5, scene.Strong)
		} else if k == chosen {
			p.Outline(g.Inset(-1), 2, 2, scene.Accent)
		}
		p.OnHover(slot, func(scene.Point) scene.Hit { return t.Hover() })
	}
}

func captionInk(verdict scene.Ink) scene.Ink {
	if verdict == scene.Faint {
		return scene.Muted
	}
	return verdict
}
