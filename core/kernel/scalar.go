//go:build !(wasm && goexperiment.simd)

package kernel

import (
	"math"
	"math/bits"
)

// SIMD reports whether this build uses vector instructions.
const SIMD = false

// The conversions around products in this file stop arm64 from fusing them into the sums.

func axpy(dst []int32, k int32, src []int32) {
	for ; len(dst) >= 4 && len(src) >= 4; dst, src = dst[4:], src[4:] {
		dst[0] += k * src[0]
		dst[1] += k * src[1]
		dst[2] += k * src[2]
		dst[3] += k * src[3]
	}
}

func addRows(dst []int32, k int32, matrix []int32, chosen uint64) {
	for ; chosen != 0; chosen &= chosen - 1 {
		axpy(dst, k, matrix[bits.TrailingZeros64(chosen)*len(dst):])
	}
}

func axpyReal(dst []float64, k float64, src []int32) {
	for i, v := range src {
		dst[i] += float64(k * float64(v))
	}
}

func walsh(x []int32) { walshScalar(x) }

func correlate(dst []int32, p Planes, i, from int) {
	const ones = 0x0101010101010101
	for j := range dst {
		dst[j] = int32(p.Patterns)
	}
	for first := 0; first < len(p.Words); first += planesPerByte * p.Stride {
		var own [planesPerByte]uint64
		batch := ownBytes(&own, p, first, i)
		for j := 0; j < len(dst); j += 8 {
			var differ uint64
			at := first + (from+j)/8
			for _, mine := range batch {
				x := p.Words[at] ^ mine
				x -= x >> 1 & (0x55 * ones)
				x = x&(0x33*ones) + x>>2&(0x33*ones)
				differ += (x + x>>4) & (0x0f * ones)
				at += p.Stride
			}
			for k := range dst[j : j+8] {
				dst[j+k] -= 2 * int32(differ>>(8*k)&0xff)
			}
		}
	}
}

// ownBytes returns neuron i's byte, repeated across a word, for each plane of the batch that starts
// at word first.
func ownBytes(buffer *[planesPerByte]uint64, p Planes, first, i int) []uint64 {
	own := buffer[:min(planesPerByte, (len(p.Words)-first)/p.Stride)]
	at, shift := first+i/8, uint(i%8*8)&63
	for k := range own {
		own[k] = (p.Words[at] >> shift & 0xff) * 0x0101010101010101
		at += p.Stride
	}
	return own
}

func updateAndApply(w []float32, n int, update Outer, probe, out []float32) {
	side, keep := len(probe), update.Keep
	for i := range n {
		row, ui, ai := w[i*side:][:side], update.U[i], update.A[i]
		var dot [4]float32
		// The block on the diagonal holds both its triangles, so it adds to this row's sum alone.
		var across float32
		for j := i - i%Lanes; j < side; j += Lanes {
			r, u, a := (*[Lanes]float32)(row[j:]), (*[Lanes]float32)(update.U[j:]), (*[Lanes]float32)(update.A[j:])
			p, h := (*[Lanes]float32)(probe[j:]), (*[Lanes]float32)(out[j:])
			for k := range Lanes {
				next := float32(keep*r[k]) + (float32(ui*a[k]) + float32(ai*u[k]))
				r[k] = next
				dot[k&3] += float32(next * p[k])
				h[k] += float32(next * across)
			}
			across = probe[i]
		}
		finishRow(&row[i], &out[i], probe[i], dot[0]+dot[1]+(dot[2]+dot[3]))
	}
}

// signsOfByte has bit k of its index as ±1 in place k.
var signsOfByte = func() (table [256][2][4]float32) {
	for value := range table {
		for k := range 8 {
			table[value][k/4][k%4] = float32(2*(value>>k&1) - 1)
		}
	}
	return table
}()

func dotSigns(x []float32, signs []uint64) float32 {
	var a, b, c, d, e, f, g, h float32
	for i := 0; i+Lanes <= len(x); i += Lanes {
		// Products with ±1 are exact, so fusing them changes nothing.
		v, word := (*[Lanes]float32)(x[i:]), signs[i>>6]>>(i&63)
		s, t := &signsOfByte[uint8(word)], &signsOfByte[uint8(word>>8)]
		pair := func(half, lane int) float32 { return v[4*half+lane]*s[half][lane] + v[8+4*half+lane]*t[half][lane] }
		a, b, c, d = a+pair(0, 0), b+pair(0, 1), c+pair(0, 2), d+pair(0, 3)
		e, f, g, h = e+pair(1, 0), f+pair(1, 1), g+pair(1, 2), h+pair(1, 3)
	}
	return (a + e) + (b + f) + ((c + g) + (d + h))
}

func addSigns(dst []float32, k float32, signs []uint64) {
	for i := 0; i+8 <= len(dst); i += 8 {
		v, s := (*[8]float32)(dst[i:]), &signsOfByte[uint8(signs[i>>6]>>(i&63))]
		for lane := range 4 {
			v[lane] += k * s[0][lane]
			v[lane+4] += k * s[1][lane]
		}
	}
}

func combine(dst []float32, p float32, x []float32, q float32, y []float32) {
	for i := range dst {
		dst[i] = float32(p*x[i]) + float32(q*y[i])
	}
}

// Without their sign bit, floats order as integers do, with NaN on top.
func maxAbs(x []float32) float32 {
	var largest uint32
	for _, v := range x {
		largest = max(largest, math.Float32bits(v)&^(1<<31))
	}
	return math.Float32frombits(largest)
}

func quantise(dst []int32, x []float32, scale float32) {
	for i, v := range x {
		dst[i] = int32(math.RoundToEven(float64(float32(v * scale))))
	}
}
