//go:build wasm && goexperiment.simd

package kernel

import "simd/archsimd"

// walsh works depth first, so that all but the last passes stay in cache.
func walsh(x []int32) {
	switch len(x) {
	case 1, 2, 4, 8, 16:
		walshScalar(x)
	case 32, 256, 2048:
		firstFiveStages(x)
		for h := 32; h < len(x); h *= 8 {
			threeStages(x, h)
		}
	case 64, 128, 512, 1024, 4096, 8192:
		half := len(x) / 2
		walsh(x[:half])
		walsh(x[half:])
		lastStage(x[:half], x[half:])
	default:
		eighth := len(x) / 8
		for i := 0; i < len(x); i += eighth {
			walsh(x[i : i+eighth])
		}
		threeStages(x, eighth)
	}
}

// twoStages returns the transform of four vectors, lane by lane.
func twoStages(a, b, c, d ints) (_, _, _, _ ints) {
	a, b, c, d = a.Add(b), a.Sub(b), c.Add(d), c.Sub(d)
	return a.Add(c), b.Add(d), a.Sub(c), b.Sub(d)
}

var (
	swapNeighbours = [16]int8{4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11}
	swapHalves     = [16]int8{8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7}
	neighbourSigns = [4]int32{1, -1, 1, -1}
	halfSigns      = [4]int32{1, 1, -1, -1}
)

func permute(x ints, bytes archsimd.Int8x16) ints {
	return x.ToBits().ReshapeToUint8s().BitsToInt8().LookupOrZero(bytes).ToBits().ReshapeToUint32s().BitsToInt32()
}

// withinLanes is one stage between the lanes of a vector.
func withinLanes(x ints, swap archsimd.Int8x16, signs ints) ints {
	return permute(x, swap).Add(x.Mul(signs))
}

func firstFiveStages(x []int32) {
	swap1, signs1 := archsimd.LoadInt8x16Array(&swapNeighbours), archsimd.LoadInt32x4Array(&neighbourSigns)
	swap2, signs2 := archsimd.LoadInt8x16Array(&swapHalves), archsimd.LoadInt32x4Array(&halfSigns)
	load := func(p *[4]int32) ints {
		return withinLanes(withinLanes(archsimd.LoadInt32x4Array(p), swap1, signs1), swap2, signs2)
	}
	for i := 0; i < len(x); i += 32 {
		p := block[[8][4]int32](x, i)
		a, b, c, d := twoStages(load(&p[0]), load(&p[1]), load(&p[2]), load(&p[3]))
		e, f, g, h := twoStages(load(&p[4]), load(&p[5]), load(&p[6]), load(&p[7]))
		storeButterfly(&p[0], &p[4], a, e)
		storeButterfly(&p[1], &p[5], b, f)
		storeButterfly(&p[2], &p[6], c, g)
		storeButterfly(&p[3], &p[7], d, h)
	}
}

func storeButterfly(sum, difference *[4]int32, a, b ints) {
	a.Add(b).StoreArray(sum)
	a.Sub(b).StoreArray(difference)
}

// threeStages combines elements that lie gap, 2·gap and 4·gap apart.
func threeStages(x []int32, gap int) {
	for base := 0; base < len(x); base += 8 * gap {
		for i := base; i < base+gap; i += 4 {
			p0, p1 := block[[4]int32](x, i), block[[4]int32](x, i+gap)
			p2, p3 := block[[4]int32](x, i+2*gap), block[[4]int32](x, i+3*gap)
			p4, p5 := block[[4]int32](x, i+4*gap), block[[4]int32](x, i+5*gap)
			p6, p7 := block[[4]int32](x, i+6*gap), block[[4]int32](x, i+7*gap)
			a, b, c, d := twoStages(archsimd.LoadInt32x4Array(p0), archsimd.LoadInt32x4Array(p1),
				archsimd.LoadInt32x4Array(p2), archsimd.LoadInt32x4Array(p3))
			e, f, g, h := twoStages(archsimd.LoadInt32x4Array(p4), archsimd.LoadInt32x4Array(p5),
				archsimd.LoadInt32x4Array(p6), archsimd.LoadInt32x4Array(p7))
			storeButterfly(p0, p4, a, e)
			storeButterfly(p1, p5, b, f)
			storeButterfly(p2, p6, c, g)
			storeButterfly(p3, p7, d, h)
		}
	}
}

func lastStage(low, high []int32) {
	for i := 0; i < len(low); i += 4 {
		a, b := block[[4]int32](low, i), block[[4]int32](high, i)
		storeButterfly(a, b, archsimd.LoadInt32x4Array(a), archsimd.LoadInt32x4Array(b))
	}
}
