//go:build wasm && goexperiment.simd

package kernel

import (
	"math"
	"math/bits"
	"simd/archsimd"
	"unsafe"
)

// SIMD reports whether this build uses vector instructions.
const SIMD = true

// Go compiles each loop iteration to a jump table and each index to a bounds check, which cost more
// than the arithmetic. So these loops are unrolled and walk pointers; kernel.go checks the lengths.

type (
	ints   = archsimd.Int32x4
	floats = archsimd.Float32x4
	octets = archsimd.Uint8x16
)

// block views the memory at element i of s as a T.
func block[T, E any](s []E, i int) *T {
	var element E
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*unsafe.Sizeof(element)))
}

func addScaled(dst *[4]int32, k ints, src *[4]int32) {
	archsimd.LoadInt32x4Array(src).Mul(k).Add(archsimd.LoadInt32x4Array(dst)).StoreArray(dst)
}

func axpy(dst []int32, factor int32, src []int32) {
	k := archsimd.BroadcastInt32x4(factor)
	i := 0
	for ; i+48 <= len(dst); i += 48 {
		d, s := block[[12][4]int32](dst, i), block[[12][4]int32](src, i)
		addScaled(&d[0], k, &s[0])
		addScaled(&d[1], k, &s[1])
		addScaled(&d[2], k, &s[2])
		addScaled(&d[3], k, &s[3])
		addScaled(&d[4], k, &s[4])
		addScaled(&d[5], k, &s[5])
		addScaled(&d[6], k, &s[6])
		addScaled(&d[7], k, &s[7])
		addScaled(&d[8], k, &s[8])
		addScaled(&d[9], k, &s[9])
		addScaled(&d[10], k, &s[10])
		addScaled(&d[11], k, &s[11])
	}
	for ; i+Lanes <= len(dst); i += Lanes {
		d, s := block[[4][4]int32](dst, i), block[[4][4]int32](src, i)
		addScaled(&d[0], k, &s[0])
		addScaled(&d[1], k, &s[1])
		addScaled(&d[2], k, &s[2])
		addScaled(&d[3], k, &s[3])
	}
}

func addScaledSum(dst *[4]int32, k ints, a, b, c, d *[4]int32) {
	sum := archsimd.LoadInt32x4Array(a).Add(archsimd.LoadInt32x4Array(b)).
		Add(archsimd.LoadInt32x4Array(c).Add(archsimd.LoadInt32x4Array(d)))
	sum.Mul(k).Add(archsimd.LoadInt32x4Array(dst)).StoreArray(dst)
}

// addRows takes four rows a pass, which saves three of four loads and stores of dst.
func addRows(dst []int32, factor int32, matrix []int32, chosen uint64) {
	type lanes = [4][4]int32
	k := archsimd.BroadcastInt32x4(factor)
	nextRow := func() int {
		row := bits.TrailingZeros64(chosen)
		chosen &= chosen - 1
		return row * len(dst)
	}
	for bits.OnesCount64(chosen) >= 4 {
		first, second, third, fourth := nextRow(), nextRow(), nextRow(), nextRow()
		for i := 0; i+Lanes <= len(dst); i += Lanes {
			to, a, b := block[lanes](dst, i), block[lanes](matrix, first+i), block[lanes](matrix, second+i)
			c, d := block[lanes](matrix, third+i), block[lanes](matrix, fourth+i)
			addScaledSum(&to[0], k, &a[0], &b[0], &c[0], &d[0])
			addScaledSum(&to[1], k, &a[1], &b[1], &c[1], &d[1])
			addScaledSum(&to[2], k, &a[2], &b[2], &c[2], &d[2])
			addScaledSum(&to[3], k, &a[3], &b[3], &c[3], &d[3])
		}
	}
	for chosen != 0 {
		axpy(dst, factor, matrix[nextRow():])
	}
}

func addScaledPair(dst *[2]float64, k archsimd.Float64x2, pair ints) {
	pair.ConvertLo2ToFloat64().Mul(k).Add(archsimd.LoadFloat64x2Array(dst)).StoreArray(dst)
}

func axpyReal(dst []float64, factor float64, src []int32) {
	k, swap := archsimd.BroadcastFloat64x2(factor), archsimd.LoadInt8x16Array(&swapHalves)
	for i := 0; i+8 <= len(dst); i += 8 {
		d, s := block[[4][2]float64](dst, i), block[[2][4]int32](src, i)
		a, b := archsimd.LoadInt32x4Array(&s[0]), archsimd.LoadInt32x4Array(&s[1])
		addScaledPair(&d[0], k, a)
		addScaledPair(&d[1], k, permute(a, swap))
		addScaledPair(&d[2], k, b)
		addScaledPair(&d[3], k, permute(b, swap))
	}
}

