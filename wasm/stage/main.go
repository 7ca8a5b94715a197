//go:build js

// Command stage paints scenes with Ebitengine. It keeps nothing but the last one that
// web/src/stage-frame.ts gave it, so it can be restarted at any time.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"basins/core/scene"
)

type stage struct {
	marks scene.Marks
	// scale is the canvas's pixels to one of the scene's.
	scale  float64
	images imagePainter
	shapes shapePainter
}

func (*stage) Update() error { return nil }

// The game's own screen is one unused pixel. Painting straight on the final one saves copying the
// whole canvas, which is most of a frame without a GPU.
func (*stage) Layout(_, _ int) (int, int) { return 1, 1 }

// Ebitengine skips the final screen unless the game's has been touched.
func (*stage) Draw(screen *ebiten.Image) { screen.Clear() }

func (s *stage) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	s.images.paint(screen, &s.marks, s.scale)
	s.shapes.paint(screen, &s.marks, s.scale)
	js.Global().Call("stagePainted")
}

func main() {
	s := &stage{shapes: newShapePainter()}
	js.Global().Set("stageShow", js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		s.marks.Unpack(data)
		s.scale = args[1].Float()
		return nil
	}))
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// The page sizes the frame in device pixels, since Ebitengine reads the pixel ratio only once.
	if err := ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{ScreenTransparent: true, InitUnfocused: true, DisableHiDPI: true}); err != nil {
		println("The stage cannot run:", err.Error())
	}
}
