//go:build wasm && goexperiment.simd

package kernel

import "simd/archsimd"

type eight = [2][4]float32

func dotPair(x, s, y, t *[4]float32) floats {
	return archsimd.LoadFloat32x4Array(x).Mul(archsimd.LoadFloat32x4Array(s)).
		Add(archsimd.LoadFloat32x4Array(y).Mul(archsimd.LoadFloat32x4Array(t)))
}

func dotSigns(xs []float32, signs []uint64) float32 {
	var low, high floats
	var s, t *eight
	i := 0
	for ; i+64 <= len(xs); i += 64 {
		x, word := block[[8]eight](xs, i), *block[uint64](signs, i>>6)
		s, t = &signsOfByte[uint8(word)], &signsOfByte[uint8(word>>8)]
		low, high = low.Add(dotPair(&x[0][0], &s[0], &x[1][0], &t[0])), high.Add(dotPair(&x[0][1], &s[1], &x[1][1], &t[1]))
		s, t = &signsOfByte[uint8(word>>16)], &signsOfByte[uint8(word>>24)]
		low, high = low.Add(dotPair(&x[2][0], &s[0], &x[3][0], &t[0])), high.Add(dotPair(&x[2][1], &s[1], &x[3][1], &t[1]))
		s, t = &signsOfByte[uint8(word>>32)], &signsOfByte[uint8(word>>40)]
		low, high = low.Add(dotPair(&x[4][0], &s[0], &x[5][0], &t[0])), high.Add(dotPair(&x[4][1], &s[1], &x[5][1], &t[1]))
		s, t = &signsOfByte[uint8(word>>48)], &signsOfByte[uint8(word>>56)]
		low, high = low.Add(dotPair(&x[6][0], &s[0], &x[7][0], &t[0])), high.Add(dotPair(&x[6][1], &s[1], &x[7][1], &t[1]))
	}
	for ; i+Lanes <= len(xs); i += Lanes {
		x, word := block[[2]eight](xs, i), *block[uint64](signs, i>>6)>>(i&63)
		s, t = &signsOfByte[uint8(word)], &signsOfByte[uint8(word>>8)]
		low, high = low.Add(dotPair(&x[0][0], &s[0], &x[1][0], &t[0])), high.Add(dotPair(&x[0][1], &s[1], &x[1][1], &t[1]))
	}
	return total(low.Add(high))
}

func addEight(dst *eight, k floats, signs *eight) {
	archsimd.LoadFloat32x4Array(&signs[0]).Mul(k).Add(archsimd.LoadFloat32x4Array(&dst[0])).StoreArray(&dst[0])
	archsimd.LoadFloat32x4Array(&signs[1]).Mul(k).Add(archsimd.LoadFloat32x4Array(&dst[1])).StoreArray(&dst[1])
}

func addSigns(dst []float32, factor float32, signs []uint64) {
	k := archsimd.BroadcastFloat32x4(factor)
	i := 0
	for ; i+64 <= len(dst); i += 64 {
		x, word := block[[8]eight](dst, i), *block[uint64](signs, i>>6)
		addEight(&x[0], k, &signsOfByte[uint8(word)])
		addEight(&x[1], k, &signsOfByte[uint8(word>>8)])
		addEight(&x[2], k, &signsOfByte[uint8(word>>16)])
		addEight(&x[3], k, &signsOfByte[uint8(word>>24)])
		addEight(&x[4], k, &signsOfByte[uint8(word>>32)])
		addEight(&x[5], k, &signsOfByte[uint8(word>>40)])
		addEight(&x[6], k, &signsOfByte[uint8(word>>48)])
		addEight(&x[7], k, &signsOfByte[uint8(word>>56)])
	}
	for ; i+Lanes <= len(dst); i += Lanes {
		x, word := block[[2]eight](dst, i), *block[uint64](signs, i>>6)>>(i&63)
		addEight(&x[0], k, &signsOfByte[uint8(word)])
		addEight(&x[1], k, &signsOfByte[uint8(word>>8)])
	}
}