func differing(theirs *[16]uint8, own octets) octets {
	return archsimd.LoadUint8x16Array(theirs).Xor(own).BitsToInt8().OnesCount().ToBits()
}

// subtractTwice sets dst to start - 2·counts, or takes 2·counts off dst when it is not fresh.
func subtractTwice(dst *[4][4]int32, counts octets, start ints, fresh bool) {
	a, b, c, d := start, start, start, start
	if !fresh {
		a, b = archsimd.LoadInt32x4Array(&dst[0]), archsimd.LoadInt32x4Array(&dst[1])
		c, d = archsimd.LoadInt32x4Array(&dst[2]), archsimd.LoadInt32x4Array(&dst[3])
	}
	low, high := counts.ExtendLo8ToUint16().BitsToInt16(), counts.ExtendHi8ToUint16().BitsToInt16()
	low, high = low.Add(low), high.Add(high)
	a.Sub(low.ExtendLo4ToInt32()).StoreArray(&dst[0])
	b.Sub(low.ExtendHi4ToInt32()).StoreArray(&dst[1])
	c.Sub(high.ExtendLo4ToInt32()).StoreArray(&dst[2])
	d.Sub(high.ExtendHi4ToInt32()).StoreArray(&dst[3])
}

func correlate(dst []int32, p Planes, i, from int) {
	total := archsimd.BroadcastInt32x4(int32(p.Patterns))
	planes := unsafe.Slice(block[uint8](p.Words, 0), 8*len(p.Words))
	stride := 8 * p.Stride
	for first := 0; first < len(planes); first += planesPerByte * stride {
		end := min(len(planes), first+planesPerByte*stride)
		j := 0
		for ; j+64 <= len(dst); j += 64 {
			var a, b, c, d octets
			for at := first; at < end; at += stride {
				own, theirs := archsimd.BroadcastUint8x16(*block[uint8](planes, at+i)), block[[4][16]uint8](planes, at+from+j)
				a, b = a.Add(differing(&theirs[0], own)), b.Add(differing(&theirs[1], own))
				c, d = c.Add(differing(&theirs[2], own)), d.Add(differing(&theirs[3], own))
			}
			out := block[[4][4][4]int32](dst, j)
			subtractTwice(&out[0], a, total, first == 0)
			subtractTwice(&out[1], b, total, first == 0)
			subtractTwice(&out[2], c, total, first == 0)
			subtractTwice(&out[3], d, total, first == 0)
		}
		for ; j < len(dst); j += Lanes {
			var a octets
			at := first
			differ := func(at int) octets {
				own := archsimd.BroadcastUint8x16(*block[uint8](planes, at+i))
				return differing(block[[16]uint8](planes, at+from+j), own)
			}
			for ; at+3*stride < end; at += 4 * stride {
				a = a.Add(differ(at).Add(differ(at + stride))).Add(differ(at + 2*stride).Add(differ(at + 3*stride)))
			}
			for ; at < end; at += stride {
				a = a.Add(differ(at))
			}
			subtractTwice(block[[4][4]int32](dst, j), a, total, first == 0)
		}
	}
}

func updated(w *[4]float32, keep, ui, ai floats, u, a *[4]float32) floats {
	outer := archsimd.LoadFloat32x4Array(a).Mul(ui).Add(archsimd.LoadFloat32x4Array(u).Mul(ai))
	next := archsimd.LoadFloat32x4Array(w).Mul(keep).Add(outer)
	next.StoreArray(w)
	return next
}

func accumulate(sum, probe *[4]float32, w0, w1, across0, across1, dot0, dot1 floats) (_, _ floats) {
	archsimd.LoadFloat32x4Array(sum).Add(w0.Mul(across0)).Add(w1.Mul(across1)).StoreArray(sum)
	p := archsimd.LoadFloat32x4Array(probe)
	return dot0.Add(w0.Mul(p)), dot1.Add(w1.Mul(p))
}

func total(x floats) float32 { return x.GetElem(0) + x.GetElem(1) + (x.GetElem(2) + x.GetElem(3)) }

