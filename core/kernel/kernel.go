// Package kernel holds the inner loops. Each has a WebAssembly SIMD form and a scalar twin, and
// the two give the same bits: integer sums have no order, and float sums share one.
//
// Slices are padded: unless a function says otherwise, lengths and strides are multiples of Lanes.
package kernel

import (
	"math/bits"
	"unsafe"
)

// Lanes is the granularity of the kernels, in elements.
const Lanes = 16

// Pad rounds n up to a multiple of Lanes.
func Pad(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// Axpy adds k times src to dst.
func Axpy(dst []int32, k int32, src []int32) { axpy(dst, k, src[:len(dst)]) }

// AddRows adds to dst k times each row of a matrix whose bit is set in chosen, counted from the low
// end. Rows are as long as dst.
func AddRows(dst []int32, k int32, matrix []int32, chosen uint64) {
	addRows(dst, k, matrix[:bits.Len64(chosen)*len(dst)], chosen)
}

// AxpyReal adds k times src to dst.
func AxpyReal(dst []float64, k float64, src []int32) { axpyReal(dst, k, src[:len(dst)]) }

// Walsh replaces x, whose length is any power of two, by its unscaled Walsh-Hadamard transform in
// natural order. It is exact whenever the results fit: partial sums may wrap.
func Walsh(x []int32) { walsh(x) }

// WalshReal is Walsh for values that are not whole numbers.
func WalshReal(x []float64) { walshScalar(x) }

// Planes holds patterns bit-sliced. Each plane is Stride words and covers eight patterns: its byte
// j (byte j%8 of word j/8, from the low end) has one bit a pattern, for neuron j.
type Planes struct {
	Words    []uint64
	Stride   int
	Patterns int
}

// Correlate sets dst[j] to the sum over patterns of u_i u_(from+j). from is a multiple of Lanes.
func Correlate(dst []int32, p Planes, i, from int) {
	_ = p.Words[(len(p.Words)/p.Stride-1)*p.Stride+(from+len(dst))/8-1]
	correlate(dst, p, i, from)
}

// Outer is the symmetric update W ← Keep·W + U Aᵀ + A Uᵀ.
type Outer struct {
	Keep float32
	U, A []float32
}

// UpdateAndApply performs the update on w, clears its diagonal, and sets out to the new W times
// probe. w is square with side len(probe), and vectors are zero from n on. Only the upper triangle
// is read and written, in whole blocks of Lanes: row i starts at column i - i%Lanes.
// out[i] adds the columns before that in order, then the rest in four interleaved lanes.
func UpdateAndApply(w []float32, n int, update Outer, probe, out []float32) {
	side := len(probe)
	_, _, _, _, _ = w[side*side-1], update.U[side-1], update.A[side-1], out[side-1], probe[n-1]
	clear(out)
	updateAndApply(w, n, update, probe, out)
}

// Combine sets dst to p·x + q·y.
func Combine(dst []float32, p float32, x []float32, q float32, y []float32) {
	combine(dst, p, x[:len(dst)], q, y[:len(dst)])
}

// DotSigns returns the sum of x[i] where bit i is set and -x[i] where it is clear. The sum is taken
// in eight interleaved lanes, each of which adds two terms together before it takes them.
func DotSigns(x []float32, signs []uint64) float32 { return dotSigns(x, signs[:(len(x)+63)/64]) }

// AddSigns adds k to dst[i] where bit i is set and -k where it is clear, and clears dst from n on.
func AddSigns(dst []float32, k float32, signs []uint64, n int) {
	addSigns(dst, k, signs[:(len(dst)+63)/64])
	clear(dst[n:])
}

// Mirror copies the upper triangle of the first n rows of w onto the lower.
func Mirror(w []float32, n, stride int) {
	// Strips of four rows make each write a run, and the tiles stay in cache.
	const tile = 64
	for left := 0; left < n; left += tile {
		right := min(n, left+tile)
		for i := 0; i < right-1; i += 4 {
			for j := max(left, i+1); j < min(right, i+4); j++ {
				for k := i; k < j; k++ {
					w[j*stride+k] = w[k*stride+j]
				}
			}
			for j := max(left, i+4); j < right; j++ {
				at, to := i*stride+j, (*[4]float32)(w[j*stride+i:])
				to[0], to[1], to[2], to[3] = w[at], w[at+stride], w[at+2*stride], w[at+3*stride]
			}
		}
	}
}

// MaxAbs returns the largest magnitude in x, or NaN if x holds one.
func MaxAbs(x []float32) float32 { return maxAbs(x) }

// Quantise rounds each scale·x to the nearest whole number, ties to even. The result takes over the
// memory of x, because a weight matrix can be 64 MB.
func Quantise(x []float32, scale float32) []int32 {
	whole := unsafe.Slice((*int32)(unsafe.Pointer(unsafe.SliceData(x))), len(x))
	quantise(whole, x, scale)
	return whole
}
