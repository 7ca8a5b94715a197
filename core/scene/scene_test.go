package scene_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"reflect"
	"testing"

	"basins/core/scene"
)

func TestTextStaysTextInSVGAndMathML(t *testing.T) {
	const text = `</text><script>&"`
	p := scene.NewPanel(scene.Rect{W: 100, H: 100})
	p.Text(1, 1, scene.Start, scene.Strong, text)
	var file struct {
		Title string `xml:"title"`
		Label string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal([]byte(p.SVGFile(scene.Light, text)), &file); err != nil || file.Title != text || file.Label != text {
		t.Errorf("%+v, %v", file, err)
	}
	if got, want := scene.Math(`w_ij < 2^n "so_<b>"`),
		"<math><msub><mi>w</mi><mi>ij</mi></msub><mo stretchy=\"false\">&lt;</mo><msup><mn>2</mn><mi>n</mi></msup><mtext>so\u00a0&lt;b&gt;</mtext></math>"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheStageGetsEveryMarkInItsPanelsPlace(t *testing.T) {
	draw := func(frame scene.Rect, x, y float64) *scene.Panel {
		p := scene.NewPanel(frame)
		p.Cells(scene.FitGrid(scene.Rect{X: x, Y: y, W: 4, H: 4}, 2, 2), []scene.Ink{1, 2, 3, 4})
		p.Ring(scene.Point{X: x + 5, Y: y + 6}, 3, 1.5, scene.Good)
		p.Line(2, scene.Bad, scene.Point{X: x, Y: y}, scene.Point{X: x + 7, Y: y + 8})
		return p
	}
	var marks scene.Marks
	marks.Unpack(scene.Pack(scene.Dark, []*scene.Panel{scene.NewPanel(scene.Rect{}), draw(scene.Rect{X: 10, Y: 20}, 0, 0)}))
	want := draw(scene.Rect{}, 10, 20)
	want.Shapes[1].Rect = marks.Shapes[1].Rect
	if marks.Palette != *scene.Dark || !reflect.DeepEqual(marks.Images, want.Images) || !reflect.DeepEqual(marks.Shapes, want.Shapes) {
		t.Errorf("got %v %v", marks.Images, marks.Shapes)
	}
}

func TestASampledMapStillShowsTheFinestStripes(t *testing.T) {
	p := scene.NewPanel(scene.Rect{W: 300, H: 300})
	p.Heat(p.Area, scene.NewHeat(2048, 2048, 0, func(_, col int) float64 { return float64(1 - 2*(col%2)) }))
	positive := 0.0
	for _, ink := range p.Images[0].Cells {
		if ink == scene.Sign(1) {
			positive++
		}
	}
	if share := positive / float64(len(p.Images[0].Cells)); math.Abs(share-0.5) > 0.15 {
		t.Errorf("%.2f of the map is positive", share)
	}
}

func ExampleNumber() {
	fmt.Println(scene.Number(-1.0/6), scene.Number(-34816.4), scene.Signed(2.5e-7), scene.Short(1.5e6), scene.Counted(1200, "flip"))
	// Output: −0.167 −34,816 +2.5e−7 1.5M 1,200 flips
}