// updateAndApply takes two rows at a time. With odd n the last is padding, and stays zero.
func updateAndApply(w []float32, n int, update Outer, probe, out []float32) {
	type lanes = [4][4]float32
	side, keep, us, as := len(probe), archsimd.BroadcastFloat32x4(update.Keep), update.U, update.A
	for i := 0; i < n; i += 2 {
		ui, ai, pi := block[[2]float32](us, i), block[[2]float32](as, i), block[[2]float32](probe, i)
		u0, u1 := archsimd.BroadcastFloat32x4(ui[0]), archsimd.BroadcastFloat32x4(ui[1])
		a0, a1 := archsimd.BroadcastFloat32x4(ai[0]), archsimd.BroadcastFloat32x4(ai[1])
		var w0, w1, dot0, dot1, across0, across1 floats
		row := i * side
		for j := i &^ (Lanes - 1); j < side; j += Lanes {
			r0, r1 := block[lanes](w, row+j), block[lanes](w, row+side+j)
			u, a, p, h := block[lanes](us, j), block[lanes](as, j), block[lanes](probe, j), block[lanes](out, j)
			w0, w1 = updated(&r0[0], keep, u0, a0, &u[0], &a[0]), updated(&r1[0], keep, u1, a1, &u[0], &a[0])
			dot0, dot1 = accumulate(&h[0], &p[0], w0, w1, across0, across1, dot0, dot1)
			w0, w1 = updated(&r0[1], keep, u0, a0, &u[1], &a[1]), updated(&r1[1], keep, u1, a1, &u[1], &a[1])
			dot0, dot1 = accumulate(&h[1], &p[1], w0, w1, across0, across1, dot0, dot1)
			w0, w1 = updated(&r0[2], keep, u0, a0, &u[2], &a[2]), updated(&r1[2], keep, u1, a1, &u[2], &a[2])
			dot0, dot1 = accumulate(&h[2], &p[2], w0, w1, across0, across1, dot0, dot1)
			w0, w1 = updated(&r0[3], keep, u0, a0, &u[3], &a[3]), updated(&r1[3], keep, u1, a1, &u[3], &a[3])
			dot0, dot1 = accumulate(&h[3], &p[3], w0, w1, across0, across1, dot0, dot1)
			across0, across1 = archsimd.BroadcastFloat32x4(pi[0]), archsimd.BroadcastFloat32x4(pi[1])
		}
		sums := block[[2]float32](out, i)
		finishRow(block[float32](w, row+i), &sums[0], pi[0], total(dot0))
		finishRow(block[float32](w, row+side+i+1), &sums[1], pi[1], total(dot1))
	}
}

func combineVector(dst *[4]float32, p floats, x *[4]float32, q floats, y *[4]float32) {
	archsimd.LoadFloat32x4Array(x).Mul(p).Add(archsimd.LoadFloat32x4Array(y).Mul(q)).StoreArray(dst)
}

func combine(dst []float32, xFactor float32, xs []float32, yFactor float32, ys []float32) {
	p, q := archsimd.BroadcastFloat32x4(xFactor), archsimd.BroadcastFloat32x4(yFactor)
	for i := 0; i+8 <= len(dst); i += 8 {
		d, x, y := block[[2][4]float32](dst, i), block[[2][4]float32](xs, i), block[[2][4]float32](ys, i)
		combineVector(&d[0], p, &x[0], q, &y[0])
		combineVector(&d[1], p, &x[1], q, &y[1])
	}
}

func magnitude(x *[4]float32) archsimd.Uint32x4 { return archsimd.LoadFloat32x4Array(x).Abs().ToBits() }

func maxAbs(x []float32) float32 {
	var m archsimd.Uint32x4
	for i := 0; i+Lanes <= len(x); i += Lanes {
		b := block[[4][4]float32](x, i)
		m = m.Max(magnitude(&b[0]).Max(magnitude(&b[1])).Max(magnitude(&b[2]).Max(magnitude(&b[3]))))
	}
	return math.Float32frombits(max(m.GetElem(0), m.GetElem(1), m.GetElem(2), m.GetElem(3)))
}

func roundScaled(dst *[4]int32, src *[4]float32, k floats) {
	archsimd.LoadFloat32x4Array(src).Mul(k).Round().ConvertToInt32().StoreArray(dst)
}

func quantise(dst []int32, x []float32, scale float32) {
	k := archsimd.BroadcastFloat32x4(scale)
	for i := 0; i+Lanes <= len(x); i += Lanes {
		d, s := block[[4][4]int32](dst, i), block[[4][4]float32](x, i)
		roundScaled(&d[0], &s[0], k)
		roundScaled(&d[1], &s[1], k)
		roundScaled(&d[2], &s[2], k)
		roundScaled(&d[3], &s[3], k)
	}
}
