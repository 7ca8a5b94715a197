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

func (*stage) Layout(width, height int) (int, int) { return max(1, width), max(1, height) }

func (s *stage) Draw(screen *ebiten.Image) {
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
