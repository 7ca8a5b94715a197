package scene

import (
	"image/color"
	"math"
)

// Ink is a colour's role. Each theme has its own colour for it.
type Ink = uint8

// The named inks. Orange and blue are kept for Sign.
const (
	Clear Ink = iota
	Paper
	Strong
	Muted
	Faint
	Hairline
	// Accent marks what is happening now, and Good and Bad a verdict.
	Accent
	Good
	Bad

	signFirst, signSteps   = 32, 128
	shadeFirst, shadeSteps = 176, 63
)

// Sign returns the ink of a value from -1 (blue) through 0 (grey) to +1 (orange).
func Sign(value float64) Ink { return signFirst + Ink((clamp(value, -1)+1)*(signSteps/2)+0.5) }

// SignAt returns the ink a share of the way from -1 to +1.
func SignAt(share float64) Ink { return Sign(2*share - 1) }

// Shade returns the ink of an amount from 0 (light) to 1 (dark).
func Shade(amount float64) Ink { return shadeFirst + Ink(clamp(amount, 0)*shadeSteps+0.5) }

func clamp(value, low float64) float64 {
	if value > 1 {
		return 1
	}
	if value >= low {
		return value
	}
	return low
}

// Spin returns the ink of a neuron. That of -1 is pale, so that a pattern reads as a picture.
func Spin(on bool) Ink {
	if on {
		return Sign(0.85)
	}
	return Sign(-0.2)
}

// Palette gives each Ink its colour.
type Palette [256]color.RGBA

// The two themes.
var (
	Light = newPalette(
		[]uint32{0xffffff, 0x1c2330, 0x566072, 0xa3abb9, 0xe4e7ed, 0x6a3fd0, 0x0a7a62, 0xc0266d},
		[]uint32{0x14569f, 0x7db4e4, 0xf1f1f0, 0xf7b267, 0xd45500},
		[]uint32{0xf6f7f9, 0xc9d3d9, 0x7d929e})
	Dark = newPalette(
		[]uint32{0x181c24, 0xe9ecf2, 0xa3adbd, 0x626d80, 0x2c3340, 0xb9a0ff, 0x4ad6b0, 0xff7db4},
		[]uint32{0x74baff, 0x2b68a8, 0x272b33, 0xa85f1e, 0xffa947},
		[]uint32{0x566476, 0x2f3a48, 0x07090c})
)

func newPalette(named, sign, shade []uint32) *Palette {
	var p Palette
	for k, rgb := range named {
		p[int(Paper)+k] = blend([]uint32{rgb, rgb}, 0)
	}
	for k := range signSteps + 1 {
		p[signFirst+k] = blend(sign, float64(k)/signSteps)
	}
	for k := range shadeSteps + 1 {
		p[shadeFirst+k] = blend(shade, float64(k)/shadeSteps)
	}
	return &p
}

// blend returns the colour a share of the way along evenly spaced stops.
func blend(stops []uint32, share float64) color.RGBA {
	place := share * float64(len(stops)-1)
	k := min(int(place), len(stops)-2)
	channel := func(shift int) uint8 {
		from, to := float64(uint8(stops[k]>>shift)), float64(uint8(stops[k+1]>>shift))
		return uint8(math.Round(from + (to-from)*(place-float64(k))))
	}
	return color.RGBA{channel(16), channel(8), channel(0), 0xff}
}
