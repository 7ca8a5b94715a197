package kernel_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"basins/core/kernel"
)

// make test runs these natively and as WebAssembly with SIMD. Both must equal the definitions here
// bit for bit, and so equal each other.

func randomInts(n int, rng *rand.Rand) []int32 {
	x := make([]int32, n)
	for i := range x {
		x[i] = rng.Int32N(201) - 100
	}
	return x
}

func randomFloats(n, padded int, rng *rand.Rand) []float32 {
	x := make([]float32, padded)
	for i := range n {
		x[i] = float32(rng.NormFloat64())
	}
	return x
}

func TestSumsMatchTheirDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := kernel.Lanes; n <= 10*kernel.Lanes; n += kernel.Lanes {
		a, b, c, d, start := randomInts(n, rng), randomInts(n, rng), randomInts(n, rng), randomInts(n, rng), randomInts(n, rng)
		x, y := randomFloats(n, n, rng), randomFloats(n, n, rng)
		one, rows, reals, combined := slices.Clone(start), slices.Clone(start), slices.Repeat([]float64{0.3}, n), make([]float32, n)
		kernel.Axpy(one, -3, a)
		kernel.AddRows(rows, 2, slices.Concat(a, start, b, c, d, start, a), 0b1011101)
		kernel.AxpyReal(reals, 0.1, a)
		kernel.Combine(combined, 0.7, x, -1.3, y)
		for i := range n {
			if one[i] != start[i]-3*a[i] || rows[i] != start[i]+2*(2*a[i]+b[i]+c[i]+d[i]) ||
				reals[i] != 0.3+float64(0.1*float64(a[i])) || combined[i] != float32(0.7*x[i])+float32(-1.3*y[i]) {
				t.Fatalf("n = %d: element %d is wrong", n, i)
			}
		}
	}
}

func TestWalshMatchesItsDefinitionAtEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 19 {
		x := randomInts(1<<n, rng)
		whole, reals := slices.Clone(x), make([]float64, len(x))
		for i, v := range x {
			reals[i] = float64(v)
		}
		kernel.Walsh(whole)
		kernel.WalshReal(reals)
		for i := range whole {
			if reals[i] != float64(whole[i]) {
				t.Fatalf("n = %d: element %d is %d whole and %v real", n, i, whole[i], reals[i])
			}
		}
		for range 12 {
			j, want := rng.IntN(len(x)), int32(0)
			for c, v := range x {
				want += v * int32(1-2*(bits.OnesCount(uint(j&c))%2))
			}
			if whole[j] != want {
				t.Fatalf("n = %d: element %d is %d, want %d", n, j, whole[j], want)
			}
		}
	}
}

func TestCorrelateCountsAgreementsEvenWhenEveryBitDiffers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	const n = 176
	for _, planes := range []int{1, 5, 31, 32, 70} {
		p := kernel.Planes{Words: make([]uint64, planes*n/8), Stride: n / 8, Patterns: 8 * planes}
		for w := range p.Words {
			if p.Words[w] = rng.Uint64(); w%p.Stride == 4 {
				p.Words[w] = 0xff
			}
		}
		for _, from := range []int{0, 32, 160} {
			for _, i := range []int{0, 32, n - 1} {
				got := randomInts(n-from, rng)
				kernel.Correlate(got, p, i, from)
				for j := from; j < n; j++ {
					want := p.Patterns
					for plane := range slices.Chunk(p.Words, p.Stride) {
						want -= 2 * bits.OnesCount8(uint8(plane[i/8]>>(i%8*8))^uint8(plane[j/8]>>(j%8*8)))
					}
					if int(got[j-from]) != want {
						t.Fatalf("%d planes, pair %d, %d: got %d, want %d", planes, i, j, got[j-from], want)
					}
				}
			}
		}
	}
}

func TestUpdateAndApplySumsInItsStatedOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, n := range []int{2, 7, 16, 33, 100} {
		side := kernel.Pad(n)
		w := make([]float32, side*side)
		for i := range n {
			copy(w[i*side+i+1:], randomFloats(n-i-1, n-i-1, rng))
		}
		kernel.Mirror(w, n, side)
		update := kernel.Outer{Keep: 1.01, U: randomFloats(n, side, rng), A: randomFloats(n, side, rng)}
		probe, before, out := randomFloats(n, side, rng), slices.Clone(w), make([]float32, side)
		kernel.UpdateAndApply(w, n, update, probe, out)
		kernel.Mirror(w, n, side)
		for i := range n {
			var above, own float32
			var lanes [4]float32
			for j := range n {
				want := float32(update.Keep*before[i*side+j]) + (float32(update.U[i]*update.A[j]) + float32(update.A[i]*update.U[j]))
				if j < i-i%kernel.Lanes {
					above += float32(want * probe[j])
				} else {
					lanes[j%4] += float32(want * probe[j])
				}
				if i == j {
					own, want = float32(want*probe[i]), 0
				}
				if w[i*side+j] != want {
					t.Fatalf("n = %d: w[%d,%d] = %v, want %v", n, i, j, w[i*side+j], want)
				}
			}
			if want := above + (lanes[0] + lanes[1] + (lanes[2] + lanes[3]) - own); out[i] != want {
				t.Fatalf("n = %d: out[%d] = %v, want %v", n, i, out[i], want)
			}
		}
	}
}

func TestSignedSumsFollowTheirStatedOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, n := range []int{1, 16, 63, 64, 100, 200} {
		x, signs := randomFloats(n, kernel.Pad(n), rng), []uint64{rng.Uint64(), rng.Uint64(), rng.Uint64(), rng.Uint64()}
		added, want, terms := slices.Clone(x), make([]float32, len(x)), make([]float32, len(x))
		kernel.AddSigns(added, 0.3, signs, n)
		var lanes [8]float32
		for i := range n {
			sign := float32(signs[i/64]>>(i%64)&1)*2 - 1
			terms[i], want[i] = sign*x[i], x[i]+sign*0.3
		}
		for i := range terms {
			if i%16 < 8 {
				lanes[i%8] += terms[i] + terms[i+8]
			}
		}
		dot := (lanes[0] + lanes[4]) + (lanes[1] + lanes[5]) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
		if got := kernel.DotSigns(x, signs); got != dot || !slices.Equal(added, want) {
			t.Errorf("n = %d: dot %v, want %v; sums %v", n, got, dot, added)
		}
	}
}

func TestQuantiseRoundsTiesToEvenAndMaxAbsSeesNaN(t *testing.T) {
	x := make([]float32, 2*kernel.Lanes)
	copy(x[20:], []float32{0.25, 0.75, -1.25, -7.3, 2})
	if got := kernel.MaxAbs(x); got != 7.3 {
		t.Errorf("MaxAbs = %v", got)
	}
	if got := kernel.Quantise(slices.Clone(x), 2)[20:25]; !slices.Equal(got, []int32{0, 2, -2, -15, 4}) {
		t.Errorf("Quantise = %v", got)
	}
	x[3] = float32(math.NaN())
	if got := kernel.MaxAbs(x); !math.IsNaN(float64(got)) {
		t.Errorf("MaxAbs with a NaN = %v", got)
	}
}

func ExampleWalsh() {
	x := []int32{1, 0, 0, 1}
	kernel.Walsh(x)
	fmt.Println(x)
	// Output: [2 0 0 2]
}
