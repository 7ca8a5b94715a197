package scene

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"
)

// FontFamily is the font of labels in a file. The page uses its own, which is the same.
const FontFamily = `-apple-system, "Segoe UI", Roboto, "Liberation Sans", Arial, sans-serif`

// SVGFile returns the panel under its title as a whole SVG document.
func (p *Panel) SVGFile(palette *Palette, title string) string {
	const header = 28
	w, h, title := length(p.Frame.W), length(p.Frame.H+header), html.EscapeString(title)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %[1]s %[2]s" font-family="%s">`+
		`<title>%s</title><rect width="100%%" height="100%%" fill="%s"/>`+
		`<text x="6" y="19" font-size="14" font-weight="600" fill="%s">%[4]s</text><g transform="translate(0 %[7]d)">%s%s</g></svg>`,
		w, h, html.EscapeString(FontFamily), title, palette.hex(Paper), palette.hex(Strong), header, p.SVGMarks(palette), p.SVGLabels(palette))
}

// SVGMarks returns the SVG elements for what the stage paints: the images and shapes.
func (p *Panel) SVGMarks(palette *Palette) string {
	var out strings.Builder
	for _, m := range p.Images {
		rendering := "pixelated"
		if m.Smooth {
			rendering = "auto"
		}
		fmt.Fprintf(&out, `<image %s preserveAspectRatio="none" image-rendering="%s" href="data:image/png;base64,%s"/>`,
			m.attributes(), rendering, base64.StdEncoding.EncodeToString(m.png(palette)))
	}
	for _, s := range p.Shapes {
		paint := `fill="` + palette.hex(s.Ink) + `"`
		if s.Width > 0 {
			paint = `fill="none" stroke="` + palette.hex(s.Ink) + `" stroke-width="` + length(s.Width) + `"`
		}
		if s.Points == nil {
			out.WriteString(`<rect ` + s.attributes() + ` rx="` + length(s.Radius) + `" ` + paint + `/>`)
			continue
		}
		out.WriteString(`<polyline stroke-linecap="round" stroke-linejoin="round" ` + paint + ` points="`)
		for _, at := range s.Points {
			out.WriteString(length(at.X) + "," + length(at.Y) + " ")
		}
		out.WriteString(`"/>`)
	}
	return out.String()
}

// SVGLabels returns the SVG elements for the labels, which the page lays over the stage.
func (p *Panel) SVGLabels(palette *Palette) string {
	var out strings.Builder
	fmt.Fprintf(&out, `<g font-size="%d">`, FontSize)
	for _, l := range p.Labels {
		if l.Text != "" {
			out.WriteString(`<text x="` + length(l.At.X) + `" y="` + length(l.At.Y+0.35*FontSize) + `" text-anchor="` + string(l.Anchor) +
				`" fill="` + palette.hex(l.Ink) + `">` + html.EscapeString(l.Text) + `</text>`)
		}
	}
	return out.String() + "</g>"
}

func length(v float64) string { return strconv.FormatFloat(math.Round(100*v)/100, 'f', -1, 64) }

func (r Rect) attributes() string {
	return `x="` + length(r.X) + `" y="` + length(r.Y) + `" width="` + length(r.W) + `" height="` + length(r.H) + `"`
}

func (p *Palette) hex(ink Ink) string {
	c := p[ink]
	return "#" + strconv.FormatUint(1<<24|uint64(c.R)<<16|uint64(c.G)<<8|uint64(c.B), 16)[1:]
}

func (m Image) png(palette *Palette) []byte {
	picture := image.NewPaletted(image.Rect(0, 0, m.Cols, m.Rows()), nil)
	// Only the inks in use go in the file. place holds each one's index plus 1.
	var place [len(palette)]int
	for k, ink := range m.Cells {
		if place[ink] == 0 {
			picture.Palette = append(picture.Palette, color.Color(palette[ink]))
			place[ink] = len(picture.Palette)
		}
		picture.Pix[k] = uint8(place[ink] - 1)
	}
	var file bytes.Buffer
	// Writing a paletted image of some size to memory cannot fail.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return file.Bytes()
}
